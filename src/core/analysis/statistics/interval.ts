import { sumOf } from '../../lists.ts';
import { studentT, Z } from './distributions.ts';

export interface Interval {
  low: number;
  high: number;
}

/** Observations that are not independent of each other: how many, their sum, and the sum of their squares. */
export interface Cluster {
  size: number;
  sum: number;
  squares: number;
}

/** For a share near 0 or 1 this is about ten sightings of the rarer outcome. */
const TRUSTED_SPREAD = 10;
export const TRUSTED_CLUSTERS = 10;

/** The 95% score interval of a share (Wilson 1927). `count` need not be whole. */
export function wilson(share: number, count: number): Interval {
  const pull = Z ** 2 / count;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { low: share === 0 ? 0 : centre - reach, high: share === 1 ? 1 : centre + reach };
}

/**
 * How many independent observations the clusters are worth: their number over the design effect, less an
 * allowance for having estimated it from few clusters (Korn and Graubard 1998). It is never more than
 * there are, and never less than if each cluster always agreed with itself.
 */
export function effectiveCount(clusters: readonly Cluster[]): number {
  const count = sumOf(clusters, ({ size }) => size);
  if (count === clusters.length) return count;
  const least = count ** 2 / sumOf(clusters, ({ size }) => size ** 2);
  const mean = sumOf(clusters, ({ sum }) => sum) / count;
  const spread = sumOf(clusters, ({ squares }) => squares) - count * mean ** 2;
  if (clusters.length === 1 || spread <= 0) return least;

  const between = sumOf(clusters, ({ size, sum }) => (sum - size * mean) ** 2);
  const designEffect = (between * clusters.length) / (clusters.length - 1) / ((spread * count) / (count - 1));
  const allowance = (studentT(count - 1) / studentT(clusters.length - 1)) ** 2;
  const estimate = Math.max(least, (count / Math.max(1, designEffect)) * allowance);
  // A few misses or clusters cannot show whether misses come in bunches, so lean to the worst case.
  const trust = Math.min(1, spread / TRUSTED_SPREAD, clusters.length / TRUSTED_CLUSTERS);
  return 1 / (trust / estimate + (1 - trust) / least);
}
