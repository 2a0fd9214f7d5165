import { sumOf } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import { counted, listed } from '../words.ts';

export const NOT_RUN = 'not_run';

/** Whether it only stands in for a trial that a stopped run lacks. */
export const wasNotRun = ({ error }: Trial): boolean => error?.kind === NOT_RUN;

/** Why trials have no score, as counts. */
export interface WhyMissing {
  tooLong: number;
  errors: number;
  unjudged: number;
}

export function whyMissing(trials: readonly Trial[]): WhyMissing {
  const count = (outcome: Trial['outcome']): number =>
    sumOf(trials, (trial) => Number(trial.outcome === outcome && !wasNotRun(trial)));
  return { tooLong: count('too_long'), errors: count('error'), unjudged: count('unjudged') };
}

/** Such as `103 too long and 2 errors`. Empty if none is missing. */
export function missingInWords({ tooLong, errors, unjudged }: WhyMissing): string {
  const parts = [
    tooLong > 0 && `${tooLong} too long`,
    errors > 0 && counted(errors, 'error'),
    unjudged > 0 && `${unjudged} not yet judged`,
  ];
  return listed(parts.filter((part) => part !== false));
}
