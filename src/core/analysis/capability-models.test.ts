import { expect, it } from 'vitest';
import { makeCellTrials, makeRun } from '../../../tests/support/trials.ts';
import { capabilitiesByModel } from './capability-models.ts';

const record = (name, cells, overrides = {}, run = {}) => ({
  run: makeRun({ model: { ...makeRun().model, id: name, name }, ...run }),
  trials: Object.entries(cells).flatMap(([task, outcomes]) =>
    makeCellTrials(`${task}@1:tokens=1024`, outcomes, overrides),
  ),
});

it('compares models on the cells that all were given, with a range where one could not read them', () => {
  const [comparison] = capabilitiesByModel([
    record('B', {
      'recall/a': 'cc',
      'recall/b': 'ww',
      'tracking/a': 'cw',
      'pattern/a': 'cc',
      'ladder/soluble': 'c',
    }),
    record('A', { 'recall/a': 'cw', 'recall/b': 'll', 'tracking/a': 'ww', 'ladder/soluble': 'c' }),
  ]);
  expect(comparison).toMatchObject({
    cells: 3,
    notes: [expect.stringContaining('1 cell')],
    models: [
      {
        model: { id: 'A' },
        recall: { accuracy: null, least: 0.25, most: 0.75 },
        tracking: { accuracy: 0 },
        pattern: null,
      },
      { model: { id: 'B' }, recall: { accuracy: 0.5 }, tracking: { accuracy: 0.5 }, pattern: null },
    ],
  });
});

it('counts a repeated sample once, by its newest scored trial', () => {
  const newer = record('A', { 'recall/a': 'cec' }, { endedAt: '2026-06-01T00:00:00.000Z' });
  const older = record('A', { 'recall/a': 'wc' });
  for (const records of [
    [newer, older],
    [older, newer],
  ]) {
    expect(capabilitiesByModel(records)[0].models).toMatchObject([
      { recall: { scored: 3, correct: 3, missing: 0 } },
    ]);
  }
});

it('names a model that shares too little, and still compares the rest', () => {
  const full = { 'recall/a': 'c', 'tracking/a': 'w' };
  const [{ models, notes }] = capabilitiesByModel([
    record('Odd', { 'recall/a': 'c', 'recall/z': 'c', 'recall/y': 'c' }),
    record('A', full),
    record('B', full),
  ]);
  expect(models.map(({ model }) => model.id)).toEqual(['A', 'B']);
  expect(notes).toEqual([expect.stringContaining('Odd')]);
});

it('warns of uneven cells and of different budgets', () => {
  const reasoning = { mode: 'reasoning' };
  expect(
    capabilitiesByModel([
      record('A', { 'recall/a': 'cccc', 'recall/b': 'w' }, reasoning, { modes: ['reasoning'] }),
      record('B', { 'recall/a': 'c', 'recall/b': 'w' }, reasoning, { modes: ['reasoning'], budget: 64 }),
    ]),
  ).toMatchObject([
    { mode: 'reasoning', notes: [expect.stringContaining('for A.'), expect.stringContaining('64 and 1024')] },
  ]);
});

it('is empty with no recall', () => {
  expect(capabilitiesByModel([record('A', { 'tracking/a': 'c' })])).toEqual([]);
});
