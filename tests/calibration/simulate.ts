import type { Run, RunRecord } from '../../src/core/records/run.ts';
import type { Trial } from '../../src/core/records/trial.ts';
import { randomFrom } from '../../src/core/tasks/random.ts';
import { generateProblem } from '../../src/core/tasks/sample.ts';
import { parseId, type SampleAddress } from '../../src/core/tasks/sample-id.ts';
import { NO_SOURCES, type Sources } from '../../src/core/tasks/source.ts';
import type { Problem } from '../../src/core/tasks/task.ts';
import type { Generation } from '../../src/engines/engine.ts';
import { EngineError } from '../../src/engines/engine-error.ts';
import { type CellGrid, cellsOf } from '../../src/experiments/suite/cell-grid.ts';
import { runSuite } from '../../src/experiments/suite/run-suite.ts';
import { createSampleService } from '../../src/experiments/suite/sample-service.ts';
import type { Step } from '../../src/experiments/suite/schedule.ts';
import { sizeCell } from '../../src/experiments/suite/sized-cell.ts';
import { fakeEngines, hostOf } from '../support/fake-engine.ts';
import { makeRun } from '../support/trials.ts';

export interface Asked extends SampleAddress {
  id: string;
  problem: Problem;
  /** Uniform, and the same whenever this model gets this sample. */
  luck: number;
}

/** A model that is told which sample it has, so that its ability is known. It may throw, as an engine would. */
export type Simulated = (asked: Asked) => string | Partial<Generation>;

export const right: Simulated = ({ problem }) => problem.target;

export const wrong: Simulated = ({ problem: { target, kind, choices = [], guesses } }) =>
  (kind === 'option' ? ['A', 'B'] : (guesses?.() ?? choices)).find((guess) => guess !== target) ??
  'Nobody at all';

export const fails =
  (kind: 'failed' | 'too_long'): Simulated =>
  () => {
    throw new EngineError(kind, 'The engine gave up.');
  };

/** Right on this share of the samples. `otherwise` is what becomes of the rest. */
export const solving =
  (share: (asked: Asked) => number, otherwise = wrong): Simulated =>
  (asked) =>
    (asked.luck < share(asked) ? right : otherwise)(asked);

export function planned(name: string, grids: CellGrid[], count: number, more: Partial<Run> = {}): Run {
  const model = { ...makeRun().model, id: name, name, trainedLength: 2 ** 20 };
  return makeRun({
    id: name,
    model,
    suite: { name: 'custom', version: 1, cells: cellsOf(...grids), count },
    ...more,
  });
}

/** `onStep` tells the model which sample comes next. */
export function simulatedHost(name: string, model: Simulated, sources = NO_SOURCES) {
  const fake = fakeEngines();
  let id = '';
  const host = hostOf(() => {
    const engine = fake.createEngine();
    return {
      ...engine,
      async generate(request) {
        const luck = randomFrom(`${name} ${id}`).fraction();
        const reply = model({ id, ...parseId(id), problem: generateProblem(id, sources), luck });
        return {
          ...(await engine.generate(request)),
          ...(typeof reply === 'string' ? { text: reply } : reply),
        };
      },
    };
  });
  return { host, onStep: (step: Step) => void (id = step.id) };
}

interface Sitting {
  trials?: Trial[];
  sources?: Sources;
  stopAfter?: number;
}

/** Takes the model through the real runner, session and scorer. Where errors end a sitting, it is resumed. */
export async function simulate(model: Simulated, run: Run, sitting: Sitting = {}): Promise<RunRecord> {
  const { sources = NO_SOURCES, stopAfter = Infinity } = sitting;
  const trials = new Map(sitting.trials?.map((trial) => [`${trial.id} ${trial.mode}`, trial]));
  const stop = new AbortController();
  const { host, onStep } = simulatedHost(run.model.id, model, sources);
  const cells = run.suite.cells.map((cell) => sizeCell(cell, sources));
  for (let before = -1; trials.size > before && !stop.signal.aborted;) {
    before = trials.size;
    const isWhole = await runSuite({
      record: { run, trials: [...trials.values()] },
      cells,
      host,
      samples: createSampleService(async () => sources),
      store: { saveTrial: async (_, trial) => void trials.set(`${trial.id} ${trial.mode}`, trial) },
      signal: stop.signal,
      onStep,
      onTrial: () => trials.size >= stopAfter && stop.abort(),
    }).then(
      () => true,
      (thrown) => (thrown instanceof EngineError ? false : Promise.reject(thrown)),
    );
    if (isWhole) break;
  }
  return { run, trials: [...trials.values()] };
}
