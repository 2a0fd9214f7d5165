import type { Run, RunRecord } from '../../src/core/records/run.ts';
import type { Trial } from '../../src/core/records/trial.ts';
import { generateProblem } from '../../src/core/tasks/sample.ts';
import { type CellGrid, cellsOf } from '../../src/experiments/suite/cell-grid.ts';
import { runSuite } from '../../src/experiments/suite/run-suite.ts';
import { createSampleService } from '../../src/experiments/suite/sample-service.ts';
import type { Step } from '../../src/experiments/suite/schedule.ts';
import { sizeCell } from '../../src/experiments/suite/sized-cell.ts';
import { fakeEngines } from './fake-engine.ts';
import { makeRun } from './trials.ts';

/** A run made by the real runner and scorer, with replies that are right just where `isRight` says. */
export async function scriptedRun(
  grids: CellGrid[],
  count: number,
  isRight: (step: Step) => boolean,
  overrides: Partial<Run> = {},
): Promise<RunRecord> {
  const run = makeRun({
    suite: { name: 'custom', version: 1, cells: cellsOf(...grids), count },
    ...overrides,
  });
  const trials: Trial[] = [];
  let answer = '';
  await runSuite({
    record: { run, trials: [] },
    cells: run.suite.cells.map((cell) => sizeCell(cell)),
    host: fakeEngines({ reply: () => `Answer: ${answer}` }).host,
    samples: createSampleService(),
    store: { saveTrial: async (_, trial) => void trials.push(trial) },
    onStep(step) {
      const { target, choices = [], guesses } = generateProblem(step.id);
      const wrong = guesses?.() ?? choices.filter((choice) => choice !== target);
      answer = isRight(step) ? target : (wrong[trials.length % wrong.length] ?? '0.5');
    },
  });
  return { run, trials };
}
