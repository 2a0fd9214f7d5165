import type { Random } from '../random.ts';

/** The hidden pattern of one period. */
export interface Rates {
  /** By situation, a weight for each outcome. */
  rows: readonly (readonly number[])[];
  /** By situation, its likeliest outcome, where the observations must show it. */
  favourites?: readonly number[];
}

export const PERCENT = 100;
/** A probability is `correct` within ten points of the truth, so one guess covers this many whole percents. */
const PERCENTS_COVERED = 21;

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Every outcome is the favourite of exactly one situation, so no rule that ignores the question beats chance.
 * No situation keeps the favourite that it has in `unlike`.
 */
export function drawFavourites(size: number, random: Random, unlike?: Rates): number[] {
  let favourites: number[];
  do favourites = random.shuffle(upTo(size));
  while (favourites.some((outcome, situation) => outcome === unlike?.favourites?.[situation]));
  return favourites;
}

export function favouredRow(size: number, favourite: number, random: Random): number[] {
  const share = size === 2 ? random.int(70, 85) : random.int(55, 70);
  return upTo(size).map((outcome) => (outcome === favourite ? share * (size - 1) : PERCENT - share));
}

export function favouredRates(size: number, random: Random, unlike?: Rates): Rates {
  const favourites = drawFavourites(size, random, unlike);
  return { rows: favourites.map((favourite) => favouredRow(size, favourite, random)), favourites };
}

/** Whole percents, with every way to split 100 equally likely. That makes `ruleOfSuccession` the best estimate. */
export function uniformRates(size: number, random: Random): Rates {
  const places = upTo(PERCENT).slice(1);
  const rows = upTo(size).map(() => {
    const cuts = [...random.some(places, size - 1).sort((a, b) => a - b), PERCENT];
    return cuts.map((cut, i) => cut - (cuts[i - 1] ?? 0));
  });
  return { rows };
}

/** Laplace's rule: the mean of a rate that was uniform over `size` outcomes, after these cases. */
export function ruleOfSuccession(hits: number, cases: number, size: number): number {
  return (hits + 1) / (cases + size);
}

/** How often the best fixed guess at one of `uniformRates` is correct. Low rates are the commonest. */
export function fixedGuessAccuracy(size: number): number {
  const missed = upTo(size - 1).reduce(
    (share, cut) => (share * (PERCENT - 1 - PERCENTS_COVERED - cut)) / (PERCENT - 1 - cut),
    1,
  );
  return 1 - missed;
}
