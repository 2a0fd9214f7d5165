import { expect, it } from 'vitest';
import { fairCoinP, normalP, studentT } from './distributions.ts';

// scipy.stats.t.ppf(0.975, degrees)
it.each([
  [1, 12.706205],
  [2, 4.302653],
  [5, 2.570582],
  [6, 2.446912],
  [10, 2.228139],
  [29, 2.04523],
  [1000, 1.962339],
])('gives the t quantile for %i degrees of freedom', (degrees, quantile) => {
  expect(studentT(degrees)).toBeCloseTo(quantile, 3);
});

// statsmodels.stats.contingency_tables.mcnemar([[0, heads], [tails, 0]]).pvalue
it.each([
  [0, 0, 1],
  [5, 0, 0.0625],
  [6, 0, 0.03125],
  [12, 3, 0.03515625],
  [4, 4, 1],
  [1100, 1000, 0.0307207078642],
])('gives the exact p for %i against %i', (heads, tails, p) => {
  expect(fairCoinP(heads, tails)).toBeCloseTo(p, 10);
  expect(fairCoinP(tails, heads)).toBeCloseTo(p, 10);
});

// 2 * scipy.stats.norm.sf(z)
it.each([
  [0, 1],
  [-1, 0.31731051],
  [2, 0.04550026],
  [3.5, 0.00046526],
])('gives the two-sided p of a normal deviate of %d', (z, p) => {
  expect(normalP(z)).toBeCloseTo(p, 6);
});
