import { describe, expect, test } from 'vitest';
import { makeCellTrials } from '../../../tests/support/trials.ts';
import { randomFrom } from '../../core/tasks/random.ts';
import { conclude } from './conclusion.ts';
import { findStory, STORIES } from './stories.ts';

/** Takes a string of outcomes for each arm, as `makeCellTrials` spells them. Chance is 20%. */
function closing(id, ...outcomes) {
  const story = findStory(id);
  const trials = outcomes.flatMap((letters, arm) =>
    makeCellTrials(story.arms[arm].cell, letters).map((trial, round) => ({ ...trial, arm, round })),
  );
  return conclude(story, trials);
}

const score = (right, of = 20) => 'c'.repeat(right).padEnd(of, 'w');

describe('a clear gap', () => {
  test('is given with its counts and interval, and with the bars that a guesser would match', () => {
    expect(closing('levels', score(20), score(12), score(5), score(4))).toMatchInlineSnapshot(`
      {
        "detail": "It got 20 of 20 on “Nothing changes” and 4 of 20 on “Swapping”: a gap of 80 points (95% interval +51 to +92), more than luck explains. It was not clearly above guessing on “Adding up” and “Swapping”.",
        "headline": "It finds a value that stays put more often than one that moves.",
        "kind": "gap",
      }
    `);
  });

  test.each([
    ['levels', [4, 4, 4, 20], 'better on swaps'],
    ['formats', [6, 15, 20, 15, 15], 'wording changed'],
    ['recall', [20, 3, 0], 'better at finding a fact'],
    ['recall', [2, 18, 3], 'Against the rule'],
    ['middle', [20, 5, 19], 'It was lost in the middle'],
    ['middle', [6, 5, 19], 'better at the end than in the middle'],
    ['middle', [5, 20, 6], 'better in the middle than at the start'],
    ['more-data', [20, 15, 8], 'predictions worse'],
    ['more-data', [8, 15, 20], 'predictions better'],
    ['thinking', [20, 0, 5, 20], 'worse than none'],
    ['thinking', [2, 0, 5, 20], 'needed room'],
    ['thinking', [2, 20, 20, 20], 'better than none'],
    ['thinking', [20, 20, 20, 3], 'worse with more room'],
  ])('in %s with %j reads “%s”', (id, scores, words) => {
    expect(closing(id, ...scores.map((right) => score(right))).headline).toContain(words);
  });

  test('counts the replies that were cut off', () => {
    const { detail } = closing('thinking', score(8, 8), 'bbbbbbbb', 'bbbbbwcc', score(7, 8));
    expect(detail).toContain('Cut off before an answer: 8 of 8 on “A moment” and 5 of 8 on “A while”.');
  });
});

describe.each(STORIES)('$id', ({ id, arms }) => {
  const everywhere = (letters) => closing(id, ...arms.map(() => letters));

  test('says so when the model does well, and what could still hide', () => {
    expect(everywhere(score(20))).toMatchObject({
      kind: 'well',
      detail: expect.stringContaining('as low as 84%'),
    });
  });

  test('says so when the model is at chance', () => expect(everywhere(score(4)).kind).toBe('chance'));

  test('claims nothing from two rounds', () => {
    expect(everywhere('ww').kind).toBe('too_few');
    expect(everywhere('cc').kind).toBe('too_few');
    expect(closing(id, 'cc', ...arms.slice(1).map(() => 'ww')).kind).toBe('too_few');
  });

  test('holds no missing trial for or against the model', () => {
    expect(everywhere('elel')).toMatchObject({
      kind: 'incomplete',
      detail: expect.stringMatching(/^No trial/),
    });
    expect(closing(id, score(20), ...arms.slice(1).map(() => 'l'.repeat(20))).kind).toBe('incomplete');
    const { kind, detail } = closing(
      id,
      score(20),
      ...arms.slice(1).map(() => 'c'.repeat(10).padEnd(20, 'e')),
    );
    expect(kind).toBe('incomplete');
    expect(detail).toContain(`${10 * (arms.length - 1)} trials are missing`);
  });
});

test('a gap is found in under 5% of the runs of a model that has none', () => {
  const random = randomFrom('no gap');
  const draw = () => Array.from({ length: 24 }, () => (random.fraction() < 0.6 ? 'c' : 'w')).join('');
  const runs = STORIES.flatMap(({ id, arms }) =>
    Array.from({ length: 50 }, () => closing(id, ...arms.map(draw))),
  );
  expect(runs.filter(({ kind }) => kind === 'gap').length / runs.length).toBeLessThan(0.05);
});

test('a gap that would pass alone does not pass as the widest of ten', () => {
  const { kind, detail } = closing('formats', ...[20, 14, 17, 17, 17].map((right) => score(right)));
  expect(kind).toBe('too_few');
  expect(detail).toContain('the widest of 10 gaps');
});

test('bars are level only once the interval is narrow', () => {
  expect(closing('more-data', score(14), score(14), score(14)).kind).toBe('too_few');
  expect(closing('more-data', score(70, 100), score(70, 100), score(70, 100)).kind).toBe('level');
});

test('a model that guesses and then errs shows no gap', () => {
  expect(closing('levels', score(12, 60), score(0, 60), score(0, 60), score(0, 60)).kind).toBe('chance');
});

test('with no clear gap, it says what was seen and claims no effect', () => {
  expect(closing('formats', ...[22, 22, 20, 24, 18].map((right) => score(right, 30))).headline).toBe(
    'It beat guessing everywhere, at 60% to 80%, with no clear effect of the wording.',
  );
  expect(closing('middle', score(4, 12), score(6, 12), score(8, 12)).headline).toBe(
    "It got 33% to 67% right, with no clear effect of the answer's place.",
  );
  expect(closing('more-data', 'cww', 'wcw', 'www').headline).toBe(
    'It got 2 of 9 right, and guessing would get about 2.',
  );
});
