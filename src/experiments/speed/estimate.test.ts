import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, it } from 'vitest';
import { type Estimate, fitLine, ratioOf, typical } from './estimate.ts';

const TRIES = 10_000;

/** The share of simulated intervals that hold `truth`. */
function coverage(truth: number, simulate: (noise: Noise) => Estimate | null): number {
  const generator = xoroshiro128plus(8);
  const uniform = () => 1 - uniformFloat64(generator);
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const noise = { even: normal, stalls: () => 1 + Math.log(uniform()) };
  const hits = Array.from({ length: TRIES }, () => simulate(noise)!).filter(
    ({ low, high }) => low! <= truth && truth <= high!,
  );
  return hits.length / TRIES;
}

/** Each has mean 0 and deviation 1. `stalls` has a long slow tail, as a busy machine does. */
type Noise = Record<'even' | 'stalls', () => number>;
const repeats = (count: number, speed: number, scatter: number, noise: () => number) =>
  Array.from({ length: count }, () => speed * Math.exp(scatter * noise()));

it.each([
  [5, 'even', 0.965, 0.975],
  [3, 'even', 0.962, 0.972],
  [5, 'stalls', 0.95, 0.965],
] as const)('covers the true score of %i repeats with %s noise', (count, kind, least, most) => {
  const share = coverage(800, (noise) => typical(repeats(count, 800, 0.05, noise[kind])));
  expect(share).toBeGreaterThan(least);
  expect(share).toBeLessThan(most);
});

it.each([
  [5, 0.05, 'even'],
  [5, 0.005, 'even'],
  [3, 0.02, 'even'],
  [5, 0.05, 'stalls'],
] as const)(
  'covers the true ratio to %i repeats that scatter by %f, with %s noise',
  (count, scatter, kind) => {
    const share = coverage(4, (noise) =>
      ratioOf(repeats(5, 800, 0.05, noise[kind]), repeats(count, 200, scatter, noise[kind])),
    );
    expect(share).toBeGreaterThan(0.94);
    expect(share).toBeLessThan(0.985);
  },
);

it('gives no interval for one repeat, and an empty one for no scatter', () => {
  expect([typical([]), ratioOf([], [1])]).toEqual([null, null]);
  expect(typical([1])).toEqual({ value: 1, low: null, high: null });
  expect(ratioOf([1, 1], [1])).toEqual({ value: 1, low: null, high: null });
  expect(ratioOf([1, 1], [1, 1])).toEqual({ value: 1, low: 1, high: 1 });
});

it('fits a line', () => {
  expect(fitLine([0, 1, 5].map((x) => ({ x, y: 3 + 2 * x })))).toEqual({ intercept: 3, slope: 2 });
  expect(fitLine([2, 4].map((y) => ({ x: 1, y })))).toEqual({ intercept: 3, slope: 0 });
});
