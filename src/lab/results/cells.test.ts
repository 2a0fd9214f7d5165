import { expect, test } from 'vitest';
import { DEFAULT_BUDGET } from '../record.ts';
import { trainingCells } from './cells.ts';
import { verdictOf } from './verdict.ts';

/** From the training length on. */
const scoresOf = (...values) =>
  values.map((accuracy, at) => ({ length: 64 * 2 ** at, accuracy, sequences: 16 }));
const trained = (seed, scores, other = {}) => ({
  recipe: { ...DEFAULT_BUDGET, problem: 'swaps', arch: 'hybrid', seed, ...other },
  scores,
});

test.each([
  [[0.89, 1, 1, 1], 'did-not-fit', 0, false],
  [[1, 0.5, 1, 1], 'did-not-generalise', 64, false],
  [[1, 1, 1, 0.89], 'did-not-generalise', 256, false],
  [[1, 1, 1, 0.9, 0.2], 'generalised', 512, false],
  [[1, 1, 1, 1, 1], 'generalised', 1024, true],
])('%j is %s', (values, kind, holdsTo, isOpen) => {
  expect(verdictOf(scoresOf(...values), 64)).toEqual({ kind, holdsTo, isOpen });
});

test('a cell is the median of one budget, at the lengths that all its seeds share', () => {
  const all = [
    trained(2, scoresOf(1, 1, 1, 0.95, 0.9)),
    trained(0, scoresOf(0.3, 0.2, 0.2, 0.2)),
    trained(1, scoresOf(1, 1, 1, 1)),
    trained(3, scoresOf(0, 0, 0, 0), { updates: 10 }),
  ];
  const [cell, ...others] = trainingCells(all, DEFAULT_BUDGET);
  expect(others).toEqual([]);
  expect(cell.spread.at(-1)).toEqual({
    length: 512,
    accuracy: 0.95,
    low: 0.2,
    high: 1,
    seeds: 3,
    sequences: 16,
  });
  expect(cell).toMatchObject({ verdict: { kind: 'generalised' }, agreeing: 2 });
  expect(trainingCells(all.slice(1), DEFAULT_BUDGET)[0].spread.at(-1).accuracy).toBeCloseTo(0.6);
});
