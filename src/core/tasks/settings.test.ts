import { expect, it } from 'vitest';
import { InputError } from '../input-error.ts';
import { findTask } from './registry.ts';
import { nonDefaultSettings, parseCount, parseTokens, resolveSettings } from './settings.ts';
import type { Settings } from './task.ts';

const task = findTask('ladder/soluble');

it('reads counts, with k and M as powers of two', () => {
  expect(['12', ' 8k ', '8K', '1M'].map(parseCount)).toEqual([12, 8192, 8192, 1_048_576]);
  expect(['1.5k', '.5K', '1.3k', '0.25M'].map(parseTokens)).toEqual([1536, 512, 1331, 262_144]);
  for (const text of ['', '1.k', '1.5.5k', '-1', '1.5', '1e3', 'k', '8 k', '9999999999999999m'])
    expect(parseCount(text)).toBeUndefined();
});

it('takes lengths from 1 to 16M', () => {
  expect(parseTokens('16M')).toBe(16_777_216);
  expect(() => parseTokens(0)).toThrow(/not a length/);
  expect(() => parseTokens(16_777_217)).toThrow(/limit of 16M/);
});

it('fills in the defaults, and keeps only what differs from them in an id', () => {
  expect(resolveSettings(task, { steps: '2k' })).toMatchObject({ steps: 2048, variables: 5, format: 'code' });
  const changed = nonDefaultSettings(task, { steps: 'fill', variables: '5', format: 'cups' });
  expect(Object.entries(changed)).toEqual([
    ['format', 'cups'],
    ['steps', 'fill'],
  ]);
});

it.each<[Settings, RegExp]>([
  [{ steps: 0 }, /from 1 to 64000 or fill/],
  [{ steps: 64_001 }, /from 1 to 64000/],
  [{ steps: 2.5 }, /whole number/],
  [{ format: 'poem' }, /code or spreadsheet/],
  [{ step: 1 }, /no setting "step". Its settings are format/],
  [{ constructor: 1 }, /no setting "constructor"/],
])('refuses %o and says what would do', (settings, message) => {
  expect(() => resolveSettings(task, settings)).toThrow(InputError);
  expect(() => resolveSettings(task, settings)).toThrow(message);
});
