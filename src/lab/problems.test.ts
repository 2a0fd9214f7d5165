import { expect, test } from 'vitest';
import { randomFrom } from '../core/tasks/random.ts';
import { classifyMachine } from './classify/classify.ts';
import { drawSequence, MACHINES } from './problems.ts';
import { PROBLEMS } from './record.ts';

test('the problems climb the ladder', () => {
  expect(PROBLEMS.map((problem) => classifyMachine(MACHINES[problem]).level)).toEqual([
    'r-trivial',
    'aperiodic',
    'soluble',
    'soluble',
    'general-finite',
  ]);
});

test.each(PROBLEMS)('the targets of %s follow from the names of its moves', (problem) => {
  const { states, moves } = MACHINES[problem];
  const { tokens, targets } = drawSequence(problem, 200, randomFrom(problem));
  let state = tokens[0];
  const expected = [...tokens].map((token) => {
    const move = Object.keys(moves)[token - states] ?? '';
    const [a, b] = move.match(/\d/g)?.map(Number) ?? [];
    if (move.startsWith('a =')) state = a;
    if (move.startsWith('add')) state = (state + a) % states;
    if (move.startsWith('swap') && [a, b].includes(state + 1)) state = a + b - (state + 1) - 1;
    return state;
  });
  expect([...targets]).toEqual(expected);
  expect(new Set(tokens.subarray(1)).size).toBe(Object.keys(moves).length);
});
