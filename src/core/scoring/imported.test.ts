import { describe, expect, it } from 'vitest';
import { makeDataset } from '../../../tests/support/dataset.ts';
import type { Question } from '../tasks/source.ts';
import { gradeReply } from './grade.ts';
import type { Reply } from './score.ts';

const outcome = (row: Partial<Question>, text: string, more: Partial<Reply> = {}) =>
  gradeReply(makeDataset(row).problem(), { text, mode: 'direct', finish: 'stop', ...more }).outcome;

describe('a free-form answer', () => {
  it.each([
    ['It was signed by Ada Lindqvist.', 'correct'],
    ['Ms Lindqvist signed it.', 'unjudged'],
    ['Bo Berg.', 'unjudged'],
    ['It was not Ada Lindqvist.', 'unjudged'],
    ['', 'no_answer'],
    [' ...\n', 'no_answer'],
    ['<think>Ada Lindqvist?</think>', 'no_answer'],
  ])('%j is %s', (reply, expected) => expect(outcome({}, reply)).toBe(expected));

  it('needs no judge when the reasoning was cut off', () => {
    expect(outcome({}, 'First, the lease says', { mode: 'reasoning', finish: 'length' })).toBe(
      'out_of_budget',
    );
  });

  it('needs no judge when only thinking was cut off, in direct mode too', () => {
    for (const text of ['thought\nIt may be Ada Lindqvist', '<think>Bo Berg, or</think>Bo Berg, or'])
      expect(outcome({}, text, { finish: 'length' })).toBe('out_of_budget');
  });

  it('may match any target, also in a script without spaces', () => {
    expect(outcome({ targets: ['厦门大学', 'XMU'] }, '答案是厦门大学。')).toBe('correct');
    expect(outcome({ targets: ['厦门大学', 'XMU'] }, 'XMU')).toBe('correct');
  });
});

it('a closed question is settled by rule', () => {
  const row = { kind: 'number' as const, targets: ['3.5'], freeForm: false };
  expect(['3.50 metres', '35'].map((reply) => outcome(row, reply))).toEqual(['correct', 'wrong']);
});

describe('a list', () => {
  const row = { targets: ['QPE', '1234', 'ZVA'], match: 'all' as const, freeForm: false };
  it.each([
    ['ZVA, QPE and 1234.', {}, 'correct'],
    ['- VAR QPE\n- VAR ZVA\n- 1234\n- and', { finish: 'length' }, 'correct'],
    ['QPE, ZVA, 12345', {}, 'wrong'],
    ['QPE, ZVA,', { finish: 'length' }, 'out_of_budget'],
    ['', {}, 'no_answer'],
    ['I see QPE, 1234 and ZVA. Answer: QPE', { mode: 'reasoning' }, 'wrong'],
    ['I see QPE, 1234, ZVA and', { mode: 'reasoning', finish: 'length' }, 'out_of_budget'],
  ] as const)('%j %j is %s', (reply, more, expected) => expect(outcome(row, reply, more)).toBe(expected));
});
