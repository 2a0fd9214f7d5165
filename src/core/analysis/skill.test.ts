import { expect, it } from 'vitest';
import { makeTrial } from '../../../tests/support/trials.ts';
import { randomFrom } from '../tasks/random.ts';
import { idealSkill, skillOf } from './skill.ts';

const trialsOf = (rows) =>
  rows.map(([truth, reply, ideal], index) =>
    makeTrial({
      id: `pattern/market@1:seed=0:index=${index}`,
      outcome: reply === null ? 'no_answer' : 'wrong',
      answer: reply === null ? null : String(reply),
      sample: { kind: 'probability', target: String(truth), prior: 0.5, ideal },
    }),
  );

it('is 1 for the truth, 0 for the prior and negative for worse', () => {
  const values = [0.9, 0.5, 0.1].map((reply) => skillOf(trialsOf([[0.9, reply]])).value);
  expect(values).toEqual([1, 0, expect.closeTo(-3)]);
});

it('divides sums, takes an unreadable reply for the prior, and bounds what is missing', () => {
  const trials = trialsOf([
    [0.9, 0.8, '0.9'],
    [0.3, null, '0.4'],
    [0.6, 70, '0.6'],
  ]);
  expect(skillOf(trials)).toMatchObject({ value: expect.closeTo(1 - 0.06 / 0.21, 9), low: null, high: null });
  trials.push({ ...trials[0], id: 'pattern/market@1:seed=0:index=9', outcome: 'error' });
  expect(skillOf(trials)).toMatchObject({
    value: null,
    least: expect.closeTo(1 - 0.87 / 0.37, 9),
    most: expect.closeTo(1 - 0.06 / 0.37, 9),
  });
  expect(idealSkill(trials)).toBeCloseTo(1 - 0.01 / 0.21, 9);
});

it('has no value where the prior is the truth, and no ideal where a sample has none', () => {
  expect(skillOf(trialsOf([[0.5, 0.2]])).value).toBeNull();
  expect(
    idealSkill(
      trialsOf([
        [0.9, 0.2, '0.9'],
        [0.9, 0.2],
      ]),
    ),
  ).toBeNull();
});

it.each([0.9, null])('is not certain after a few identical replies of %s', (reply) => {
  const { low, high } = skillOf(trialsOf(Array(8).fill([0.9, reply])));
  expect(high - low).toBeGreaterThan(0.3);
});

it('gives the same interval whatever the order of the trials', () => {
  const random = randomFrom('order');
  const trials = trialsOf(Array.from({ length: 120 }, () => [random.fraction(), random.fraction()]));
  expect(skillOf(random.shuffle(trials))).toEqual(skillOf(trials));
});

const { fraction } = randomFrom('skill coverage');
// The truth is uniform on 0.1 to 0.9, so the prior's mean squared error is 0.64 / 12.
const noisy = (truth) => truth + (fraction() - 0.5) * 0.2;
it.each([
  { model: 'guessing', count: 20, reply: fraction, skill: 1 - 1.64 / 0.64 },
  { model: 'guessing', count: 8, reply: fraction, skill: 1 - 1.64 / 0.64 },
  { model: 'noisy', count: 80, reply: noisy, skill: 1 - 0.04 / 0.64 },
  {
    model: 'blundering',
    count: 20,
    reply: (truth) => (fraction() < 0.15 ? fraction() : noisy(truth)),
    skill: 1 - (0.15 * 1.64 + 0.85 * 0.04) / 0.64,
  },
])('covers the skill of a $model model at $count samples', ({ count, reply, skill }) => {
  const covered = Array.from({ length: 500 }, () => {
    const truths = Array.from({ length: count }, () => 0.1 + 0.8 * fraction());
    const { low, high } = skillOf(trialsOf(truths.map((truth) => [truth, reply(truth)])));
    return low <= skill && skill <= high;
  }).filter(Boolean);
  expect(covered.length / 500).toBeGreaterThan(0.91);
  expect(covered.length / 500).toBeLessThan(0.995);
});
