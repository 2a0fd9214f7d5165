import { describe, expect, it } from 'vitest';
import { streamsFor } from '../random.ts';
import { luredAnswer, staleAnswer, strayAnswer } from './diagnose.ts';
import { writeHistory } from './history.ts';
import { ledgerDiagnosis } from './ledger-diagnosis.ts';

function historyOf(story) {
  const another = () => ({ asked: '', target: '', entries: [{ text: 'Elsewhere, Zeta-2 pays $70.' }] });
  const request = { settings: {}, tokens: 256, random: streamsFor('test', 0, 0) };
  const history = writeHistory(request, {
    intro: 'Intro.',
    question: 'Who?',
    answerForm: 'it',
    stories: [story],
    another,
  });
  const shown = (diagnosis) =>
    diagnosis && [diagnosis.kind, diagnosis.step, diagnosis.span && history.context.slice(...diagnosis.span)];
  return { history, shown };
}

describe('a wrong name', () => {
  const { history, shown } = historyOf({
    asked: 'it',
    target: 'Gamma',
    entries: [
      { text: 'Alpha has it.', value: 'Alpha' },
      { text: 'Alpha sells it to Beta.', value: 'Beta' },
      { text: 'Alpha becomes Delta.', lure: 'Delta' },
      { text: 'Beta splits into Gamma and Kappa.', value: 'Gamma', lure: 'Kappa' },
    ],
  });

  it('is stale at the step that changed it', () => {
    expect(shown(staleAnswer(history, 'Alpha'))).toEqual(['lost_state', 1, 'Alpha sells it to Beta.']);
    expect(shown(staleAnswer(history, 'Beta'))).toEqual([
      'lost_state',
      2,
      'Beta splits into Gamma and Kappa.',
    ]);
    expect(staleAnswer(history, 'Delta')).toBeUndefined();
  });

  it('may follow a line that does not count, or the wrong part of one that does', () => {
    expect(shown(luredAnswer(history, 'Delta'))).toEqual(['wrong_transformation', 1, 'Alpha becomes Delta.']);
    expect(luredAnswer(history, 'Kappa')).toMatchObject({
      step: 2,
      detail: expect.stringContaining('wrong part'),
    });
  });

  it('is found elsewhere only as a whole name, and not in the intro', () => {
    expect(shown(strayAnswer(history, 'Zeta-2'))).toEqual(['not_found', undefined, 'Zeta-2']);
    for (const answer of ['Zeta', 'Intro', '']) expect(strayAnswer(history, answer).kind).toBe('unexplained');
  });
});

describe('a wrong balance', () => {
  const story = {
    asked: 'b',
    target: '1110',
    entries: [
      { text: 'a opens with $300.', value: '300' },
      { text: 'a gets $40.', value: '340', change: 40 },
      { text: 'b opens with $800.', supports: true },
      { text: 'a merges into b.', value: '1140', brought: 340 },
      { text: 'b pays $30.', value: '1110', change: -30 },
    ],
  };
  const { history, shown } = historyOf(story);

  it.each([
    ['800', 'lost_state', 2, 'a merges into b.'],
    ['1140', 'lost_state', 3, 'b pays $30.'],
    ['1070', 'lost_state', 1, 'a gets $40.'],
    ['770', 'lost_state', 2, 'a merges into b.'],
    ['1170', 'wrong_transformation', 3, 'b pays $30.'],
    ['310', 'wrong_transformation', 2, 'a merges into b.'],
    ['40', 'wrong_transformation', 1, 'a gets $40.'],
    ['70', 'not_found', undefined, '$70'],
    ['7', 'unexplained', undefined, undefined],
  ])('of %s is %s', (answer, ...expected) => {
    expect(shown(ledgerDiagnosis(story, history, answer))).toEqual(expected);
  });
});
