import { expect, it } from 'vitest';
import { signFlip } from './sign-flip.ts';

const of = (gains) => signFlip(gains.map((gain) => ({ gain, weight: 1 })));
const TEN = [2, 1, 3, -1, 2, 0, 1, 2, -1, 3];

// scipy.stats.permutation_test((gains,), numpy.sum, permutation_type='samples', n_resamples=numpy.inf)
it('is exact for few clusters and close for more', () => {
  expect(of(TEN).p).toBe(0.0546875);
  // Seeded patterns estimate this p with a standard error of 0.006.
  expect(Math.abs(of([...TEN, -2, 1, 1, -3, 2, 1]).p - 0.1363525)).toBeLessThan(0.02);
});

it('rejects just the differences outside its interval', () => {
  const { low, high } = of(TEN);
  const rejected = (difference) => of(TEN.map((gain) => gain - difference)).p < 0.05;
  expect([low - 1e-6, low + 1e-6, high - 1e-6, high + 1e-6].map(rejected)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

it('cannot bound anything with five clusters', () => {
  expect(of([1, 1, 1, 1, 1])).toEqual({ p: 0.0625, low: -Infinity, high: Infinity });
});

it('stays near the normal interval when very many clusters are dealt into units', () => {
  const gains = Array.from({ length: 10_000 }, (_, i) => Math.sign(Math.sin(i * i)));
  const { low, high } = of(gains);
  expect((high - low) / (2 * 0.0196)).toBeCloseTo(1, 0.4);
});
