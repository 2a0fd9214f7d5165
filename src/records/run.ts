import { z } from 'zod';
import { deviceSchema } from '../engines/device/device.ts';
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

/** What was asked for. It holds its own copy of the model and the suite, so it outlives changes to either. */
export const runSchema = setupSchema.extend({
  id: z.string().min(1),
  createdAt: z.iso.datetime(),
  /** The release of Longtrack that started the run. */
  release: z.string(),
  suite: suiteSchema,
  /** Each sample is put to the model once in each of these. */
  modes: z.array(z.enum(MODES)).min(1),
  /** The most tokens that a reply may take in `reasoning` mode. */
  budget: z.int().positive(),
  seed: z.int().nonnegative(),
  /** The datasets and texts that its samples are made from. Their content is not part of a run. */
  sources: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
  /** Where the run started. Each trial names the device that it ran on. */
  device: deviceSchema,
});

export type Run = z.infer<typeof runSchema>;
export type Suite = z.infer<typeof suiteSchema>;

export function plannedTrials({ suite, modes }: Pick<Run, 'suite' | 'modes'>): number {
  return suite.cells.length * suite.count * modes.length;
}

export interface RunRecord {
  run: Run;
  trials: Trial[];
}

export function hasReplies({ trials }: RunRecord): boolean {
  return trials.some(({ reply }) => reply !== null);
}

/** `crypto.randomUUID` is missing from a page served over plain HTTP. */
export function newRunId(): string {
  return [...crypto.getRandomValues(new Uint8Array(8))].map((n) => n.toString(16).padStart(2, '0')).join('');
}
