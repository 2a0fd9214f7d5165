import { ascending, groupBy } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import { isCorrect } from './accuracy.ts';
import { diagnosisShares } from './diagnoses.ts';
import { wasScored } from './missing.ts';

export interface Mistake {
  /** A diagnosis, or the outcome of a reply that has none. */
  kind: string;
  count: number;
  failures: number;
  /** Random wrong answers would be of this kind about as often. */
  couldBeLuck: boolean;
  /** The shortest. */
  example: Trial;
}

export function commonestMistake(trials: readonly Trial[]): Mistake | undefined {
  const failures = trials.filter(
    (trial) => wasScored(trial) && !isCorrect(trial) && trial.sample?.kind !== 'probability',
  );
  const [commonest] = [...groupBy(failures, ({ diagnosis, outcome }) => diagnosis?.kind ?? outcome)].sort(
    ([a, ofA], [b, ofB]) => ofB.length - ofA.length || ascending(a, b),
  );
  if (!commonest) return undefined;
  const [kind, own] = commonest;
  const share = diagnosisShares(failures).kinds.find((one) => one.kind === kind);
  const size = ({ usage }: Trial): number => usage?.promptTokens ?? 0;
  return {
    kind,
    count: own.length,
    failures: failures.length,
    couldBeLuck: share?.luck != null && share.low <= share.luck,
    example: own.reduce((a, b) => ((size(b) - size(a) || ascending(b.id, a.id)) < 0 ? b : a)),
  };
}
