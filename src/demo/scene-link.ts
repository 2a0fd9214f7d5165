import { z } from 'zod';
import { InputError, quote } from '../core/input-error.ts';
import type { Reply } from '../core/scoring/score.ts';
import { parseId } from '../core/tasks/sample-id.ts';
import { MODES } from '../core/tasks/task.ts';
import { parseJson } from '../engines/endpoint/faults.ts';
import { type Scene, SCENE_BUDGET } from './scene.ts';

/** A link with no `v` is of version 1. */
const VERSION = 1;
/** Of the query, once it is decoded. */
const LONGEST_LINK = 32_000;
const LARGEST_BUDGET = 2 ** 20;

/** The query of `#/demo?...`. Defaults are left out, and the id's own marks are not escaped, for a smaller QR code. */
export function sceneQuery({ id, mode, budget, steps, ask, keep }: Scene): string {
  const fields = {
    id,
    mode: mode === 'direct' ? undefined : mode,
    budget: budget === SCENE_BUDGET ? undefined : String(budget),
    ask,
    keep,
    steps,
  };
  const given = Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined);
  return new URLSearchParams(given).toString().replace(/%(2C|2F|3A|3D|40)/g, decodeURIComponent);
}

export const sceneLink = (scene: Scene): string => `#/demo?${sceneQuery(scene)}`;

/** A reply that a link can carry to a browser that has no such model. Its grade is worked out there. */
export interface SharedReply {
  model: string;
  reply: Reply;
}

/** Undefined if the reply is too long for a link: part of one could be graded otherwise. */
export function replyLink(
  scene: Scene,
  { model, reply: { text, finish, logprobs } }: SharedReply,
): string | undefined {
  const fields = new URLSearchParams({
    by: model,
    ...(logprobs ? { logprobs: JSON.stringify(logprobs) } : { reply: text }),
    ...(finish === 'length' && { finish }),
  });
  const link = `${sceneLink(scene)}&${fields}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/** JSON writes the logarithm of 0 as null. */
const logprobsSchema = z.record(
  z.string(),
  z
    .number()
    .nullable()
    .transform((value) => value ?? -Infinity),
);

export function readReply(query: URLSearchParams, { mode }: Scene): SharedReply | undefined {
  const [model, text] = [query.get('by'), query.get('reply')];
  if (!model) return undefined;
  const logprobs = logprobsSchema.safeParse(parseJson(query.get('logprobs') ?? '')).data;
  if (mode === 'likelihood' ? !logprobs : text === null) {
    throw new InputError('This link lacks its reply. It may have been cut short: ask for it again.');
  }
  const finish = query.get('finish') === 'length' ? 'length' : 'stop';
  return { model, reply: { text: text ?? '', mode, finish, logprobs } };
}

/** Undefined for a query that names no scene. Whether its sample and steps exist is found when it is staged. */
export function readScene(query: URLSearchParams): Scene | undefined {
  const size = [...query].flat().join('').length;
  if (size > LONGEST_LINK) {
    throw new InputError(`This link holds ${size} characters, and the limit is ${LONGEST_LINK}.`);
  }
  const field = (name: string): string | undefined => query.get(name) ?? undefined;
  const version = field('v') ?? String(VERSION);
  if (version !== String(VERSION)) {
    throw new InputError(
      `This link is of version ${quote(version)}, and this release reads ${VERSION}. Update Longtrack.`,
    );
  }
  const [id, steps, ask, keep] = ['id', 'steps', 'ask', 'keep'].map(field);
  if (id === undefined) {
    if ((steps ?? ask ?? keep) === undefined) return undefined;
    throw new InputError('This link names no sample. It may have been cut short: ask for it again.');
  }
  parseId(id);
  const mode = MODES.find((known) => known === (field('mode') ?? 'direct'));
  if (!mode) {
    throw new InputError(`${quote(field('mode') ?? '')} is not a mode. Give one of ${MODES.join(', ')}.`);
  }
  const budget = field('budget') ?? String(SCENE_BUDGET);
  if (!/^[1-9]\d*$/.test(budget) || Number(budget) > LARGEST_BUDGET) {
    throw new InputError(`The budget cannot be ${quote(budget)}. Give 1 to ${LARGEST_BUDGET} tokens.`);
  }
  return { id, mode, budget: Number(budget), steps, ask, keep };
}
