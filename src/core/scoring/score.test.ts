import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { babilongReplies } from '../../../tests/support/babilong-replies.ts';
import { InputError } from '../input-error.ts';
import { scoreReply, type AnswerKey, type Reply } from './score.ts';

const score = (key: AnswerKey, text: string, rest: Partial<Reply> = {}) =>
  scoreReply(key, { text, mode: 'direct', finish: 'stop', ...rest });

const cases = readFileSync(new URL('fixtures/replies.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$kind $target: $reply is $expect', (line) => {
  const { reply, mode = 'direct', finish = 'stop' } = line;
  expect(score(line, reply, { mode, finish }).outcome).toBe(line.expect);
});

test("agrees with BABILong's published 54.9% for SmolLM2-360M", ({ skip }) => {
  const outcomes = babilongReplies({ skip }).map(({ key, reply }) => score(key, reply).outcome);
  const count = (outcome: string) => outcomes.filter((found) => found === outcome).length;
  expect([count('correct'), count('wrong'), count('no_answer')]).toEqual([549, 431, 20]);
});

describe('likelihood', () => {
  const key = { kind: 'number', target: '7', choices: ['3', '7', '9'] } as const;
  const pick = (logprobs: Record<string, number>, given: AnswerKey = key) =>
    score(given, '', { mode: 'likelihood', finish: 'length', logprobs });

  test('the likeliest candidate wins, whatever else is likelier', () => {
    expect(pick({ the: -0.1, 5: -0.2, 7: -2, 3: -3 })).toEqual({ outcome: 'correct', score: 1, answer: '7' });
    expect(pick({ 9: -800, 7: -900 })).toEqual({ outcome: 'wrong', score: 0, answer: '9' });
  });
  test('spellings of one candidate add up', () => {
    expect(pick({ ' 7': -1.2, 7: -1.2, 3: -1 }).answer).toBe('7');
  });
  test.each([{}, { the: -1 }, { 7: -Infinity }, { 7: NaN }, { 7: -1, 9: -1 }, { 3: -1, 7: -1 }])(
    '%j is no answer',
    (logprobs) => expect(pick(logprobs).outcome).toBe('no_answer'),
  );
  test('options go by letter, and numbers need no choices', () => {
    expect(pick({ ' B': -1, A: -2, E: 0 }, { kind: 'option', target: 'B', choices: ['x', 'y'] }).score).toBe(
      1,
    );
    expect(pick({ the: 0, ' 7': -1, 4: -2 }, { kind: 'number', target: '7' }).score).toBe(1);
  });
});

describe('probability', () => {
  const key = { kind: 'probability', target: '0.7', prior: 0.5 } as const;

  test('scores one minus the squared error, and is correct within 0.1', () => {
    expect(score(key, '0.8')).toEqual({ outcome: 'correct', score: expect.closeTo(0.99), answer: '0.8' });
    expect(score(key, '20%')).toEqual({ outcome: 'wrong', score: expect.closeTo(0.75), answer: '0.2' });
  });
  test('an unreadable reply counts as the prior, or scores nothing without one', () => {
    expect(score(key, 'Hard to say.')).toEqual({
      outcome: 'no_answer',
      score: expect.closeTo(0.96),
      answer: null,
    });
    expect(score({ ...key, prior: undefined }, 'Hard to say.').score).toBe(0);
  });
});

test.each<AnswerKey>([
  { kind: 'number', target: 'many' },
  { kind: 'label', target: 'attic', choices: ['hall'] },
  { kind: 'option', target: 'C', choices: ['x', 'y'] },
  { kind: 'text', target: ' ' },
  { kind: 'state', target: 'a=1, a=2' },
  { kind: 'probability', target: '7' },
])('refuses the $kind target $target', (key) => {
  expect(() => score(key, '')).toThrow(InputError);
});

describe('any reply', () => {
  const words = [
    '3',
    '8',
    '-',
    '.',
    ',',
    '\n',
    'a',
    'b',
    '=',
    'or',
    'not',
    'Answer:',
    'is',
    'red',
    '<think>',
    '|',
    '%',
    '9e999',
    '1/0',
  ];
  const replies = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(fc.constantFrom(...words)).map((parts) => parts.join(' ')),
  );
  const modes = fc.constantFrom('direct', 'reasoning');
  const pairs: [AnswerKey, string][] = [
    [{ kind: 'number', target: '3', asked: ['a'] }, '8'],
    [{ kind: 'label', target: 'red', choices: ['red', 'b'] }, 'b'],
    [{ kind: 'option', target: 'A', choices: ['red', 'blue'] }, 'B'],
    [{ kind: 'state', target: 'a=3, b=8' }, 'a=8, b=3'],
    [{ kind: 'probability', target: '0.3' }, '0.8'],
  ];

  test.each(pairs)('is read the same whatever the target: %j', (key, other) => {
    fc.assert(
      fc.property(replies, modes, (text, mode) => {
        expect(score(key, text, { mode }).answer).toBe(
          score({ ...key, target: other }, text, { mode }).answer,
        );
      }),
    );
  });
});

test('emphasis by underscores may hold a name with underscores', () => {
  const key: AnswerKey = { kind: 'label', target: 'db/a_b.py', choices: ['db/a_b.py', 'db/__init__.py'] };
  expect(['__db/a_b.py__', 'db/__init__.py'].map((reply) => score(key, reply).answer)).toEqual(key.choices);
});
