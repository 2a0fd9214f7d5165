import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';

const AWKWARD = ['', '__proto__', 'constructor', 'a\nb', '\ud83d', '<b>', '%', '"', '\\', '\0'];

export const anyText = fc.oneof(fc.string(), fc.string({ unit: 'binary' }), fc.constantFrom(...AWKWARD));

/** Text made of the pieces that a parser looks for, which plain random text would never hit. */
export const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((chosen) => chosen.join(''));

const anyValue = fc.oneof(
  anyText,
  fc.constantFrom(undefined, null, true, -1, 0, 0.5, 2, 1e21, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Goes down a level for each turn, then replaces what is there or gives it another name. */
function changed(value: unknown, [turn, ...turns]: number[], other: unknown, name: string | null): unknown {
  if (turn === undefined || typeof value !== 'object' || value === null) return other;
  const entries = Object.entries(value);
  const at = turn % (entries.length || 1);
  const [key = '0', inner] = entries[at] ?? [];
  entries[at] = [(turns.length === 0 && name) || key, changed(inner, turns, other, name)];
  return Array.isArray(value) ? entries.map(([, one]) => one) : Object.fromEntries(entries);
}

/** A good file with a field changed in one of its JSON values, or with a stretch cut out or typed over; or no such file at all. */
export function damaged(...values: unknown[]): fc.Arbitrary<string> {
  const write = (lines: unknown[]) => lines.map((line) => JSON.stringify(line)).join('\n');
  const good = write(values);
  const turns = fc.array(fc.noBias(fc.nat(999)), { minLength: 2, maxLength: 6 });
  const inField = fc
    .tuple(turns, anyValue, fc.option(anyText, { freq: 2 }))
    .map((change) => write(changed(values, ...change) as unknown[]));
  const inText = fc
    .tuple(fc.nat(good.length), fc.nat(good.length), anyText)
    .map(([from, size, typed]) => good.slice(0, from) + typed + good.slice(from + size));
  return fc.oneof({ arbitrary: inField, weight: 6 }, inText, anyText);
}

/** Each input gives a value that passes `check`, or an `InputError` of one line. Both must happen. */
export function expectReadOrRefused<T>(
  inputs: fc.Arbitrary<string>,
  read: (text: string) => T,
  check: (value: T) => void,
): void {
  const seen = new Set<string>();
  const holds = (text: string) => {
    let value: T;
    try {
      value = read(text);
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      expect(thrown.message).toMatch(/^[^\r\n]{10,600}$/);
      return void seen.add('refused');
    }
    check(value);
    seen.add('read');
  };
  fc.assert(fc.property(inputs, holds), { numRuns: 600 });
  expect([...seen].sort()).toEqual(['read', 'refused']);
}
