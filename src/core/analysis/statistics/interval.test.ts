import fc from 'fast-check';
import { expect, it } from 'vitest';
import { randomFrom } from '../../tasks/random.ts';
import { effectiveCount, wilson } from './interval.ts';

const cluster = (size, sum) => ({ size, sum, squares: sum });

// statsmodels.stats.proportion.proportion_confint(hits, count, method='wilson')
it.each([
  [0, 10, 0, 0.2775328],
  [1, 1, 0.20654931, 1],
  [7, 10, 0.39677815, 0.89220873],
  [20, 20, 0.83887484, 1],
  [81, 263, 0.25528852, 0.36620958],
])('gives the Wilson interval of %i in %i', (hits, count, low, high) => {
  expect(wilson(hits / count, count)).toEqual({ low: expect.closeTo(low, 7), high: expect.closeTo(high, 7) });
});

it("takes the design effect that statsmodels' cluster-robust error gives", () => {
  const clusters = [4, 4, 3, 0, 1, 4, 2, 0, 4, 3, 1, 4].map((sum) => cluster(4, sum));
  expect(effectiveCount(clusters)).toBeCloseTo(14.563316, 3);
});

it('counts a cluster once when nothing shows that its members can differ', () => {
  expect(effectiveCount(Array(5).fill(cluster(20, 20)))).toBe(5);
  expect(effectiveCount([cluster(20, 11)])).toBe(1);
});

it('is worth at least one observation, and never more than there are', () => {
  const any = fc
    .tuple(fc.integer({ min: 1, max: 30 }), fc.nat())
    .map(([size, n]) => cluster(size, n % (size + 1)));
  fc.assert(
    fc.property(fc.array(any, { minLength: 1, maxLength: 40 }), (clusters) => {
      const worth = effectiveCount(clusters);
      expect(worth).toBeGreaterThan(1 - 1e-9);
      expect(worth).toBeLessThan(clusters.reduce((sum, { size }) => sum + size, 1e-9));
    }),
  );
});

it.each([
  { clusters: 30, size: 1, alike: 0, truth: 0.3, most: 0.97 },
  { clusters: 40, size: 8, alike: 0, truth: 0.5, most: 0.98 },
  { clusters: 20, size: 8, alike: 0.5, truth: 0.5, most: 0.97 },
  { clusters: 20, size: 8, alike: 0.9, truth: 0.9, most: 0.99 },
  { clusters: 5, size: 20, alike: 0.7, truth: 0.7, most: 1 },
])('covers the truth about 95 times in 100: %o', ({ clusters, size, alike, truth, most }) => {
  const { fraction } = randomFrom('coverage');
  const drawCluster = () => {
    const shared = fraction() < truth;
    const hits = Array.from({ length: size }, () => (fraction() < alike ? shared : fraction() < truth));
    return cluster(size, hits.filter(Boolean).length);
  };
  const covered = Array.from({ length: 2000 }, () => {
    const drawn = Array.from({ length: clusters }, drawCluster);
    const share = drawn.reduce((total, { sum }) => total + sum, 0) / (clusters * size);
    const { low, high } = wilson(share, effectiveCount(drawn));
    return low <= truth && truth <= high;
  }).filter(Boolean);
  expect(covered.length / 2000).toBeGreaterThan(0.92);
  expect(covered.length / 2000).toBeLessThanOrEqual(most);
});
