import { expect, it } from 'vitest';
import { randomFrom } from '../random.ts';
import { freshNames } from './story.ts';
import { FIRM_MIDDLES, FIRM_OPENINGS } from './world-words.ts';

it('gives distinct names long after the lists are used up', () => {
  const next = freshNames(
    [
      ['a', 'b'],
      ['c', 'd', 'e'],
      ['f', 'g'],
    ],
    (...parts) => parts.join(''),
  );
  const random = randomFrom('names');
  expect(new Set(Array.from({ length: 1000 }, () => next(random))).size).toBe(1000);
});

it("builds firms' names from parts that cannot spell one name twice", () => {
  expect(new Set(FIRM_OPENINGS.map(({ length }) => length))).toEqual(new Set([3]));
  expect(new Set(FIRM_MIDDLES.map(({ length }) => length))).toEqual(new Set([2]));
});
