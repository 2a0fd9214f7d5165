import { expect, it } from 'vitest';
import { makeCellTrials } from '../../../tests/support/trials.ts';
import { diagnosisShares } from './diagnoses.ts';

const wrong = (task, count, kind, luck) =>
  makeCellTrials(`${task}@1`, 'w'.repeat(count), { diagnosis: { kind, detail: '' }, luck });

it('sets each share of the wrong answers beside what luck would give', () => {
  const stale = wrong('tracking/a', 7, 'stale', { stale: 0.5, unexplained: 0.5 });
  const others = wrong('tracking/b', 3, 'unexplained', { from_padding: 0.2, unexplained: 0.8 });
  const { wrong: count, kinds } = diagnosisShares([
    ...others,
    ...stale,
    ...makeCellTrials('tracking/c@1', 'cnble'),
  ]);
  expect(count).toBe(10);
  expect(kinds).toMatchObject([
    { kind: 'stale', count: 7, share: 0.7, low: expect.closeTo(0.39677815, 7), luck: 0.35, trials: stale },
    { kind: 'unexplained', count: 3, luck: expect.closeTo(0.59) },
    { kind: 'from_padding', count: 0, share: 0, luck: expect.closeTo(0.06), trials: [] },
  ]);
});

it('does not call unknown luck zero', () => {
  expect(diagnosisShares(wrong('recall/a', 2, 'constructor', {})).kinds).toMatchObject([
    { count: 2, luck: null },
  ]);
});

it('is empty when nothing is wrong', () => {
  expect(diagnosisShares(makeCellTrials('recall/a@1', 'cc'))).toEqual({ wrong: 0, kinds: [] });
});
