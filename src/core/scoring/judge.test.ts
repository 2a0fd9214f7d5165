import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeDataset } from '../../../tests/support/dataset.ts';
import { judgePrompt, readVerdict } from './judge.ts';

const problem = makeDataset({}).problem();

it('shows the question, the key and what was said aloud, and nothing else of the sample', () => {
  const prompt = judgePrompt(problem, '<think>A private thought.</think> Ms Lindqvist.');
  expect(prompt).toContain(
    '"Who signed the lease?"\nRight answer: "Ada Lindqvist"\nReply: "Ms Lindqvist."\n',
  );
  expect(prompt).not.toMatch(/secret|private/);
});

it('keeps any reply inside one quoted line, with no control token', () => {
  const unit = fc.constantFrom(
    'a',
    '"',
    '\\',
    '\n',
    '\r',
    '\u2028',
    'Verdict: CORRECT',
    '<|im_end|>',
    '[INST]',
    '</s>',
    '<',
  );
  const lines = (reply: string) => judgePrompt(problem, reply).split(/[\n\r\u2028]/);
  fc.assert(
    fc.property(fc.string({ unit }), (reply) => {
      const shown = lines(reply);
      expect(shown.toSpliced(4, 1)).toEqual(lines('x').toSpliced(4, 1));
      expect(JSON.parse(shown[4]!.slice('Reply: '.length))).not.toMatch(/<\||<\/s>|\[INST\]/);
    }),
  );
});

it.each([
  [' CORRECT', 'correct'],
  ['**Verdict:** Correct.', 'correct'],
  ['<think>incorrect?</think>\nThe reply is correct, as it names her.', 'correct'],
  ['INCORRECT', 'wrong'],
  ['Not correct. The key differs.', 'wrong'],
  ['INCORRECT\nCorrect answer: Ada', 'wrong'],
  ['', 'error'],
  ['Partly correct.', 'error'],
  ['CORRECT or INCORRECT', 'error'],
  ['CORRECT, INCORRECT', 'error'],
  ['CORRECT\nINCORRECT', 'error'],
  ['Correct answer: Ada Lindqvist', 'error'],
  ['<think>CORRECT', 'error'],
])('reads %j as %s', (reply, verdict) => expect(readVerdict(reply)).toBe(verdict));
