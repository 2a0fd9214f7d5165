import { InputError } from '../../core/input-error.ts';
import { makeCell } from '../../core/tasks/cell.ts';
import { type Cell, cellKey } from '../../core/tasks/sample-id.ts';
import type { Settings, SettingValue } from '../../core/tasks/task.ts';

export interface CellGrid {
  tasks: readonly string[];
  /** The values to try of each setting. One left out stays at its default. */
  settings?: Readonly<Record<string, readonly SettingValue[]>>;
  /** Default: each task's own. */
  lengths?: readonly number[];
}

const MAX_CELLS = 10_000;

/** Every combination in each grid, each cell once. */
export function cellsOf(...grids: CellGrid[]): Cell[] {
  return distinctCells(grids.flatMap(expand));
}

export function distinctCells(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}

function expand({ tasks, settings = {}, lengths = [] }: CellGrid): Cell[] {
  const axes = Object.entries(settings).filter(([, values]) => values.length > 0);
  const size = axes.reduce((n, [, values]) => n * values.length, tasks.length * (lengths.length || 1));
  if (size > MAX_CELLS) {
    throw new InputError(`That makes ${size} cells, past the limit of ${MAX_CELLS}. Give fewer values.`);
  }
  const combinations = axes.reduce<Settings[]>(
    (partial, [name, values]) =>
      partial.flatMap((rest) => values.map((value) => ({ ...rest, [name]: value }))),
    [{}],
  );
  return (lengths.length > 0 ? lengths : [null]).flatMap((tokens) =>
    combinations.flatMap((settings) => tasks.map((task) => makeCell(task, { settings, tokens }))),
  );
}
