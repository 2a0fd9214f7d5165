import { z } from 'zod';
import { deviceSchema } from '../../engines/device/device.ts';
import type { Cell } from '../tasks/sample-id.ts';
import { MODES } from '../tasks/task.ts';
import { setupSchema } from './setup.ts';
import type { Trial } from './trial.ts';

export const cellSchema = z.object({
  task: z.string(),
  version: z.int().positive(),
  settings: z.record(z.string(), z.union([z.number(), z.string()])).readonly(),
  tokens: z.int().positive().nullable(),
});

const suiteSchema = z.object({
  name: z.string(),
  version: z.int().positive(),
  cells: z.array(cellSchema),
  /** Samples a cell. */
  count: z.int().positive(),
});

export const SEARCH_MINUTES = 5;

/** A search for limits, in which each answer decides the next sample. */
const searchSchema = z.object({
  /** What it varies: `tokens`, or the name of a setting such as `steps`. */
  axis: z.string(),
  /** How long it goes on each time that it is started. */
  minutes: z.number().positive(),
  /** One for each of the suite's cells. */
  ranges: z.array(
    z.object({
      /** A capability, or a task that the user named. */
      name: z.string(),
      from: z.int().positive(),
      to: z.int().positive(),
      /** Why it ends there, unless that was asked for. `length` is the most that a fixed length holds. */
      bound: z.enum(['window', 'memory', 'length']).optional(),
    }),
  ),
});

/** What a report needs of a dataset's questions. Each list has an entry for every question, in their order. */
const outlineSchema = z.object({
  /** The user's own. Absent where they are the questions' numbers. */
  ids: z.array(z.string()).optional(),
  lengths: z.array(z.int().positive()).optional(),
  /** The lengths are bands of the prompts' estimated tokens, and not the file's own. */
  isBanded: z.boolean().optional(),
  groups: z.array(z.object({ column: z.string(), values: z.array(z.string()) })).optional(),
});

const sourceSchema = z.object({ id: z.string(), name: z.string(), outline: outlineSchema.optional() });

/** What was asked for. It holds its own copy of the model and the suite, so it outlives changes to either. */
export const runSchema = setupSchema.extend({
  id: z.string().min(1),
  createdAt: z.iso.datetime(),
  /** The release of Longtrack that started the run. */
  release: z.string(),
  suite: suiteSchema,
  search: searchSchema.optional(),
  /** Each sample is asked once in each of these. */
  modes: z.array(z.enum(MODES)).min(1),
  /** The most tokens that a reply may take in `reasoning` mode. */
  budget: z.int().positive(),
  seed: z.int().nonnegative(),
  /** The datasets and texts that its samples are made from. Their content is not part of a run. */
  sources: z.array(sourceSchema).optional(),
  /** Where the run started. Each trial names the device that it ran on. */
  device: deviceSchema,
});

export type Run = z.infer<typeof runSchema>;
export type Suite = z.infer<typeof suiteSchema>;
export type SearchPlan = z.infer<typeof searchSchema>;
export type SearchRange = SearchPlan['ranges'][number];
export type Outline = z.infer<typeof outlineSchema>;
export type RunSource = z.infer<typeof sourceSchema>;

/** The dataset that a cell's questions are from. A generated cell has none. */
export function datasetOf(
  { settings }: Pick<Cell, 'settings'>,
  sources: readonly RunSource[] = [],
): RunSource | undefined {
  return sources.findLast(({ id }) => id === settings.source);
}

/** The name of the dataset, where the run is of nothing else. */
export function datasetName({
  suite: { cells },
  sources,
}: Pick<Run, 'suite' | 'sources'>): string | undefined {
  return cells[0] && cells.length === 1 ? datasetOf(cells[0], sources)?.name : undefined;
}

/** A search plans none: it is whole wherever it ends. */
export function plannedTrials({ suite, modes, search }: Pick<Run, 'suite' | 'modes' | 'search'>): number {
  return search ? 0 : suite.cells.length * suite.count * modes.length;
}

export interface RunRecord {
  run: Run;
  trials: Trial[];
}

export function hasReplies({ trials }: RunRecord): boolean {
  return trials.some(({ reply }) => reply !== null);
}

/** `crypto.randomUUID` is missing from a page served over plain HTTP. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint8Array(8))].map((n) => n.toString(16).padStart(2, '0')).join('');
}

/** Where a run's trials go as they end: the browser's database, or a file. */
export interface TrialStore {
  /** Replaces any trial of the same sample and mode. */
  saveTrial(runId: string, trial: Trial): Promise<void>;
}
