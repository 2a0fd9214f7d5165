import { expect, it } from 'vitest';
import { makeCellTrials, makeTrial } from '../../../../tests/support/trials.ts';
import { thinkingEffect } from './thinking.ts';

const both = (task, direct, reasoning, overrides = {}) => [
  ...makeCellTrials(`${task}@1`, direct, overrides),
  ...makeCellTrials(`${task}@1`, reasoning, {
    mode: 'reasoning',
    usage: { ...makeTrial().usage, replyTokens: 300 },
    ...overrides,
  }),
];

it('pairs the modes, and says how much of the loss is the budget', () => {
  const rows = thinkingEffect(both('tracking/a', 'cccwwccc', 'bwccbcl'));
  expect(rows).toMatchObject([
    {
      group: 'tracking',
      comparison: { pairs: 6, onlyA: 1, onlyB: 2, missing: 1, difference: null, least: -2 / 7, most: -1 / 7 },
      direct: { scored: 7, correct: 5 },
      reasoning: { scored: 6, correct: 3 },
      directTokens: 2,
      reasoningTokens: 300,
      lost: 2,
      lostToBudget: 1,
      leftOut: 0,
    },
  ]);
  expect(rows[0].flipped.map(({ id }) => id.at(-1)).join('')).toBe('001133');
});

it('keeps the ladder apart, and adds up several rows without the probabilities', () => {
  const rows = thinkingEffect([
    ...both('tracking/a', 'c', 'w'),
    ...both('ladder/soluble', 'cc', 'cc'),
    ...both('pattern/a', 'w', 'c', { sample: { kind: 'probability' } }),
  ]);
  expect(rows.map(({ group, comparison, leftOut }) => [group, comparison.pairs, leftOut])).toEqual([
    ['ladder', 2, 0],
    ['tracking', 1, 0],
    ['all', 3, 1],
  ]);
});

it('is empty for a run in one mode', () => {
  expect(thinkingEffect(makeCellTrials('recall/a@1', 'cw'))).toEqual([]);
});
