import { expect, test } from 'vitest';
import { listed } from './words.ts';

test('items that hold a comma are told apart by semicolons', () => {
  expect(listed(['Q8_0', 'Q4_0', 'Q2_K'])).toBe('Q8_0, Q4_0 and Q2_K');
  expect(listed(['Q8_0, q4_0 cache', 'Q4_0', 'Q2_K'])).toBe('Q8_0, q4_0 cache; Q4_0; and Q2_K');
});
