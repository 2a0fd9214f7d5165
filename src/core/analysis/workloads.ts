import { groupBy } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import { CAPABILITIES } from '../tasks/task.ts';
import { probabilityVariants, variantKey } from './cells.ts';
import { byCell, type CellTrials, groupOf } from './identity.ts';

export function isWorkload({ id }: Trial): boolean {
  return (CAPABILITIES as readonly string[]).includes(groupOf(id));
}

const PROBABILITY_NOTE = 'Cells that ask for a probability are left out: they are scored by skill.';
const VERSION_NOTE = 'Where a task was run in two versions, the older is left out: versions never pool.';

/** The cells whose accuracies may be pooled, and notes on any that may not. */
export function poolableCells(trials: readonly Trial[]): { cells: CellTrials[]; notes: string[] } {
  const all = byCell(trials);
  const byTask = groupBy(all, ({ cell }) => cell.task);
  const newest = all.filter(({ cell }) =>
    byTask.get(cell.task)?.every((one) => one.cell.version <= cell.version),
  );
  const dropped = probabilityVariants(newest);
  return {
    cells: newest.filter(({ cell }) => !dropped.has(variantKey(cell))),
    notes: [
      ...(dropped.size > 0 ? [PROBABILITY_NOTE] : []),
      ...(newest.length < all.length ? [VERSION_NOTE] : []),
    ],
  };
}
