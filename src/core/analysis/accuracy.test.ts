import { expect, it } from 'vitest';
import { makeCellTrials, makeTrial } from '../../../tests/support/trials.ts';
import { accuracyOf } from './accuracy.ts';

it('counts no answer and a spent budget against the model', () => {
  expect(accuracyOf(makeCellTrials('recall/config@1', 'cccccccwnb'))).toEqual({
    scored: 10,
    correct: 7,
    missing: 0,
    accuracy: 0.7,
    least: 0.7,
    most: 0.7,
    low: expect.closeTo(0.39677815, 7),
    high: expect.closeTo(0.89220873, 7),
    chance: expect.closeTo(0.2),
    shortcut: expect.closeTo(0.2),
  });
});

it('gives the range that missing trials leave, and a figure only where it is within 5 points', () => {
  const of = (outcomes) => accuracyOf(makeCellTrials('recall/config@1', outcomes));
  expect(of('cccccwwlee')).toMatchObject({ scored: 7, missing: 3, accuracy: null, least: 0.5, most: 0.8 });
  expect(of('cccccwwlee').low).toBe(of('cccccwwwww').low);
  expect(of('cccccwwlee').high).toBe(of('cccccwwccc').high);
  expect(of(`${'c'.repeat(19)}e`)).toMatchObject({ accuracy: 1, least: 0.95 });
  expect(of(`${'c'.repeat(18)}e`).accuracy).toBeNull();
});

it('has no doubt of a sample that could not be made', () => {
  const refused = makeTrial({ outcome: 'error', error: { kind: 'refused', message: '' }, sample: null });
  expect(accuracyOf([makeTrial(), refused])).toMatchObject({ accuracy: 1, least: 1, missing: 1 });
});

it('gives no figure where nothing is scored', () => {
  expect(accuracyOf(makeCellTrials('recall/config@1', 'le', { sample: null }))).toEqual({
    scored: 0,
    correct: 0,
    missing: 2,
    accuracy: null,
    least: null,
    most: null,
    low: null,
    high: null,
    chance: null,
    shortcut: null,
  });
});

it('takes chance from every sample that the range covers', () => {
  const cell = (outcomes, chance) => makeCellTrials('recall/config@1', outcomes, { sample: { chance } });
  expect(accuracyOf([...cell('c', 0.5), ...cell('w', 0.1), ...cell('ll', 1)]).chance).toBeCloseTo(0.65);
});

it('learns nothing new from levels and formats of one trace that always agree', () => {
  const pool = (cells) => accuracyOf(cells.flatMap((cell) => makeCellTrials(cell, 'cccccccwww')));
  const ladder = pool(['ladder/soluble@1', 'ladder/aperiodic@1', 'ladder/soluble@1:format=story']);
  const apart = pool(['recall/config@1', 'recall/newswire@1', 'recall/unknown@9']);
  expect(ladder.low).toBeCloseTo(0.39677815, 7);
  expect(apart.low).toBeGreaterThan(0.52);
});

it('never pools a probability with other kinds', () => {
  const probabilities = makeCellTrials('pattern/market@1', 'wwe', { sample: { kind: 'probability' } });
  expect(accuracyOf([...probabilities, makeTrial()])).toMatchObject({ scored: 1, missing: 0, accuracy: 1 });
  expect(accuracyOf(probabilities)).toMatchObject({ scored: 2, missing: 1 });
});
