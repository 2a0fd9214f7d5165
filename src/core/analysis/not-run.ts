import type { Run, RunRecord } from '../records/run.ts';
import { plannedTrials } from '../records/run.ts';
import { type Trial, trialKey } from '../records/trial.ts';
import { SCORER_VERSION } from '../scoring/verdict.ts';
import { DATASET_TASK } from '../tasks/imported.ts';
import { type Cell, formatId } from '../tasks/sample-id.ts';
import type { Mode } from '../tasks/task.ts';
import { sampleKey } from './identity.ts';
import { NOT_RUN } from './why-missing.ts';

/** The samples of one cell and mode that a run plans and has no trial of. */
export interface Lack {
  cell: Cell;
  mode: Mode;
  ids: string[];
  /** How many of them come before the last that it has. */
  passedOver: number;
}

/** The same for two trials of one sample in one mode. */
export const askedKey = ({ id, mode }: Pick<Trial, 'id' | 'mode'>): string =>
  trialKey({ id: sampleKey(id), mode });

export function lacksOf(run: Run, trials: readonly Trial[]): Lack[] {
  if (run.search) return [];
  const present = new Set(trials.map(askedKey));
  return run.suite.cells.flatMap((cell) =>
    run.modes.flatMap((mode) => {
      const ids: string[] = [];
      let passedOver = 0;
      for (let index = 0; index < run.suite.count; index++) {
        const id = formatId({ cell, seed: run.seed, index });
        if (present.has(askedKey({ id, mode }))) passedOver = ids.length;
        else ids.push(id);
      }
      return ids.length > 0 ? { cell, mode, ids, passedOver } : [];
    }),
  );
}

/**
 * The trials, with a missing one for each sample whose absence could bias a score. Those that a run has yet to draw
 * are like the ones it drew. Those that it passed over, such as slow ones that were under way at a stop, are not, and
 * nor are a dataset's later questions.
 */
export function withGaps({ run, trials }: RunRecord): Trial[] {
  if (trials.length >= plannedTrials(run)) return trials;
  const gaps = lacksOf(run, trials).flatMap(({ cell, mode, ids, passedOver }) =>
    (cell.task === DATASET_TASK ? ids : ids.slice(0, passedOver)).map((id) => notRun(id, mode)),
  );
  return gaps.length > 0 ? [...trials, ...gaps] : trials;
}

function notRun(id: string, mode: Mode): Trial {
  return {
    id,
    mode,
    endedAt: '1970-01-01T00:00:00.000Z',
    scorer: SCORER_VERSION,
    outcome: 'error',
    score: null,
    answer: null,
    sample: null,
    reply: null,
    finish: null,
    error: { kind: NOT_RUN, message: 'The run stopped without this sample. Resume it.' },
    decoding: null,
    usage: null,
    engine: null,
    device: '',
  };
}
