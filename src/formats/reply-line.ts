import { z } from 'zod';
import { InputError, messageOf } from '../core/input-error.ts';
import type { ImportedTargets } from '../core/scoring/imported.ts';
import type { AnswerKey, Reply } from '../core/scoring/score.ts';
import { ANSWER_KINDS, MODES } from '../core/tasks/task.ts';

/** A reply to the generated sample with an id, or to any question with a key. It is null where the model's call gave none. */
export type ReplyLine = { reply: Reply | null } & (
  { id: string } | { key: AnswerKey; list?: ImportedTargets }
);

const SHAPE = 'A line is {"id", "reply"}, or {"kind", "target", "choices", "reply"}.';

const NOT_OBJECTS = [
  [/^\[/, 'It is a JSON array. Give one array in all, or one object a line.'],
  [/^(?:```|#|\/\/)/, 'It is a comment or a code fence, which JSON lines cannot hold. Remove it.'],
] as const;

/** Other tools write a numeric answer as a JSON number. */
const text = (error: string): z.ZodType<string> =>
  z.union([z.string(), z.number().transform(String)], { error });

const replySchema = z.object({
  reply: text('must be text').nullish(),
  mode: z.enum(MODES, { error: `must be one of ${MODES.join(', ')}` }).nullish(),
  finish: z.enum(['stop', 'length'], { error: 'must be stop or length' }).nullish(),
  logprobs: z
    .record(z.string(), z.number({ error: 'must hold only numbers' }).nullable(), {
      error: 'must map each candidate to its log probability',
    })
    .nullish(),
});

const TARGET = 'must be given, as text or a list of texts';

const keySchema = z.object({
  kind: z.enum(ANSWER_KINDS, { error: `must be one of ${ANSWER_KINDS.join(', ')}` }),
  target: z.union([text(TARGET), z.tuple([text(TARGET)], text(TARGET))], { error: TARGET }),
  question: z.string({ error: 'must be text' }).nullish(),
  match: z.enum(['any', 'all'], { error: 'must be any or all' }).nullish(),
  choices: z.array(text('must hold only texts'), { error: 'must be a list of texts' }).nullish(),
});

/** Each reply of a JSON array or of JSON lines, as a line, with where the user finds it. */
export function replyLines(content: string): [place: string, line: string][] {
  if (content.trimStart().startsWith('[')) {
    try {
      const items = JSON.parse(content.trim()) as unknown[];
      return items.map((item, index) => [`Item ${index + 1}`, JSON.stringify(item)]);
    } catch (thrown) {
      throw new InputError(`It opens a JSON array, but is not one whole array: ${messageOf(thrown)}.`);
    }
  }
  return content
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() ? [[`Line ${index + 1}`, line.trim()] as [string, string]] : []));
}

/** Throws an `InputError` that names the field at fault. Unknown fields are ignored, and a null one is absent. */
export function parseReplyLine(line: string): ReplyLine {
  const fields = parseObject(line);
  const reply = readReply(fields);
  if (fields.kind && typeof fields.freeForm === 'boolean')
    return { ...ownKey(fields, fields.freeForm), reply };
  if (fields.kind === undefined || fields.kind === null) {
    if (typeof fields.id === 'string') return { id: fields.id.trim(), reply };
    throw new InputError(`It has neither a sample's "id" nor a "kind". ${SHAPE}`);
  }
  const { kind, target, match, choices, question } = check(keySchema, fields);
  const key = { kind, choices: choices ?? undefined, question: question?.trim() || undefined };
  if (typeof target === 'string') return { key: { ...key, target }, reply };
  const list = { targets: target, match: match ?? 'any', freeForm: false };
  return { key: { ...key, target: target[0] }, list, reply };
}

/** A row of the user's dataset, as `longtrack dataset` prints it. */
function ownKey(fields: unknown, freeForm: boolean): { key: AnswerKey; list: ImportedTargets } {
  const { kind, target, match, choices, question } = check(keySchema, fields);
  const targets = [target].flat();
  return {
    key: { kind, target: targets[0] ?? '', choices: choices ?? undefined, question: question ?? undefined },
    list: { targets, match: match ?? 'any', freeForm, isOwn: freeForm || kind !== 'text' },
  };
}

function parseObject(line: string): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(line));
  } catch {
    const [, cause] = NOT_OBJECTS.find(([start]) => start.test(line)) ?? [];
    throw new InputError(
      cause ?? `It is not one whole JSON object: check its quotes, commas and braces. ${SHAPE}`,
    );
  }
}

function readReply(fields: Record<string, unknown>): Reply | null {
  const { reply, mode, finish, logprobs } = check(replySchema, fields);
  if (mode === 'likelihood') {
    if (!logprobs) throw new InputError('Likelihood mode needs "logprobs", such as {"7": -0.1, "3": -2.4}.');
    // JSON writes the log of zero as null.
    const entries = Object.entries(logprobs).map(
      ([token, logprob]) => [token, logprob ?? -Infinity] as const,
    );
    return { text: reply ?? '', mode, finish: finish ?? 'stop', logprobs: Object.fromEntries(entries) };
  }
  // A server gives null for a call that failed, and for a reply whose thinking took the whole budget.
  if (reply === null && !logprobs && finish !== 'length') return null;
  if (reply === undefined || (reply === null && logprobs)) {
    const remedy = logprobs ? 'To score its "logprobs", add "mode": "likelihood".' : SHAPE;
    throw new InputError(`It has no "reply". ${remedy}`);
  }
  return { text: reply ?? '', mode: mode ?? 'direct', finish: finish ?? 'stop' };
}

function check<T>(schema: z.ZodType<T>, fields: unknown): T {
  const result = schema.safeParse(fields);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new InputError(`"${String(issue?.path[0])}" ${issue?.message}.`);
}
