import { describe, expect, test } from 'vitest';
import { makeCell } from '../tasks/cell.ts';
import { currentTasks } from '../tasks/registry.ts';
import { generateProblem } from '../tasks/sample.ts';
import { formatId } from '../tasks/sample-id.ts';
import type { Problem } from '../tasks/task.ts';
import { gradeReply, luckOf } from './grade.ts';

const grade = (problem: Problem, text: string, mode: 'direct' | 'reasoning' = 'direct') =>
  gradeReply(problem, { text, mode, finish: 'stop' });

const problem: Problem = {
  context: 'a = 1\na = 2',
  question: 'What is a?',
  answerForm: 'the number',
  kind: 'number',
  target: '2',
  choices: ['0', '1', '2', '3', '4'],
  chance: 0.2,
  evidence: [],
  diagnose: (answer) => ({ kind: answer === '1' ? 'stale' : 'unexplained', detail: answer }),
};

test('only a wrong answer is diagnosed, in its normal form', () => {
  expect(grade(problem, 'It is **one**.').diagnosis).toEqual({ kind: 'stale', detail: '1' });
  expect(grade(problem, '2')).toEqual({ outcome: 'correct', score: 1, answer: '2' });
  expect(grade(problem, 'No idea.')).toEqual({ outcome: 'no_answer', score: 0, answer: null });
});

test('luck comes from the guesses, else from the other choices, else is empty', () => {
  expect(luckOf({ ...problem, guesses: () => ['1', '9'] })).toEqual({ stale: 0.5, unexplained: 0.5 });
  expect(luckOf(problem)).toEqual({ stale: 0.25, unexplained: 0.75 });
  expect(luckOf({ ...problem, choices: undefined })).toEqual({});
});

const cells = currentTasks().flatMap((task) => [
  makeCell(task.id),
  ...Object.entries(task.settings).flatMap(([name, { options = [], range, default: usual }]) =>
    options
      .filter((option) => !range && option !== usual && ['format', 'ask'].includes(name))
      .map((option) => makeCell(task.id, { settings: { [name]: option } })),
  ),
]);

describe.each(cells.map((cell) => [formatId({ cell, seed: 0, index: 0 }), cell] as const))(
  '%s',
  (_, cell) => {
    const problems = Array.from({ length: 12 }, (_, index) =>
      generateProblem(formatId({ cell, seed: 0, index })),
    );

    test('the target is correct however it is led up to', () => {
      for (const problem of problems) {
        const { target, answerPrefix = '', question } = problem;
        for (const text of [
          target,
          ` ${target}.`,
          `${answerPrefix} **${target}**.`,
          `${question}\n${target}`,
        ]) {
          expect(grade(problem, text).outcome, text).toBe('correct');
        }
        for (const text of [`Let me look.\nAnswer: ${target}`, `Let me look.\n${answerPrefix} ${target}.`]) {
          expect(grade(problem, text, 'reasoning').outcome, text).toBe('correct');
        }
      }
    });

    test('every other choice is read as itself', () => {
      for (const problem of problems.filter(({ kind }) => kind !== 'option').slice(0, 3)) {
        const { choices = [], answerPrefix = '' } = problem;
        expect(choices.map((choice) => grade(problem, `${answerPrefix} ${choice}.`).answer)).toEqual(choices);
      }
    });
  },
);
