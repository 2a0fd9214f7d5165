import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../input-error.ts';
import { generateSample } from './sample.ts';
import { cellKey, cellKeyOf, formatId, parseId } from './sample-id.ts';

it('reads back what it writes', () => {
  const settings = fc.dictionary(
    fc.constantFrom('steps', 'format', 'look-alikes'),
    fc.oneof(fc.nat(), fc.constantFrom('fill', 'a-b')),
    {
      noNullPrototype: true,
    },
  );
  const cell = fc.record({
    task: fc.constant('ladder/r-trivial'),
    version: fc.nat(99),
    settings,
    tokens: fc.option(fc.nat()),
  });
  fc.assert(
    fc.property(cell, fc.maxSafeNat(), fc.nat(), (cell, seed, index) => {
      const id = formatId({ cell, seed, index });
      expect(parseId(id)).toEqual({ cell, seed, index });
      expect(cellKeyOf(id)).toBe(cellKey(cell));
    }),
  );
});

it.each([
  '',
  'ladder/soluble',
  'ladder/soluble@1:seed=0',
  'ladder/soluble@1:seed=-1:index=0',
  'ladder/soluble@1:steps=1:steps=2:seed=0:index=0',
  'ladder/soluble@1:seed=99999999999999999999:index=0',
  `ladder/soluble@1:a=${'x'.repeat(2000)}:seed=0:index=0`,
])('refuses the malformed id number %#', (id) => {
  expect(() => parseId(id)).toThrow(InputError);
  expect(() => parseId(id)).toThrow(/is not a sample id/);
});

it('gives one sample one id, however it was spelt', () => {
  const sample = generateSample('ladder/soluble@1:variables=5:steps=04:format=cups:seed=0:index=7');
  expect(sample.id).toBe('ladder/soluble@1:format=cups:steps=4:seed=0:index=7');
  expect(generateSample(sample.id)).toEqual(sample);
});

it.each([
  ['ladder/none@1:seed=0:index=0', /no task/],
  ['ladder/soluble@99:seed=0:index=0', /no version 99/],
  ['ladder/soluble@1:tokens=0:seed=0:index=0', /not a length/],
])('says why %s names no sample', (id, message) => {
  expect(() => generateSample(id)).toThrow(message);
});
