import { expect, it } from 'vitest';
import { randomFrom } from '../random.ts';
import { distinct, freshNames } from './draws.ts';

it('uses every combination once, and then numbers them', () => {
  const next = freshNames(randomFrom('names'), [[...'abcdefg'], [...'hijklmnopqrstu'], [...'vw']], (words) =>
    words.join(''),
  );
  const names = Array.from({ length: 1000 }, next);
  expect(new Set(names).size).toBe(1000);
  expect(names.findIndex((name) => name.length > 3)).toBe(7 * 14 * 2);
});

it('draws until enough values differ', () => {
  const draws = ['ab', 'ac', 'ba', 'bb', 'ca', 'da'];
  const initials = distinct(
    3,
    () => draws.shift()!,
    (word) => word[0],
  ).map((word) => word[0]);
  expect(initials).toEqual(['a', 'b', 'c']);
});
