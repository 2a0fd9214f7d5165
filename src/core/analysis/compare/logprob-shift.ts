import { sumOf } from '../../lists.ts';
import type { Trial } from '../../records/trial.ts';
import { sortedClusters } from '../statistics/clusters.ts';
import type { Pair } from '../statistics/difference.ts';
import { studentT } from '../statistics/distributions.ts';

/** How the natural log of the right answer's probability moves from A to B, on average. */
export interface Shift {
  value: number;
  /** A 95% interval. Null under three clusters. */
  low: number | null;
  high: number | null;
  pairs: number;
  /** Whether the interval leaves out zero. Two set-ups can differ so and give the same answers. */
  differs: boolean;
}

/** An engine lists only its top tokens, so nothing counts as less likely than this, which is about 1 in 1,000. */
const FLOOR = -7;
const FEWEST_CLUSTERS = 3;
/** The same weights give about this much from one batch size to another. */
const NOISE = 1e-3;

const ofTarget = ({ logprobs = {}, sample }: Trial): number =>
  Math.max(logprobs[sample?.target ?? ''] ?? FLOOR, FLOOR);

/** Null where no pair has log-probabilities on both sides. The interval is Student's, with cluster-robust errors. */
export function logprobShift(given: readonly Pair[]): Shift | null {
  const pairs = given.filter((pair) => pair.every(({ logprobs }) => logprobs));
  if (pairs.length === 0) return null;
  const shiftOf = ([a, b]: Pair): number => ofTarget(b) - ofTarget(a);
  const value = sumOf(pairs, shiftOf) / pairs.length;
  const clusters = sortedClusters(pairs, ([a]) => a);
  const { length: count } = clusters;
  if (count < FEWEST_CLUSTERS) return { value, low: null, high: null, pairs: pairs.length, differs: false };
  const squares = sumOf(clusters, (own) => (sumOf(own, shiftOf) - own.length * value) ** 2);
  const reach = (studentT(count - 1) * Math.sqrt((squares * count) / (count - 1))) / pairs.length;
  const differs = Math.abs(value) > Math.max(reach, NOISE);
  return { value, low: value - reach, high: value + reach, pairs: pairs.length, differs };
}
