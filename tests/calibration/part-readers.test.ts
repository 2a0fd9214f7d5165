import { expect, test } from 'vitest';
import { capabilityCurves } from '../../src/core/analysis/capability-curves.ts';
import { summarizeCells } from '../../src/core/analysis/cells.ts';
import { capabilityLengths } from '../../src/core/analysis/effective-length.ts';
import { directPrompt } from '../../src/core/tasks/prompts.ts';
import { currentTasks, findTask } from '../../src/core/tasks/registry.ts';
import { reportOf } from '../../src/library/report-figures.ts';
import { readPart } from '../../src/own-tasks/checks/shortcuts.ts';
import { kitFor } from '../tasks/kit.ts';
import { planned, simulate, type Simulated, wrong } from './simulate.ts';

const SEEN = 2048;
const LENGTHS = [1024, 2048, 4096, 8192];
const tasksIn = (...folders) =>
  currentTasks().flatMap(({ id }) => (folders.includes(id.split('/')[0]) ? id : []));

/** Perfect on the tokens that it sees at one end of the input. */
const readerOf =
  (end: 'first' | 'last'): Simulated =>
  (asked) => {
    const { cell, problem } = asked;
    const { length } = problem.context;
    const seen = (length * SEEN) / cell.tokens;
    const [from, to] = end === 'first' ? [0, seen] : [length - seen, Infinity];
    const sample = { prompt: directPrompt(problem), context: problem.context };
    return readPart(sample, kitFor(findTask(cell.task, cell.version)), from, to) ?? wrong(asked);
  };

test.each(['first', 'last'])('a reader of the %s 2K tokens is trusted about that far', async (end) => {
  const grids = [
    { tasks: tasksIn('recall', 'tracking', 'pattern', 'documents'), lengths: LENGTHS },
    { tasks: tasksIn('tracking'), settings: { events: ['fill'] }, lengths: LENGTHS },
  ];
  const { trials } = await simulate(readerOf(end), planned('reader', grids, 10));
  const found = capabilityLengths(capabilityCurves(trials), summarizeCells(trials));
  expect(found.length).toBeGreaterThanOrEqual(5);
  expect(found.filter(({ isGrowing }) => isGrowing)).toHaveLength(1);
  for (const { capability, isGrowing, status, tokens } of found) {
    expect
      .soft({ status, tokens }, `${capability} ${isGrowing}`)
      .toEqual({ status: 'measured', tokens: SEEN });
  }
});

test('a task that any tenth of the input solves gives no effective length, and its line says why', async () => {
  const grids = [{ tasks: ['pattern/events@1'], settings: { rivals: [2, 3] }, lengths: [4096, 8192] }];
  const report = reportOf([await simulate(readerOf('last'), planned('reader', grids, 20))]);
  expect(report.cells.every(({ accuracy }) => accuracy > 0.8)).toBe(true);
  expect(report.effectiveLengths.map(({ tokens }) => tokens)).toEqual([null, null]);
  expect(Math.max(...report.cells.map(({ shortcut }) => shortcut))).toBeGreaterThan(0.9);
});
