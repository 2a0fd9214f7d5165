import { sumOf } from '../../lists.ts';
import { asksProbability } from '../accuracy.ts';
import { hadItGone, hasSample, isSettled, type Possible, wasScored, type Way } from '../missing.ts';
import { fewDocuments, sortedClusters } from '../statistics/clusters.ts';
import {
  bySample,
  type Difference,
  inAccuracy,
  inSkill,
  isTie,
  leadOf,
  type Pair,
  SIGNIFICANCE,
} from '../statistics/difference.ts';
import type { Interval } from '../statistics/interval.ts';

export type Verdict = 'a' | 'b' | 'tied' | 'undecided';

/** The interval, `p` and the verdict hold whichever way the missing trials would have gone. */
export interface Comparison extends Possible {
  /** The samples that both sides have scored. */
  pairs: number;
  /** Those that either side is missing. */
  missing: number;
  /** How many independent groups the pairs are in. */
  clusters: number;
  onlyA: number;
  onlyB: number;
  /** A minus B, in accuracy; in skill if every pair asks for a probability. Null where missing trials could move it far. */
  difference: number | null;
  low: number | null;
  high: number | null;
  p: number;
  verdict: Verdict;
  /** Whether it speaks for new samples, or only for the documents or contexts that were used. */
  about: 'new_samples' | 'these_documents' | 'these_contexts';
  /** Why it is undecided. */
  cause: 'missing' | 'few_clusters' | 'few_pairs' | null;
  /** About how many more pairs would decide it, if they went as these did. Null if it is decided, or more would not help. */
  morePairs: number | null;
}

type Estimator = (clusters: readonly Pair[][]) => Difference | undefined;

export const isScoredPair = (pair: Pair): boolean => pair.every(wasScored);

/** Those that ask for a probability count only if no other kind is there. */
export function countedPairs(given: readonly Pair[]): Pair[] {
  const asked = given.filter((pair) => pair.every(hasSample));
  const rightOrWrong = asked.filter((pair) => !pair.some(asksProbability));
  return rightOrWrong.some(isScoredPair) ? rightOrWrong : asked;
}

export function comparePaired(given: readonly Pair[]): Comparison {
  const asked = countedPairs(given);
  const scored = asked.filter(isScoredPair);
  const clusters = clustersOf(scored);
  const unknown = {
    pairs: scored.length,
    missing: asked.length - scored.length,
    clusters: clusters.length,
    onlyA: sumOf(scored, (pair) => Number(leadOf(pair) > 0)),
    onlyB: sumOf(scored, (pair) => Number(leadOf(pair) < 0)),
    ...{ difference: null, least: null, most: null, low: null, high: null, p: 1 },
    verdict: 'undecided',
    about: fewDocuments(scored.map(([a]) => a)).size > 0 ? 'these_documents' : 'new_samples',
    cause: asked.length > scored.length ? 'missing' : 'few_pairs',
    morePairs: null,
  } satisfies Comparison;
  const estimate: Estimator = scored.some(([a]) => asksProbability(a)) ? inSkill : inAccuracy;
  const seen = scored.length > 0 && estimate(clusters);
  if (!seen) return unknown;

  const found = { ...unknown, ...bounded(asked, seen, (pairs) => estimate(clustersOf(pairs))) };
  if (found.verdict !== 'undecided') return { ...found, cause: null };
  if (found.missing > 0 && (found.difference === null || verdictOf(seen) !== 'undecided')) return found;

  const samples = bySample(scored);
  const apart = (samples.length > clusters.length && estimate(samples)) || seen;
  if (found.missing === 0 && isTie(apart) && scored.every(([a, b]) => a.answer === b.answer)) {
    const about = found.about === 'new_samples' ? 'these_contexts' : found.about;
    return { ...found, low: apart.low, high: apart.high, verdict: 'tied', about, cause: null };
  }
  const cause = verdictOf(apart) === 'undecided' ? 'few_pairs' : 'few_clusters';
  return { ...found, cause, morePairs: pairsToGo(scored.length, clusters.length, seen) };
}

const clustersOf = (pairs: readonly Pair[]): Pair[][] => sortedClusters(pairs, ([a]) => a);

function verdictOf({ low, high, p }: Interval & { p: number }): Verdict {
  if (p < SIGNIFICANCE) return low > 0 ? 'a' : 'b';
  return isTie({ low, high }) ? 'tied' : 'undecided';
}

/** Gives every missing trial to B, and then to A. `seen` is the estimate without them. */
function bounded(
  asked: readonly Pair[],
  seen: Difference,
  estimate: (pairs: Pair[]) => Difference | undefined,
): Pick<Comparison, 'difference' | 'least' | 'most' | 'low' | 'high' | 'p' | 'verdict'> {
  const like = asked.find(isScoredPair)?.[0].sample ?? null;
  const assuming = (ofA: Way, ofB: Way): Difference | undefined =>
    estimate(
      asked.map(([a, b]) => {
        const sample = a.sample ?? b.sample;
        return [hadItGone(ofA, { ...a, sample }, like), hadItGone(ofB, { ...b, sample }, like)];
      }),
    );
  const [worst = seen, best = seen] = asked.every(isScoredPair)
    ? []
    : [assuming('badly', 'well'), assuming('well', 'badly')];
  const possible = { least: worst.difference, most: best.difference };
  const p = possible.least > 0 ? worst.p : possible.most < 0 ? best.p : 1;
  const figures = { low: worst.low, high: best.high, p };
  const difference = isSettled(possible) ? seen.difference : null;
  return { difference, ...possible, ...figures, verdict: verdictOf(figures) };
}

/** New pairs come a cluster at a time. */
function pairsToGo(pairs: number, clusters: number, estimate: Difference): number {
  let total = pairs + Math.ceil(pairs / clusters);
  while (!estimate.decidedAt(total / pairs)) total = Math.ceil(total * 1.03);
  return total - pairs;
}
