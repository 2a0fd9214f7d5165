import { distinct, sum, sumOf } from '../../lists.ts';
import type { Trial } from '../../records/trial.ts';
import { randomFrom } from '../../tasks/random.ts';
import { isCorrect } from '../accuracy.ts';
import { clusterOf } from './clusters.ts';
import type { Interval } from './interval.ts';

/** The share of its lead over chance that a model must keep, after NoLiMa. */
export const KEPT_SHARE = 0.85;

const RESAMPLES = 999;
const TAIL = 25;
/** Clusters are dealt into this many units at most, which bounds the cost. */
const MAX_UNITS = 64;
/** Rounding must not fail a length that keeps exactly its share. */
const ROUNDING = 1e-9;

/** The scored trials of one length, by unit. */
interface Tally {
  hits: Float64Array;
  counts: Float64Array;
  chance: number;
  clusterSize: number;
}

/**
 * Takes the scored trials of each length, shortest first. Gives the place of the last length that passes, with
 * an interval by Rubin's (1981) Bayesian bootstrap: a cluster has one random weight at all its lengths.
 */
export function lastPassing(lengths: readonly (readonly Trial[])[]): Interval & { place: number } {
  const tallies = talliesOf(lengths);
  const place = lastKept(tallies.map(({ hits, counts, chance }) => sum(hits) / sum(counts) - chance));
  const resamples = drawsFor(tallies.length).map(({ weights, unseen }) =>
    tallies.map((tally, at) => weightedLead(tally, weights, unseen, at)),
  );
  const low = Int32Array.from(resamples, lastKept).sort()[TAIL - 1] as number;
  // Among many noisy lengths some one fails in most resamples, so the upper end waits for one that surely does.
  const failing = tallies.findIndex(
    (_, at) => at > place && sumOf(resamples, (leads) => Number(passes(leads, at))) < TAIL,
  );
  return { place, low: Math.min(place, low), high: (failing < 0 ? tallies.length : failing) - 1 };
}

function passes(leads: readonly number[], at: number): boolean {
  return at === 0 || (leads[at] as number) >= KEPT_SHARE * (leads[0] as number) - ROUNDING;
}

function lastKept(leads: readonly number[]): number {
  const failing = leads.findIndex((_, at) => !passes(leads, at));
  return (failing < 0 ? leads.length : failing) - 1;
}

function talliesOf(lengths: readonly (readonly Trial[])[]): Tally[] {
  const keys = lengths.map((trials) => trials.map(clusterOf));
  const sorted = distinct(keys.flat()).sort();
  const units = new Map(sorted.map((key, place) => [key, place % MAX_UNITS]));
  return lengths.map((trials, at) => {
    const own = keys[at] ?? [];
    const hits = new Float64Array(Math.min(sorted.length, MAX_UNITS));
    const counts = new Float64Array(hits.length);
    for (const [place, trial] of trials.entries()) {
      const unit = units.get(own[place] as string) as number;
      counts[unit] = (counts[unit] as number) + 1;
      hits[unit] = (hits[unit] as number) + Number(isCorrect(trial));
    }
    const chance = sumOf(trials, ({ sample }) => sample?.chance ?? 0) / trials.length;
    return { hits, counts, chance, clusterSize: trials.length / new Set(own).size };
  });
}

/** Half a right and half a wrong cluster join each length (Jeffreys's prior), or 5 in 5 would never vary. */
function weightedLead(tally: Tally, weights: Float64Array, unseen: Float64Array, at: number): number {
  let hits = tally.clusterSize * (unseen[2 * at] as number);
  let count = hits + tally.clusterSize * (unseen[2 * at + 1] as number);
  for (let unit = 0; unit < tally.counts.length; unit++) {
    hits += (weights[unit] as number) * (tally.hits[unit] as number);
    count += (weights[unit] as number) * (tally.counts[unit] as number);
  }
  return hits / count - tally.chance;
}

interface Draw {
  /** Exponential, one a unit. */
  weights: Float64Array;
  /** Gamma with shape one half, two a length. */
  unseen: Float64Array;
}

const drawn = new Map<number, Draw[]>();

/** The draws depend on the number of lengths alone, so every curve of that size reuses them. */
function drawsFor(lengths: number): Draw[] {
  const known = drawn.get(lengths);
  if (known) return known;
  const random = randomFrom('effective-length');
  const exponential = (): number => -Math.log(1 - random.fraction());
  const draws = Array.from({ length: RESAMPLES }, () => ({
    weights: new Float64Array(MAX_UNITS).map(exponential),
    unseen: new Float64Array(2 * lengths).map(
      () => exponential() * Math.cos(Math.PI * random.fraction()) ** 2,
    ),
  }));
  drawn.set(lengths, draws);
  return draws;
}
