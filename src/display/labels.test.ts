import { expect, it } from 'vitest';
import { makeCell } from '../core/tasks/cell.ts';
import { generateProblem } from '../core/tasks/sample.ts';
import { formatId } from '../core/tasks/sample-id.ts';
import { cellInFull, diagnosisInWords } from './labels.ts';

it("names a cell's difficulty at its default too, where the task is known", () => {
  expect(cellInFull(makeCell('ladder/soluble', {}))).toBe('steps=16');
  const cell = makeCell('ladder/soluble', { settings: { steps: 2 }, tokens: 1024 });
  expect(cellInFull(cell)).toBe('steps=2, 1K tokens');
  expect(cellInFull({ ...cell, task: 'later/task', settings: {} })).toBe('1K tokens');
});

it.each(['ladder/soluble', 'ladder/general-finite', 'tracking/ledger', 'tracking/world'])(
  'quotes the step that a diagnosis of %s names',
  (task) => {
    const problem = generateProblem(formatId({ cell: makeCell(task, {}), seed: 0, index: 0 }));
    const found = (problem.guesses?.() ?? problem.choices).map((guess) => problem.diagnose(guess));
    const numbered = found.filter(({ detail }) => /step \d/.test(detail));
    expect(numbered).not.toEqual([]);
    for (const diagnosis of numbered) {
      const words = diagnosisInWords(diagnosis, problem.context);
      expect(words).not.toMatch(/step \d/);
      expect(words).toContain(`the line “${problem.context.slice(...diagnosis.span).slice(0, 6)}`);
    }
  },
);
