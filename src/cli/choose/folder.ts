import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { z } from 'zod';
import { InputError, quote } from '../../core/input-error.ts';
import { hasReplies, type RunRecord } from '../../core/records/run.ts';
import { sortedJson } from '../../core/records/setup.ts';
import { type Choice, choiceSchema, type RunKey } from '../../experiments/choose/choice.ts';
import { withTodaysGrades } from '../../experiments/suite/grading.ts';
import { slug } from '../../formats/file-names.ts';
import { decodeText } from '../../formats/text.ts';
import { cannotWrite, writeFile } from '../output.ts';
import { LOCKING, openRunFile, type RunFile } from '../run/run-store.ts';
import type { ListedSetup } from './setup-list.ts';

const FORMAT = { format: 'longtrack-choice', version: 1 } as const;
const STATE = 'state.longtrack-choice.json';

/** It holds no command, address or key, so nothing in a folder is ever run or called. */
const stateSchema = z.object({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  choice: choiceSchema,
  /** A hash of how each set-up was given. */
  setups: z.array(z.object({ label: z.string(), hash: z.string() })),
});

/** A choice's runs and state, which only this process may write. */
export interface ChoiceFolder {
  /** As it was asked for, with what earlier sittings settled. */
  choice: Choice;
  save(choice: Choice): Promise<void>;
  open(key: RunKey): Promise<{ file: RunFile; record: RunRecord | undefined }>;
  close(): Promise<void>;
}

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** A server's address may change between sittings. Its model is then checked as on any resume. */
const identityOf = ({ model, command, setup, endpoint }: ListedSetup): string =>
  hashOf(sortedJson({ model, command, setup, isServed: endpoint !== undefined }));

export async function openChoiceFolder(
  folder: string,
  asked: Choice,
  setups: readonly ListedSetup[],
): Promise<ChoiceFolder> {
  if (folder === '-' || folder === '') throw new InputError('--out is a folder. Give its path.');
  const path = join(folder, STATE);
  await mkdir(folder, { recursive: true }).catch((thrown: unknown) =>
    Promise.reject(cannotWrite(folder, thrown)),
  );
  const unlock = await lock(path, { ...LOCKING, onCompromised: () => undefined }).catch(
    (thrown: NodeJS.ErrnoException) => {
      throw thrown.code === 'ELOCKED'
        ? new InputError(`Another process is choosing in ${JSON.stringify(folder)}.`)
        : cannotWrite(folder, thrown);
    },
  );
  const opened = new Map<string, { file: RunFile; record: RunRecord | undefined }>();

  async function open({ place, kind }: RunKey): ReturnType<ChoiceFolder['open']> {
    const label = asked.labels[place] ?? '';
    const name =
      slug(label) === label ? label : `${slug(label)}-${hashOf(label).slice(0, 6)}`.replace(/^-/, '');
    const file = join(folder, kind === 'main' ? '' : kind, `${name}.longtrack.jsonl`);
    const known = opened.get(file);
    if (known) return known;
    const own = await openRunFile(file);
    const entry = { file: own, record: own.found && withTodaysGrades(own.found.record) };
    opened.set(file, entry);
    return entry;
  }

  async function close(): Promise<void> {
    for (const { file } of opened.values()) await file.close();
    await unlock().catch(() => undefined);
  }

  try {
    const stored = await readState(path);
    const hashes = setups.map((setup) => ({ label: setup.label, hash: identityOf(setup) }));
    for (const [place, { label, hash }] of hashes.entries()) {
      const { record } = await open({ place, kind: 'main' });
      if (record && hasReplies(record) && stored?.setups.find((one) => one.label === label)?.hash !== hash) {
        throw new InputError(
          `${JSON.stringify(folder)} holds answers of another set-up with the label ${quote(label)}. Give this one a new label, or give another --out.`,
        );
      }
    }
    const earlier = stored?.setups.filter(({ label }) => !asked.labels.includes(label)) ?? [];
    const state = (choice: Choice): string =>
      JSON.stringify({ ...FORMAT, choice, setups: [...hashes, ...earlier] });
    const choice = stored ? resumed(stored.choice, asked, folder) : asked;
    return { choice, save: (now) => writeFile(path, [state(now)]), open, close };
  } catch (thrown) {
    await close();
    throw thrown;
  }
}

async function readState(path: string): Promise<z.infer<typeof stateSchema> | undefined> {
  try {
    return stateSchema.parse(JSON.parse(decodeText(await readFile(path))));
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new InputError(`${JSON.stringify(path)} is damaged, or from a newer release. Give another --out.`);
  }
}

/** Set-ups may come and go, and the margin and the count may change. The samples may not. */
function resumed(stored: Choice, asked: Choice, folder: string): Choice {
  const aspects: Record<string, (choice: Choice) => unknown> = {
    'tasks, settings or lengths': ({ cells }) => cells.map(sortedJson).sort(),
    mode: ({ mode }) => mode,
    seed: ({ seed }) => seed,
    budget: ({ budget }) => budget,
    reference: ({ labels }) => labels[0],
  };
  const [changed] =
    Object.entries(aspects).find(([, of]) => sortedJson(of(stored)) !== sortedJson(of(asked))) ?? [];
  if (changed && stored.plan) {
    throw new InputError(
      `${JSON.stringify(folder)} holds a choice that differs in its ${changed}. Give the same to resume it, or another --out.`,
    );
  }
  const memory = asked.labels.map((label) => stored.memory[stored.labels.indexOf(label)] ?? null);
  return { ...asked, plan: stored.plan, memory };
}
