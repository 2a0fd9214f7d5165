import { expect, it } from 'vitest';
import { makeCellTrials } from '../../../../tests/support/trials.ts';
import { logprobShift } from './logprob-shift.ts';

const pairsOf = (shifts, cell = 'recall/config@1') =>
  makeCellTrials(cell, 'c'.repeat(shifts.length)).map((trial, place) => [
    { ...trial, logprobs: { 7: -1 } },
    { ...trial, logprobs: shifts[place] === null ? {} : { 7: shifts[place] - 1 } },
  ]);

it("gives Student's interval of the mean shift", () => {
  // SciPy: ttest_1samp([-0.1, -0.3, -0.2, -0.4], 0).confidence_interval()
  expect(logprobShift(pairsOf([-0.1, -0.3, -0.2, -0.4]))).toEqual({
    value: expect.closeTo(-0.25),
    low: expect.closeTo(-0.45543, 4),
    high: expect.closeTo(-0.04457, 4),
    pairs: 4,
    differs: true,
  });
  expect(logprobShift(pairsOf([0, 0, 0])).differs).toBe(false);
});

it('counts the questions on a context once, and an answer outside the top tokens as the floor', () => {
  expect(logprobShift(pairsOf(Array(8).fill(null), 'recall/config@1:questions=4'))).toMatchObject({
    value: -6,
    low: null,
    differs: false,
  });
  expect(logprobShift(makeCellTrials('recall/config@1', 'c').map((trial) => [trial, trial]))).toBeNull();
});
