import { expect, test } from 'vitest';
import {
  MAX_LOSS,
  simulateChoice,
  simulateEqualSplit,
  usualSetups,
} from '../../../tests/support/simulated-choice.ts';
import { randomFrom } from '../../core/tasks/random.ts';
import { contextsNeeded, lossInterval, statusOf, TAIL, tailFor } from './loss.ts';

const TAILS = { low: TAIL, high: TAIL };
const alike = (count, size, lost) => Array(count).fill({ size, sum: lost, squares: lost });
const status = (clusters, tails = TAILS) => statusOf(lossInterval(clusters, clusters, tails), MAX_LOSS);
const share = (count, holds) =>
  Array.from({ length: count }, (_, run) => holds(run)).filter(Boolean).length / count;

test.each([1, 5, 11])(
  'with %i set-ups, the stated contexts show that one which never differs is as good',
  (candidates) => {
    const needed = contextsNeeded(MAX_LOSS, candidates);
    const tails = { low: TAIL, high: tailFor(candidates) };
    expect(status(alike(needed, 8, 0), tails)).toBe('as_good');
    expect(status(alike(needed - 4, 8, 0), tails)).toBe('undecided');
  },
);

test('nothing is known of no pairs, and missing trials widen the interval on both sides', () => {
  expect(lossInterval([], [], TAILS)).toEqual({ low: -1, high: 1 });
  const { low, high } = lossInterval(alike(200, 4, 2), alike(200, 4, 0), TAILS);
  expect([low < 0, high > 0.5]).toEqual([true, true]);
});

test('looked at again and again, the interval seldom leaves out the true loss', () => {
  const missed = share(100, (run) => {
    const { fraction } = randomFrom(`looks ${run}`);
    const leads = Array.from({ length: 300 }, () => fraction()).map((luck) =>
      luck < 0.15 ? 1 : luck < 0.2 ? -1 : 0,
    );
    const clusters = leads.map((sum) => ({ size: 1, sum, squares: sum ** 2 }));
    return clusters.some((_, look) => {
      const { low, high } =
        look % 10 === 9 ? lossInterval(clusters.slice(0, look), clusters.slice(0, look), TAILS) : {};
      return low > 0.1 || high < 0.1;
    });
  });
  expect(missed).toBeLessThanOrEqual(0.05);
});

test.each([0, 0.5, 1])(
  'of five set-ups just past the margin, one is seldom picked (%d of the loss in whole contexts)',
  (inContexts) => {
    const setups = [0.9, 0.8, 0.7, 0.6, 0.5].map((time) => ({
      loss: MAX_LOSS + 0.005,
      noise: 0,
      inContexts,
      time,
    }));
    expect(
      share(40, (run) => simulateChoice(setups, 5e6, 8, randomFrom(`past ${run}`)).isBad),
    ).toBeLessThanOrEqual(0.05);
  },
);

test('a third of the tokens picks right as often as an equal split', () => {
  const rightPicks = (simulate, tokens, questions) =>
    share(
      40,
      (run) =>
        simulate(usualSetups(randomFrom(`set-ups ${run}`)), tokens, questions, randomFrom(`${run}`)).isRight,
    );
  expect(rightPicks(simulateChoice, 3e6, 8)).toBeGreaterThanOrEqual(rightPicks(simulateEqualSplit, 9e6, 1));
});
