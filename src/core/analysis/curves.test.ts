import { expect, it } from 'vitest';
import { makeCellTrials } from '../../../tests/support/trials.ts';
import { summarizeCells } from './cells.ts';
import { curvesByDifficulty, curvesByLength } from './curves.ts';

const cellsOf = (keys, overrides = {}) =>
  summarizeCells(keys.flatMap((key) => makeCellTrials(key, 'cw', overrides)));
const atLengths = (...variants) => variants.flatMap((key) => [`${key}:tokens=2048`, `${key}:tokens=512`]);
const shape = (panels) =>
  panels.map(({ task, axis, series }) => [
    task,
    axis,
    ...series.map(({ label, points }) => `${label}: ${points.map(({ x }) => x)}`),
  ]);

it('draws against difficulty, the default included, and labels by what differs', () => {
  const cells = cellsOf([
    'ladder/soluble@1',
    'ladder/soluble@1:steps=2',
    'ladder/soluble@1:format=story:steps=2:tokens=1024',
    'ladder/soluble@1:format=story:steps=64:tokens=1024',
    'ladder/soluble@1:format=story:steps=fill:tokens=1024',
    'ladder/soluble@1:steps=2:variables=3',
    'ladder/aperiodic@1:steps=2',
    'ladder/unknown@1:steps=2',
    'ladder/unknown@1:steps=4',
  ]);
  expect(shape(curvesByDifficulty(cells))).toEqual([
    ['ladder/soluble', 'steps', 'code, no padding: 2,16', 'story, 1K tokens: 2,64'],
  ]);
});

it('draws against length, keeping modes, settings and versions apart', () => {
  const cells = [
    ...cellsOf([...atLengths('ladder/soluble@1'), 'ladder/soluble@1']),
    ...cellsOf(atLengths('ladder/soluble@1:steps=4'), { mode: 'reasoning' }),
    ...cellsOf(atLengths('future/task@1', 'future/task@2:size=3')),
  ];
  expect(shape(curvesByLength(cells))).toEqual([
    ['ladder/soluble', 'tokens', 'direct, steps=16: 512,2048', 'reasoning, steps=4: 512,2048'],
    ['future/task', 'tokens', 'version 1, default size: 512,2048', 'version 2, size=3: 512,2048'],
  ]);
});

it('gives each measure a panel of its own', () => {
  const cells = [
    ...cellsOf(atLengths('pattern/new@1')),
    ...cellsOf(atLengths('pattern/new@1:ask=probability'), {
      sample: { kind: 'probability', target: '0.9' },
    }),
  ];
  expect(curvesByLength(cells).map(({ measure, series }) => [measure, series[0].label])).toEqual([
    ['accuracy', 'direct'],
    ['skill', 'direct'],
  ]);
});

it('keeps a length that could not be run as a point with no value', () => {
  const trials = [
    ...makeCellTrials('recall/new@1:tokens=512', 'cc'),
    ...makeCellTrials('recall/new@1:tokens=1024', 'll'),
  ];
  const [{ series }] = curvesByLength(summarizeCells(trials));
  expect(series[0].points.map(({ cell }) => cell.value)).toEqual([1, null]);
});
