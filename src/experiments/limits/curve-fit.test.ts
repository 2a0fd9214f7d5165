import { expect, test } from 'vitest';
import {
  AXES,
  flat,
  gridTokens,
  SHAPES,
  simulateGrid,
  simulateModel,
  simulateSearch,
} from '../../../tests/support/simulated-curves.ts';
import { KEPT_SHARE } from '../../core/analysis/statistics/length-bootstrap.ts';
import { meanOf } from '../../core/lists.ts';
import { randomFrom } from '../../core/tasks/random.ts';
import { CurveFit } from './curve-fit.ts';

const LEVELS = [1, 2, 4, 8, 16, 32];

function fitted(rightOf100: number[], chance: number, times = 1) {
  const fit = new CurveFit(LEVELS);
  for (let trial = 0; trial < 100 * times; trial++) {
    rightOf100.forEach((right, level) => fit.observe(level, chance, trial % 100 < right));
  }
  return fit.estimate();
}

test('with no trials it cannot tell, and the interval is nearly the whole range', () => {
  const found = new CurveFit(LEVELS).estimate();
  expect(found).toMatchObject({ status: 'uncertain', works: false, high: 32 });
  expect(found.low).toBeLessThan(1.2);
});

test('the point is where the lead over chance keeps the share of an effective length', () => {
  // The lead starts at 60 points, and is 51 at 8.
  const { status, low, high } = fitted([80, 80, 78, 20 + 60 * KEPT_SHARE, 50, 30], 0.2, 3);
  expect(status).toBe('measured');
  expect(low).toBeLessThan(8);
  expect(high).toBeGreaterThan(8);
  expect(high / low).toBeLessThan(2.5);
});

test("the same accuracy works or does not, by the samples' chance", () => {
  expect(fitted(Array(6).fill(50), 0.5).status).toBe('none');
  expect(fitted(Array(6).fill(50), 0).works).toBe(true);
});

test('a cliff may be anywhere between the two levels around it', () => {
  const { low, high } = fitted([100, 100, 100, 20, 20, 20], 0.2);
  expect(low).toBeLessThan(4.2);
  expect(high).toBeGreaterThan(7.5);
  expect(high).toBeLessThanOrEqual(8);
});

test('it says that a guesser never works and a perfect model never breaks, and finds no break in a flat one', () => {
  for (let seed = 0; seed < 5; seed++) {
    const statusOf = (lead: number) =>
      simulateSearch(flat(lead), AXES.steps, 100_000, randomFrom(`${seed}`)).status;
    expect(statusOf(0)).toBe('none');
    expect(statusOf(1)).toBe('at_least');
    expect(['uncertain', 'at_least']).toContain(statusOf(0.7));
  }
});

test("a quarter of a grid's tokens give about its error, and intervals that hold the truth", () => {
  const axis = AXES.length;
  const pairs = Object.entries(SHAPES).flatMap(([name, shape]) =>
    Array.from({ length: 8 }, (_, index) => {
      const random = randomFrom(`${name} ${index}`);
      const model = simulateModel(shape, axis, random);
      const search = simulateSearch(model, axis, gridTokens(axis, 20) / 4, random);
      return { search, grid: simulateGrid(model, axis, 20, random) };
    }),
  );
  const error = (way: 'grid' | 'search') => meanOf(pairs, (pair) => pair[way].error)!;
  // So few searches measure the ratio to about 15%.
  expect(error('search') / error('grid')).toBeLessThan(1.15);
  expect(meanOf(pairs, ({ search }) => Number(search.covers))).toBeGreaterThan(0.89);
}, 300_000);
