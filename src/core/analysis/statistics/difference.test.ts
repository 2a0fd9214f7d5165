import { expect, it } from 'vitest';
import { tango } from './difference.ts';

// The score statistic inverted by scipy.optimize, with the constrained likelihood maximised numerically.
it.each([
  [12, 2, 50, 0.061112, 0.344709],
  [0, 0, 20, -0.161125, 0.161125],
  [3, 9, 30, -0.411729, 0.028759],
])('gives the interval for %i against %i in %i pairs', (onlyA, onlyB, pairs, low, high) => {
  expect(tango(onlyA / pairs, onlyB / pairs, pairs)).toEqual({
    low: expect.closeTo(low, 5),
    high: expect.closeTo(high, 5),
  });
});
