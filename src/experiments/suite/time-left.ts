import type { RunRecord } from '../../core/records/run.ts';
import type { Pace } from './pace.ts';
import type { SizedCell } from './sized-cell.ts';
import { workLeft, workSeconds } from './work.ts';

/** When the model was ready for its first trial of this sitting, and how many trials the run had then. */
export interface Start {
  at: number;
  trials: number;
}

/**
 * The pace says how the work is spread over the trials, and the clock how long it takes. An engine's own timings
 * leave out waits, longer replies and everything between two trials.
 */
export function secondsLeft(
  { run, trials }: RunRecord,
  cells: readonly SizedCell[],
  pace: Pace,
  start?: Start,
): number {
  const expectedAfter = (done: number): number => workSeconds(workLeft(cells, run, done), run, pace);
  const left = expectedAfter(trials.length);
  const last = trials.at(-1);
  if (!start || !last) return left;
  const expected = expectedAfter(start.trials) - left;
  const taken = (Date.parse(last.endedAt) - start.at) / 1000;
  return expected > 0 && taken > 0 ? (left * taken) / expected : left;
}
