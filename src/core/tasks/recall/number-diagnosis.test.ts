import { expect, it } from 'vitest';
import { numberDiagnosis } from './number-diagnosis.ts';

const context = 'a=81.7\nb=52.3\nc=64.9\nd=181.7';
const { diagnose, guesses } = numberDiagnosis({
  context,
  target: '81.7',
  span: [2, 6],
  lookalikes: new Map([['52.3', { kind: 'lost_state', detail: 'It is b.' }]]),
  values: /(?<==)[\d.]+/g,
  owner: 'another run',
});

it.each([
  ['52.3', 'lost_state', undefined],
  ['64.9', 'not_found', '64.9'],
  ['0.817', 'wrong_transformation', '81.7'],
  ['82', 'wrong_transformation', '81.7'],
  ['81.2', 'wrong_transformation', '81.7'],
  ['4.9', 'unexplained', undefined],
  ['nonsense', 'unexplained', undefined],
])('takes %s for %s', (answer, kind, marked) => {
  const diagnosis = diagnose(answer);
  expect(diagnosis.kind).toBe(kind);
  expect(diagnosis.span && context.slice(...diagnosis.span)).toBe(marked);
});

it('guesses the other values of the context', () => {
  expect(guesses!()).toEqual(['52.3', '64.9', '181.7']);
});
