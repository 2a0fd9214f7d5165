import { expect, it } from 'vitest';
import { compoundNames, numberedNames } from './names.ts';
import * as words from './words.ts';

it.each([numberedNames(['b', 'c', 'd']), compoundNames(['ash', 'elm', 'oak'], '-')])(
  'never repeats a name',
  (name) => {
    expect(new Set(Array.from({ length: 5000 }, (_, index) => name(index))).size).toBe(5000);
  },
);

it('draws from lists that hold each word once', () => {
  for (const list of Object.values(words).filter(Array.isArray)) expect(new Set(list).size).toBe(list.length);
});
