import { deal, sumOf } from '../../lists.ts';
import { randomFrom } from '../../tasks/random.ts';
import type { Interval } from './interval.ts';

/** One cluster's part in a difference, which is the total gain over the total weight. */
export interface Contribution {
  gain: number;
  weight: number;
}

/** Up to this many units every pattern of signs is tried. Above it, as many seeded patterns are. */
const EXACT_UNITS = 13;
/** Clusters are dealt into this many units at most. The test stays valid, and its cost is bounded. */
const MAX_UNITS = 256;
/** Rounding must not decide which side of zero a tie falls on. */
const ROUNDING = 1e-12;

/**
 * The two-sided sign-flip test, and the 95% interval of the differences that it would not reject. Flipping
 * a subset lowers the total just when the subset's own mean is positive, so both follow from the means of
 * subsets (Hartigan 1969). Under six clusters it can reject nothing, and the interval is unbounded.
 */
export function signFlip(clusters: readonly Contribution[]): Interval & { p: number } {
  const units = deal(clusters, MAX_UNITS).map((unit) => ({
    gain: sumOf(unit, ({ gain }) => gain),
    weight: sumOf(unit, ({ weight }) => weight),
  }));
  const patterns = 2 ** Math.min(units.length, EXACT_UNITS);
  const random = randomFrom('sign-flip');
  const lows = new Float64Array(patterns).fill(-Infinity);
  const highs = new Float64Array(patterns).fill(Infinity);
  // Pattern 0 flips nothing. It is the observed result, and counts on both sides.
  for (let pattern = 1; pattern < patterns; pattern++) {
    let gain = 0;
    let weight = 0;
    let bits = pattern;
    for (let i = 0; i < units.length; i++, bits >>= 1) {
      if (units.length > EXACT_UNITS && i % 16 === 0) bits = Math.floor(random.fraction() * 2 ** 16);
      const unit = units[i] as Contribution;
      gain += (bits & 1) * unit.gain;
      weight += (bits & 1) * unit.weight;
    }
    if (weight > 0) lows[pattern] = highs[pattern] = Math.abs(gain) < ROUNDING ? 0 : gain / weight;
  }
  const asExtreme = Math.min(
    lows.filter((mean) => mean <= 0).length,
    highs.filter((mean) => mean >= 0).length,
  );
  const tail = Math.ceil(0.025 * patterns);
  return {
    p: Math.min(1, (2 * asExtreme) / patterns),
    low: lows.sort()[tail - 1] as number,
    high: highs.sort()[patterns - tail] as number,
  };
}
