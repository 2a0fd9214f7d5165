import { groupBy } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import type { Mode } from '../tasks/task.ts';
import { type Accuracy, accuracyOf } from './accuracy.ts';
import { byMode, compareTasks, taskOf } from './identity.ts';
import { poolableCells } from './workloads.ts';

export type Fact = 'sensitivity' | 'depth';

/** The trials whose fact lies between `from` and `to`, both included. */
export interface FactPoint extends Accuracy {
  from: number;
  to: number;
  trials: Trial[];
}

export interface FactCurve {
  task: string;
  mode: Mode;
  points: FactPoint[];
}

const EXACT_UP_TO = 4;

/** One curve a task and mode, pooling its cells. The bins are 0, 1, 2, 3, 4, 5-8, 9-16 and so on. */
export function accuracyByFact(trials: readonly Trial[], fact: Fact): FactCurve[] {
  const known = poolableCells(trials.filter((trial) => trial.sample?.[fact] !== undefined)).cells.flatMap(
    (own) => own.trials,
  );
  const tasks = [...groupBy(known, ({ id }) => taskOf(id))].sort(([a], [b]) => compareTasks(a, b));
  return tasks.flatMap(([task, all]) =>
    byMode(all).map(([mode, own]) => ({ task, mode, points: binned(own, fact) })),
  );
}

function binned(trials: readonly Trial[], fact: Fact): FactPoint[] {
  const bins = groupBy(trials, ({ sample }) => topOfBin(sample?.[fact] ?? 0));
  return [...bins]
    .sort(([a], [b]) => a - b)
    .map(([to, own]) => ({ from: to <= EXACT_UP_TO ? to : to / 2 + 1, to, trials: own, ...accuracyOf(own) }));
}

function topOfBin(value: number): number {
  return value <= EXACT_UP_TO ? value : 2 ** Math.ceil(Math.log2(value));
}
