import { distinct, groupBy } from '../lists.ts';
import { shortLength } from '../words.ts';
import type { CellSummary, Measure } from './cells.ts';
import { fullSettings, knownTask } from './identity.ts';

export interface Point {
  x: number;
  /** Its `value` is null where the cell could not be run. */
  cell: CellSummary;
}

/** Cells that are alike in all but the axis. */
export interface Series {
  label: string;
  points: Point[];
}

export interface Panel {
  task: string;
  /** `tokens`, or the name of the task's difficulty setting. */
  axis: string;
  measure: Measure;
  series: Series[];
}

/** Each way in which a cell can differ from another, and the words for this cell's. */
type Traits = ReadonlyMap<string, string>;

interface Placed extends Point {
  axis: string;
  traits: Traits;
}

/** Unpadded cells have no nominal length, and are left out. */
export function curvesByLength(cells: readonly CellSummary[]): Panel[] {
  return panelsOf(cells.flatMap((cell) => place(cell, 'tokens', cell.cell.tokens)));
}

/** Leaves out a difficulty that is no number (`steps=fill`), and a task that this release does not know. */
export function curvesByDifficulty(cells: readonly CellSummary[]): Panel[] {
  return panelsOf(
    cells.flatMap((cell) => {
      const axis = knownTask(cell.cell)?.difficulty;
      return axis === undefined ? [] : place(cell, axis, fullSettings(cell.cell)[axis]);
    }),
  );
}

function place(summary: CellSummary, axis: string, x: unknown): Placed[] {
  if (typeof x !== 'number') return [];
  const { cell, mode } = summary;
  const traits = new Map<string, string>([['@mode', mode]]);
  for (const [name, value] of Object.entries(fullSettings(cell))) {
    traits.set(name, name === 'format' ? String(value) : `${name}=${value}`);
  }
  traits.set('tokens', cell.tokens === null ? 'no padding' : `${shortLength(cell.tokens)} tokens`);
  traits.set('@version', `version ${cell.version}`);
  traits.delete(axis);
  return [{ x, cell: summary, axis, traits }];
}

function panelsOf(placed: readonly Placed[]): Panel[] {
  const panels = groupBy(placed, ({ cell, axis }) => `${cell.cell.task} ${cell.measure} ${axis}`);
  return [...panels.values()].flatMap((own) => {
    const [{ cell, axis }] = own;
    const series = seriesOf(own);
    return series.length === 0 ? [] : [{ task: cell.cell.task, axis, measure: cell.measure, series }];
  });
}

function seriesOf(placed: readonly Placed[]): Series[] {
  const groups = groupBy(placed, ({ traits }) => [...traits].sort().join(' '));
  const lines = [...groups.values()].filter((line) => line.length > 1);
  const everyone = lines.map(([{ traits }]) => traits);
  const telling = distinct(everyone.flatMap((traits) => [...traits.keys()])).filter(
    (name) => distinct(everyone.map((traits) => traits.get(name))).length > 1,
  );
  return lines.map((line) => {
    const [{ traits, cell }] = line;
    const words = telling.map((name) => traits.get(name) ?? `default ${name}`);
    return {
      label: words.join(', ') || cell.mode,
      points: line.map(({ x, cell }) => ({ x, cell })).sort((a, b) => a.x - b.x),
    };
  });
}
