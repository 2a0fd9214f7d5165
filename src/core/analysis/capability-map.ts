import { distinct, groupBy } from '../lists.ts';
import type { Cell } from '../tasks/sample-id.ts';
import { type Mode, MODES } from '../tasks/task.ts';
import { type CellSummary, variantKey } from './cells.ts';
import { type VariantLength, variantLengths } from './effective-length.ts';

export interface MapRow {
  key: string;
  variant: Cell;
  /** One for each of the map's lengths. Undefined where the cell was not run. */
  cells: (CellSummary | undefined)[];
  effective: VariantLength | undefined;
}

export interface CapabilityMap {
  mode: Mode;
  lengths: number[];
  rows: MapRow[];
}

/** Task by length, one map a mode. Unpadded cells have no place in it. */
export function capabilityMaps(cells: readonly CellSummary[]): CapabilityMap[] {
  return MODES.flatMap((mode) => {
    const padded = cells.filter((own) => own.mode === mode && own.cell.tokens !== null);
    const lengths = distinct(padded.map(({ cell }) => cell.tokens ?? 0)).sort((a, b) => a - b);
    const rows = [...groupBy(padded, ({ cell }) => variantKey(cell))].map(([key, own]) => ({
      key,
      variant: { ...own[0].cell, tokens: null },
      cells: lengths.map((tokens) => own.find(({ cell }) => cell.tokens === tokens)),
      effective: variantLengths(own)[0],
    }));
    return rows.length > 0 ? [{ mode, lengths, rows }] : [];
  });
}
