import { expect, it } from 'vitest';
import { sumOf } from '../../core/lists.ts';
import { makeCell } from '../../core/tasks/cell.ts';
import { generateProblem } from '../../core/tasks/sample.ts';
import { formatId } from '../../core/tasks/sample-id.ts';
import { remainingSteps } from './schedule.ts';
import { sizeCell } from './sized-cell.ts';
import { workLeft, workOf } from './work.ts';

const GGUF = { engine: 'gguf', architecture: 'transformer', trainedLength: 8192 };
const sized = (questions, tokens, task = 'recall/config') =>
  sizeCell(makeCell(task, { settings: { questions }, tokens }));
const tokensIn = (work) => sumOf(work, ({ samples, tokens }) => samples * tokens);

function runOf(cells, model, count, modes = ['direct']) {
  return { model, modes, seed: 0, budget: 64, suite: { count, cells: cells.map(({ cell }) => cell) } };
}

it('counts a shared context once where the engine has a prefix cache', () => {
  const cell = sized(8, 4096);
  const tokensOn = (model) => tokensIn(workOf([cell], runOf([cell], model, 20)));
  expect(cell.questionTokens).toBeGreaterThan(15);
  expect(cell.questionTokens).toBeLessThan(60);
  expect(tokensOn(GGUF)).toBe(3 * 4096 + 17 * cell.questionTokens);
  expect(workOf([cell], runOf([cell], GGUF, 20)).map(({ tokens, cached = 0 }) => tokens + cached)).toEqual([
    4096, 4096,
  ]);
  expect(tokensOn({ ...GGUF, engine: 'webllm' })).toBe(tokensOn(GGUF));
  for (const other of [
    { engine: 'webllm', architecture: 'hybrid' },
    { engine: 'endpoint' },
    { architecture: 'recurrent' },
  ]) {
    expect(tokensOn({ ...GGUF, ...other })).toBe(20 * 4096);
  }
});

it('knows what is left at every point of the schedule', () => {
  const cells = [sized(3, 1024), sized(1, 512), sized(4, 2048)];
  const run = runOf(cells, GGUF, 7, ['direct', 'reasoning']);
  const costs = remainingSteps({ run, trials: [] }).map(({ cell, index }) =>
    index % [3, 1, 4][cell] === 0 ? cells[cell].tokens : cells[cell].questionTokens,
  );
  for (let done = 0; done <= costs.length; done++) {
    expect(tokensIn(workLeft(cells, run, done)), `after ${done}`).toBe(sumOf(costs.slice(done), Number));
  }
});

it('refuses a cell that only some contexts fit, and names a length that holds the rest', () => {
  const least = Number(/at least (\d+)/.exec(sized(8, 512, 'tracking/world').refusal)[1]);
  const tight = sized(8, least - 1, 'tracking/world');
  expect(() => generateProblem(formatId({ cell: tight.cell, seed: 0, index: 0 }))).not.toThrow();
  expect(tight.refusal).toContain(`at least ${least} tokens`);
  expect(sized(8, least, 'tracking/world').refusal).toBeUndefined();
});
