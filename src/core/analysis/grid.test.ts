import { expect, it } from 'vitest';
import { makeCellTrials } from '../../../tests/support/trials.ts';
import { levelFormatGrid } from './grid.ts';

const trialsOf = (cells, overrides = {}) =>
  Object.entries(cells).flatMap(([key, outcomes]) => makeCellTrials(`ladder/${key}`, outcomes, overrides));

it('compares only the traces that every box was given', () => {
  const grids = levelFormatGrid([
    ...trialsOf({
      'soluble@1:format=story': 'wcw',
      'soluble@1': 'cwcc',
      'aperiodic@1:format=story': 'cwwc',
      'aperiodic@1': 'cecc',
      'aperiodic@1:steps=2': 'cc',
      'general-finite@1': 'www',
    }),
    ...trialsOf({ 'soluble@1': 'cc' }, { mode: 'reasoning' }),
    ...makeCellTrials('recall/new@1:format=story', 'cc'),
  ]);
  expect(grids).toMatchObject([
    {
      mode: 'direct',
      levels: ['aperiodic', 'soluble'],
      formats: ['code', 'story'],
      samplesEach: 3,
      leftOut: 8,
    },
  ]);
  expect(
    grids[0].boxes.map(({ level, format, accuracy, trials }) => [level, format, accuracy, trials.length]),
  ).toEqual([
    ['aperiodic', 'code', null, 3],
    ['aperiodic', 'story', 1 / 3, 3],
    ['soluble', 'code', 2 / 3, 3],
    ['soluble', 'story', 1 / 3, 3],
  ]);
});

it('does not pair traces of different lengths or settings', () => {
  const trials = trialsOf({
    'soluble@1': 'c',
    'soluble@1:format=cups:tokens=512': 'c',
    'soluble@1:format=cups:steps=2': 'c',
  });
  expect(levelFormatGrid(trials)).toMatchObject([
    { samplesEach: 0, leftOut: 3, boxes: [{ accuracy: null }, { accuracy: null }] },
  ]);
});

it('has no grid for one format, or for steps=fill', () => {
  expect(levelFormatGrid(trialsOf({ 'soluble@1': 'c', 'aperiodic@1': 'c' }))).toEqual([]);
  const filled = trialsOf({
    'soluble@1:steps=fill:tokens=512': 'c',
    'soluble@1:format=cups:steps=fill:tokens=512': 'c',
  });
  expect(levelFormatGrid(filled)).toEqual([]);
});
