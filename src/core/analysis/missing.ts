import type { Trial } from '../records/trial.ts';
import { isScored } from '../scoring/verdict.ts';

// Trials go missing where the work is hard, so they are never taken to be like the rest.

/** A single figure is given only where the missing trials could move it by no more than this. */
const MOST_DOUBT = 0.05;
const ROUNDING = 1e-9;

export type Way = 'well' | 'badly';

/** What a figure would be had every missing trial gone badly, and had every one gone well. */
export interface Possible {
  least: number | null;
  most: number | null;
}

type Ended = Pick<Trial, 'outcome' | 'error'>;

export const wasScored = (trial: Ended): boolean => isScored(trial.outcome);

/** False where there was nothing to ask, as at a length that cannot hold the sample. That leaves no doubt. */
export const hasSample = (trial: Ended): boolean => trial.error?.kind !== 'refused';

export const isMissing = (trial: Ended): boolean => !wasScored(trial) && hasSample(trial);

/** A missing trial as it could have gone. `like` stands in for a sample that was never generated. */
export function hadItGone(way: Way, trial: Trial, like: Trial['sample']): Trial {
  if (wasScored(trial)) return trial;
  const sample = trial.sample ?? (like && { ...like, context: undefined });
  const target = sample?.target ?? '';
  // Only the error of a probability reads the answer.
  const farthest = Number(target) < 0.5 ? '1' : '0';
  return way === 'well'
    ? { ...trial, sample, outcome: 'correct', answer: target }
    : { ...trial, sample, outcome: 'wrong', answer: farthest };
}

export function allGone(way: Way, trials: readonly Trial[]): Trial[] {
  const like = trials.find(({ sample }) => sample)?.sample ?? null;
  return trials.filter(hasSample).map((trial) => hadItGone(way, trial, like));
}

/** A statistic had the missing trials gone badly, and had they gone well. */
export function bothWays<T>(trials: readonly Trial[], of: (trials: Trial[]) => T): [badly: T, well: T] {
  const badly = of(allGone('badly', trials));
  return [badly, trials.some(isMissing) ? of(allGone('well', trials)) : badly];
}

export function isSettled({ least, most }: Possible): boolean {
  return least !== null && most !== null && most - least <= MOST_DOUBT + ROUNDING;
}
