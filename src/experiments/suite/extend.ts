import { InputError } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import { plannedTrials, type Run } from '../../core/records/run.ts';
import { DATASET_TASK } from '../../core/tasks/imported.ts';
import { type Cell } from '../../core/tasks/sample-id.ts';
import { distinctCells } from './cell-grid.ts';
import { EXTENDED } from './suites.ts';

export interface Extension {
  /** Samples to add to each cell. */
  samples: number;
  /** Each cell is added again at these lengths. If some cells have a length, only those are. */
  lengths: readonly number[];
}

/** The same run with more to do. Its samples keep their ids, so resuming it repeats none. */
export function extendRun(run: Run, { samples, lengths }: Extension): Run {
  const generated = run.suite.cells.filter(({ task }) => task !== DATASET_TASK);
  const padded = generated.filter(({ tokens }) => tokens !== null);
  const models = padded.length > 0 ? padded : generated;
  const cells = distinctCells([
    ...run.suite.cells,
    ...lengths.flatMap((tokens) => models.map((cell) => ({ ...cell, tokens }))),
  ]);
  if (samples === 0 && cells.length === run.suite.cells.length) {
    throw new InputError('That adds nothing. Give a number of samples, or a length that the run lacks.');
  }
  return withSuite(run, cells, run.suite.count + samples, true);
}

/** Throws if that is more than a run may hold. */
export function withSuite(run: Run, cells: Cell[], count: number, isRenamed: boolean): Run {
  const { name, version } = run.suite;
  const suite = {
    name: isRenamed && !name.endsWith(EXTENDED) ? name + EXTENDED : name,
    version,
    cells,
    count,
  };
  if (plannedTrials({ ...run, suite }) > MAXIMUMS.runTrials) {
    throw new InputError(`That is past the limit of ${MAXIMUMS.runTrials} trials for one run.`);
  }
  return { ...run, suite };
}
