import { z } from 'zod';
import { MAXIMUMS } from '../core/maximums.ts';
import { makeCell } from '../core/tasks/cell.ts';
import { generateSample, type Sample } from '../core/tasks/sample.ts';
import { type Cell, formatId } from '../core/tasks/sample-id.ts';
import { checked, type TaskDefinition } from '../own-tasks/definition.ts';
import { addDefinedTask } from '../own-tasks/own-task.ts';

/** The id of a built-in task, or a task of your own. */
export type GivenTask = string | TaskDefinition;

export interface GenerateOptions {
  /** The nominal length. Default: the task's own. */
  tokens?: number;
  settings?: Readonly<Record<string, string | number>>;
  /** Default: 1. */
  count?: number;
  /** Another seed gives other samples. Default: 0. */
  seed?: number;
}

export const wholeFrom = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodInt => {
  const range = `must be a whole number from ${least} to ${most}`;
  return z.int(range).min(least, range).max(most, range);
};

export const drawFields = {
  count: wholeFrom(1, MAXIMUMS.runTrials).optional(),
  seed: wholeFrom(0).default(0),
};

const optionsSchema = z.strictObject(
  { ...drawFields, tokens: z.any().optional(), settings: z.any().optional() },
  'may hold only tokens, settings, count and seed',
);

/** The samples that `longtrack generate` prints. Throws an `InputError` for a task or setting that has none. */
export function generate(task: GivenTask, options: GenerateOptions = {}): Sample[] {
  const { count = 1, seed } = checked(optionsSchema, options, 'The options of generate');
  return [...samplesOf(makeCell(idOf(task), options), seed, 0, count)];
}

export function* samplesOf(cell: Cell, seed: number, first: number, count: number): Generator<Sample> {
  for (let index = first; index < first + count; index++)
    yield generateSample(formatId({ cell, seed, index }));
}

/** From now on the id means this task. */
export function idOf(task: GivenTask): string {
  if (typeof task === 'string') return task;
  const { id, version } = addDefinedTask(task);
  return `${id}@${version}`;
}
