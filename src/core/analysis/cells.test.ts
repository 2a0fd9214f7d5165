import { expect, it } from 'vitest';
import { makeCellTrials } from '../../../tests/support/trials.ts';
import { summarizeCells } from './cells.ts';

it('orders cells by task, settings, length and mode, with a default in its place and unknown tasks last', () => {
  const keys = [
    'ladder/aperiodic@1 direct',
    'ladder/soluble@1:steps=2 direct',
    'ladder/soluble@1:steps=2:tokens=512 direct',
    'ladder/soluble@1:steps=2:tokens=512 reasoning',
    'ladder/soluble@1:steps=2:tokens=1024 direct',
    'ladder/soluble@1 direct',
    'ladder/soluble@1:steps=128 direct',
    'ladder/soluble@1:steps=fill:tokens=512 direct',
    'another/task@3:size=2 direct',
  ];
  const trials = keys
    .toReversed()
    .flatMap((key) => makeCellTrials(key.split(' ')[0], 'cw', { mode: key.split(' ')[1] }));
  expect(summarizeCells(trials).map(({ key }) => key)).toEqual(keys);
});

it('sets accuracy beside chance, and the ideal observer on the scored samples', () => {
  const trials = makeCellTrials('pattern/events@1:tokens=512', 'cwwl', { sample: { ideal: '7' } });
  trials[2].sample.ideal = trials[3].sample.ideal = '8';
  const [summary] = summarizeCells(trials);
  expect(summary).toMatchObject({
    trials,
    measure: 'accuracy',
    value: null,
    least: 0.25,
    most: 0.5,
    ideal: 2 / 3,
    missing: 1,
  });
  expect([summary.valueLow, summary.valueHigh, summary.baseline]).toEqual([
    summary.low,
    summary.high,
    summary.chance,
  ]);
});

it('measures a probability by skill, even at a length that was never generated', () => {
  const sample = { kind: 'probability', target: '0.9', prior: 0.5 };
  expect(
    summarizeCells([
      ...makeCellTrials('pattern/new@1:tokens=512', 'ww', { sample, answer: '0.7' }),
      ...makeCellTrials('pattern/new@1:tokens=65536', 'll', { sample: null }),
    ]),
  ).toMatchObject([
    { measure: 'skill', value: expect.closeTo(0.75), baseline: 0, ideal: null },
    { measure: 'skill', value: null, missing: 2 },
  ]);
});
