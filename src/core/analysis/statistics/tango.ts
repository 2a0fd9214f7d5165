import { Z } from './distributions.ts';
import type { Interval } from './interval.ts';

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
