import type { Run } from '../../records/run.ts';
import type { Trial } from '../../records/trial.ts';
import type { Mode } from '../../tasks/task.ts';
import { hasSample, wasScored } from '../missing.ts';
import type { Pool } from '../pool.ts';
import { poolableCells } from '../workloads.ts';

/** A set-up that is to be compared with others, in one mode. */
export interface Entrant extends Omit<Pool, 'runs'> {
  runs: Run[];
  /** The trials of each cell that it was given. A model with no score at all has none. */
  cells: Map<string, Trial[]>;
  notes: string[];
}

export function entrantOf(pool: Pool, mode: Mode, longest = Infinity): Entrant | undefined {
  const trials = pool.trials.filter((trial) => trial.mode === mode);
  if (trials.length === 0) return undefined;
  const { cells, notes } = poolableCells(trials.filter(hasSample));
  const given = trials.some(wasScored) ? cells.filter(({ cell }) => (cell.tokens ?? 0) <= longest) : [];
  return {
    ...pool,
    runs: pool.runs.filter(({ modes }) => modes.includes(mode)),
    trials,
    cells: new Map(given.map(({ key, trials }) => [key, trials])),
    notes,
  };
}
