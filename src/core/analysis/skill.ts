import { deal, sumOf } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import { randomFrom } from '../tasks/random.ts';
import { bothWays, isMissing, isSettled, type Possible, wasScored } from './missing.ts';
import { sortedClusters } from './statistics/clusters.ts';
import type { Interval } from './statistics/interval.ts';

/** Squared errors from the true probability. */
export interface Errors {
  reply: number;
  prior: number;
  /** The most that any reply could have. */
  worst: number;
  /** What a uniform guess has on average. */
  guess: number;
}

/** The interval holds whichever way the missing trials would have gone. */
export interface Skill extends Possible {
  /** Null where they could move it far. */
  value: number | null;
  low: number | null;
  high: number | null;
}

const RESAMPLES = 999;
const TAIL = 25;
/** Clusters are dealt into this many units at most, which bounds the bootstrap's cost. */
const MAX_UNITS = 50;
const MIN_UNITS = 8;
/**
 * No resampling can show a rare blunder that was not drawn, so an interval leaves room for this many:
 * the 97.5% bound on the expected count of something never seen.
 */
export const UNSEEN = 3.7;

/** An answer that is not a probability counts as the prior. */
export function errorsOf({ sample, answer }: Pick<Trial, 'sample' | 'answer'>): Errors {
  const truth = Number(sample?.target);
  const prior = sample?.prior ?? 0.5;
  const stated = answer?.trim() ? Number(answer) : NaN;
  const reply = stated >= 0 && stated <= 1 ? stated : prior;
  return {
    reply: (reply - truth) ** 2,
    prior: (prior - truth) ** 2,
    worst: Math.max(truth, 1 - truth) ** 2,
    guess: 1 / 12 + (truth - 0.5) ** 2,
  };
}

export function totalErrors(errors: readonly Errors[]): Errors {
  return {
    reply: sumOf(errors, ({ reply }) => reply),
    prior: sumOf(errors, ({ prior }) => prior),
    worst: sumOf(errors, ({ worst }) => worst),
    guess: sumOf(errors, ({ guess }) => guess),
  };
}

/** 0 for giving the prior, 1 for giving the truth. Under eight samples it has no interval. */
export function skillOf(trials: readonly Trial[]): Skill {
  const scored = trials.filter(wasScored);
  const seen = scoredSkill(scored);
  const [badly, well] =
    scored.length > 0 && trials.some(isMissing) ? bothWays(trials, scoredSkill) : [seen, seen];
  const possible = { least: badly.value, most: well.value };
  return { value: isSettled(possible) ? seen.value : null, ...possible, low: badly.low, high: well.high };
}

function scoredSkill(trials: readonly Trial[]): Omit<Skill, keyof Possible> {
  const clusters = sortedClusters(trials, (trial) => trial);
  const units = deal(clusters, MAX_UNITS).map((unit) => totalErrors(unit.flat().map(errorsOf)));
  const total = totalErrors(units);
  const value = skillFrom(total);
  if (value === null || units.length < MIN_UNITS) return { value, low: null, high: null };
  const { low, high } = bootstrap(units);
  const unseen = UNSEEN / clusters.length;
  const withUnseen = (error: number): number =>
    1 - (total.reply + unseen * error) / (total.prior * (1 + unseen));
  return { value, low: Math.min(low, withUnseen(total.guess)), high: Math.max(high, withUnseen(0)) };
}

/** The ideal observer's skill on the scored trials. Null unless it has an answer to each. */
export function idealSkill(trials: readonly Trial[]): number | null {
  const samples = trials.filter(wasScored).map(({ sample }) => sample);
  if (samples.some((sample) => sample?.ideal === undefined)) return null;
  return skillFrom(totalErrors(samples.map((sample) => errorsOf({ sample, answer: sample?.ideal ?? null }))));
}

function skillFrom({ reply, prior }: Errors): number | null {
  return prior > 0 ? 1 - reply / prior : null;
}

/**
 * A bootstrap-t (Efron 1981) of the logarithm of the error ratio. Squared errors are so skewed that the
 * plain percentile interval is too narrow at the sample counts that a browser can afford.
 */
function bootstrap(units: readonly Errors[]): Interval {
  const total = totalErrors(units);
  const ratio = total.reply / total.prior;
  const observed = logRatio(units, Uint8Array.from(units.keys()));
  if (!(observed.error > 0)) return { low: 1 - ratio, high: 1 - ratio };

  const pivots = Float64Array.from(resamplesOf(units.length), (picks) => {
    const { value, error } = logRatio(units, picks);
    // A resample with no spread gives an infinite pivot, and so the widest bound on that side.
    const pivot = (value - observed.value) / (error || 0);
    return Number.isNaN(pivot) ? 0 : pivot;
  }).sort();
  const bound = (rank: number): number => 1 - ratio * Math.exp(-(pivots[rank] ?? 0) * observed.error);
  return {
    low: Math.min(1 - ratio, Math.max(1 - total.worst / total.prior, bound(TAIL - 1))),
    high: Math.max(1 - ratio, bound(RESAMPLES - TAIL)),
  };
}

/** The logarithm of the picked units' error ratio, and its standard error by the delta method. */
function logRatio(units: readonly Errors[], picks: Uint8Array): { value: number; error: number } {
  let replies = 0;
  let priors = 0;
  let replySquares = 0;
  let priorSquares = 0;
  let products = 0;
  for (let i = 0; i < picks.length; i++) {
    const { reply, prior } = units[picks[i] as number] as Errors;
    replies += reply;
    priors += prior;
    replySquares += reply * reply;
    priorSquares += prior * prior;
    products += reply * prior;
  }
  const variance =
    replySquares / replies ** 2 + priorSquares / priors ** 2 - (2 * products) / (replies * priors);
  return { value: Math.log(replies / priors), error: Math.sqrt(Math.max(0, variance)) };
}

const resamples = new Map<number, Uint8Array[]>();

/** The draws depend on the count alone, so every cell of that size reuses them. */
function resamplesOf(count: number): Uint8Array[] {
  const known = resamples.get(count);
  if (known) return known;
  const random = randomFrom(`bootstrap:${count}`);
  const draw = (): Uint8Array => new Uint8Array(count).map(() => random.fraction() * count);
  const drawn = Array.from({ length: RESAMPLES }, draw);
  resamples.set(count, drawn);
  return drawn;
}
