import { knownTask } from '../../core/analysis/identity.ts';
import { familyOf } from '../../core/analysis/statistics/clusters.ts';
import { distinct, groupBy } from '../../core/lists.ts';
import { makeCell } from '../../core/tasks/cell.ts';
import { questionCount } from '../../core/tasks/questions.ts';
import { type Cell, cellKey } from '../../core/tasks/sample-id.ts';
import type { Mode, Settings } from '../../core/tasks/task.ts';
import { reasonAgainst } from '../suite/plan.ts';
import type { SampleService } from '../suite/sample-service.ts';

/** Each divides the one before, so that a round holds whole contexts. */
export const QUESTION_COUNTS = [8, 4, 2, 1];

export type Sizer = Pick<SampleService, 'sizeCells'>;

export function withSettings(cell: Cell, settings: Settings): Cell {
  return makeCell(cell.task, { ...cell, settings: { ...cell.settings, ...settings } });
}

export async function canBeMade(cells: readonly Cell[], samples: Sizer): Promise<boolean> {
  return (await samples.sizeCells(cells)).every(({ refusal }) => !refusal);
}

/** The cells with as many questions a context as fit, up to `most`. Cells that share their contexts get one count. */
export async function sharingContexts(cells: readonly Cell[], most: number, samples: Sizer): Promise<Cell[]> {
  const shared: Cell[] = [];
  for (const own of groupBy(cells, (cell) => familyOf(cellKey(cell))).values()) {
    if (knownTask(own[0])?.own) {
      shared.push(...own);
      continue;
    }
    for (const questions of QUESTION_COUNTS.filter((count) => count <= most)) {
      const tried = own.map((cell) => withSettings(cell, { questions }));
      if (questions > 1 && !(await canBeMade(tried, samples))) continue;
      shared.push(...tried);
      break;
    }
  }
  return shared;
}

/** The samples that a round takes of each cell. */
export function roundSize(cells: readonly Cell[]): number {
  return Math.max(1, ...cells.map(questionCount));
}

/** The independent contexts in a round. One task's are the same at every length. */
export function contextsPerRound(cells: readonly Cell[]): number {
  const size = roundSize(cells);
  const contexts = cells.flatMap((cell) =>
    Array.from(
      { length: size },
      (_, index) => `${familyOf(cellKey(cell))} ${Math.floor(index / questionCount(cell))}`,
    ),
  );
  return distinct(contexts).length;
}

/** The cells that a choice can use, and why it cannot use the others. */
export async function usableCells(
  cells: readonly Cell[],
  mode: Mode,
  samples: Sizer,
): Promise<{ cells: Cell[]; refusals: string[] }> {
  const sized = (await samples.sizeCells(cells)).map((own) => ({
    cell: own.cell,
    reason:
      own.cell.settings.ask === 'probability'
        ? 'A probability has no accuracy to lose.'
        : reasonAgainst(own, [mode]),
  }));
  return {
    cells: sized.flatMap(({ cell, reason }) => (reason ? [] : cell)),
    refusals: sized.flatMap(({ cell, reason }) =>
      reason ? `${cellKey(cell)} cannot be run. ${reason}` : [],
    ),
  };
}
