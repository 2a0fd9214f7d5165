import { expect, it } from 'vitest';
import { makeCellTrials, makeTrial } from '../../../tests/support/trials.ts';
import { accuracyByFact } from './by-fact.ts';

it('keeps small values apart and bins the rest by doubling', () => {
  const depths = [64000, 0, 4, 5, 8, 9, 16, 17];
  const trials = makeCellTrials('ladder/soluble@1', 'wcccwlwn').map((trial, i) => ({
    ...trial,
    sample: { ...trial.sample, depth: depths[i] },
  }));
  const [{ points }] = accuracyByFact(trials, 'depth');
  expect(
    points.map(({ from, to, correct, scored, trials }) => [from, to, correct, scored, trials.length]),
  ).toEqual([
    [0, 0, 1, 1, 1],
    [4, 4, 1, 1, 1],
    [5, 8, 1, 2, 2],
    [9, 16, 0, 1, 2],
    [17, 32, 0, 1, 1],
    [32769, 65536, 0, 1, 1],
  ]);
});

it('has a curve for each task and mode that knows the fact', () => {
  const sample = { sensitivity: 2 };
  const trials = [
    makeTrial({ sample, mode: 'reasoning' }),
    makeTrial({ sample }),
    ...makeCellTrials('tracking/new@1', 'c', { sample }),
    ...makeCellTrials('recall/new@1', 'c', { sample: { depth: 1 } }),
  ];
  expect(accuracyByFact(trials, 'sensitivity').map(({ task, mode }) => `${task} ${mode}`)).toEqual([
    'ladder/soluble direct',
    'ladder/soluble reasoning',
    'tracking/new direct',
  ]);
});
