import { describe, expect, test } from 'vitest';
import { scoreReply, type AnswerKey, type Reply } from '../../src/core/scoring/score.ts';

/** A reply, and the answer that it commits to. All of these are model-labelled. */
type Case = [reply: string, answer: string | null];

/** Declares a test for each case. */
export function reads(title: string, key: AnswerKey, cases: Case[], given: Partial<Reply> = {}) {
  describe(title, () => {
    test.each(cases)('%j is %j', (text, answer) => {
      const verdict = scoreReply(key, { text, mode: 'direct', finish: 'stop', ...given });
      expect(verdict.answer).toBe(answer);
      if (answer === null)
        expect(verdict.outcome).toBe(given.finish === 'length' ? 'out_of_budget' : 'no_answer');
    });
  });
}

export const reasoning = { mode: 'reasoning' } as const;
export const cutOff = { finish: 'length' } as const;
