import { groupBy, sumOf } from '../../lists.ts';
import type { Trial } from '../../records/trial.ts';
import { isCorrect, shareRight } from '../accuracy.ts';
import { sampleKey } from '../identity.ts';
import { errorsOf, totalErrors, UNSEEN } from '../skill.ts';
import { fairCoinP, normalP, Z } from './distributions.ts';
import { type Cluster, effectiveCount, type Interval } from './interval.ts';
import { signFlip } from './sign-flip.ts';

/** A's trial and B's trial of one sample. */
export type Pair = readonly [a: Trial, b: Trial];

/** A minus B, on pairs that are all scored. */
export interface Difference extends Interval {
  difference: number;
  p: number;
  /** Whether this many times the pairs, going the same way, would give a verdict. */
  decidedAt(scale: number): boolean;
}

export const SIGNIFICANCE = 0.05;
const TIE_MARGIN = 0.05;
/** Five clusters that all agree still have p = 0.0625 by their signs. */
const MIN_CLUSTERS = 6;
/** Two clusters can be all right on one side and all wrong on the other by luck, one time in eight. */
const MIN_CLUSTERS_APART = 3;

export const leadOf = ([a, b]: Pair): number => Number(isCorrect(a)) - Number(isCorrect(b));

export const isTie = ({ low, high }: Interval): boolean => low >= -TIE_MARGIN && high <= TIE_MARGIN;

/** The pairs as if only the modes of one sample went together. */
export function bySample(pairs: readonly Pair[]): Pair[][] {
  return [...groupBy(pairs, ([{ id }]) => sampleKey(id)).values()];
}

/** Takes the scored pairs of one cluster. */
export function tallyLeads(pairs: readonly Pair[]): Cluster {
  return {
    size: pairs.length,
    sum: sumOf(pairs, leadOf),
    squares: sumOf(pairs, (pair) => leadOf(pair) ** 2),
  };
}

export function inAccuracy(clusters: readonly Pair[][]): Difference {
  const tallies = clusters.map(tallyLeads);
  const pairs = sumOf(tallies, ({ size }) => size);
  const lead = sumOf(tallies, ({ sum }) => sum);
  const flips = sumOf(tallies, ({ squares }) => squares);
  const [onlyA, onlyB] = [(flips + lead) / 2, (flips - lead) / 2];
  const [shareA, shareB] = [onlyA / pairs, onlyB / pairs];
  const worth = effectiveCount(tallies);
  const interval = tango(shareA, shareB, worth);
  const test =
    clusters.length === pairs
      ? { ...interval, p: fairCoinP(onlyA, onlyB) }
      : (farApart(clusters) ?? signFlip(tallies.map(({ size, sum }) => ({ gain: sum, weight: size }))));
  return {
    difference: lead / pairs,
    p: test.p,
    ...agreeing(interval, test),
    decidedAt(scale) {
      const count = worth * scale;
      const p = fairCoinP(Math.round(shareA * count), Math.round(shareB * count));
      return (
        (p < SIGNIFICANCE && clusters.length * scale >= MIN_CLUSTERS) || isTie(tango(shareA, shareB, count))
      );
    },
  };
}

/**
 * A gap that is plain though the clusters are too few for their signs to show it. The two scores are set against each
 * other as if unpaired, by the score test and Newcombe's (1998) interval, with a cluster worth about one trial. That
 * errs on the safe side unless what is easy for one model is hard for the other.
 */
function farApart(clusters: readonly Pair[][]): (Interval & { p: number }) | undefined {
  if (clusters.length < MIN_CLUSTERS_APART || clusters.length >= MIN_CLUSTERS) return undefined;
  const pairs = clusters.flat();
  const [a, b] = [shareRight(pairs.map(([one]) => one)), shareRight(pairs.map(([, other]) => other))];
  const gap = a.share - b.share;
  const low = gap - Math.hypot(a.share - a.low, b.high - b.share);
  const high = gap + Math.hypot(a.high - a.share, b.share - b.low);
  if (low <= 0 && high >= 0) return undefined;
  const mean = (a.share + b.share) / 2;
  const leads = bySample(pairs).map((own) => sumOf(own, leadOf));
  const p = Math.max(
    normalP(gap / Math.sqrt(mean * (1 - mean) * (1 / a.worth + 1 / b.worth))),
    // Clusters never show more than the same samples would if they were independent.
    fairCoinP(leads.filter((lead) => lead > 0).length, leads.filter((lead) => lead < 0).length),
  );
  return p < SIGNIFICANCE ? { low, high, p } : undefined;
}

/** Near the threshold an approximate interval and an exact test can disagree about zero. The test decides. */
function agreeing({ low, high }: Interval, test: Interval & { p: number }): Interval {
  if (test.p >= SIGNIFICANCE) return { low: Math.min(low, 0), high: Math.max(high, 0) };
  if (low > 0 || high < 0) return { low, high };
  return test.low > 0 ? { low: test.low, high } : { low, high: test.high };
}

/** Undefined where the prior makes no error to measure against. */
export function inSkill(clusters: readonly Pair[][]): Difference | undefined {
  const errors = clusters.map((own) => ({
    a: totalErrors(own.map(([trial]) => errorsOf(trial))),
    b: totalErrors(own.map(([, trial]) => errorsOf(trial))),
  }));
  const { prior, worst, guess } = totalErrors(errors.map(({ a }) => a));
  if (!(prior > 0)) return undefined;
  const parts = errors.map(({ a, b }) => ({ gain: b.reply - a.reply, weight: a.prior }));
  const difference = sumOf(parts, ({ gain }) => gain) / prior;
  const test = signFlip(parts);
  const unseen = (UNSEEN * guess) / (clusters.length + UNSEEN) / prior;
  const interval = {
    low: Math.max(-worst / prior, Math.min(test.low, difference - unseen)),
    high: Math.min(worst / prior, Math.max(test.high, difference + unseen)),
  };
  const error = Math.sqrt(sumOf(parts, ({ gain, weight }) => (gain - difference * weight) ** 2)) / prior;
  return {
    difference,
    p: test.p,
    ...agreeing(interval, test),
    decidedAt(scale) {
      const reach = (Z * error) / Math.sqrt(scale);
      const size = Math.abs(difference);
      const decided = reach < size || size + Math.max(reach, unseen / scale) < TIE_MARGIN;
      return decided && clusters.length * scale >= MIN_CLUSTERS;
    },
  };
}

/**
 * The 95% score interval of a difference of paired shares (Tango 1998). `onlyA` and `onlyB` are the shares
 * of the pairs that one side alone got right. `pairs` need not be whole.
 */
export function tango(onlyA: number, onlyB: number, pairs: number): Interval {
  return { low: 0 - upperBound(onlyB, onlyA, pairs), high: upperBound(onlyA, onlyB, pairs) };
}

function upperBound(onlyA: number, onlyB: number, pairs: number): number {
  const observed = onlyA - onlyB;
  let inside = observed;
  let outside = 1;
  for (let halving = 0; halving < 45; halving++) {
    const difference = (inside + outside) / 2;
    // The likeliest share of B-only pairs, were this the true difference, is the root of a quadratic.
    const linear = (2 - observed) * difference - onlyA - onlyB;
    const likeliest =
      (Math.sqrt(Math.max(0, linear ** 2 + 8 * onlyB * difference * (1 - difference))) - linear) / 4;
    const variance = (2 * likeliest + difference * (1 - difference)) / pairs;
    if ((difference - observed) ** 2 <= Z ** 2 * variance) inside = difference;
    else outside = difference;
  }
  return outside;
}
