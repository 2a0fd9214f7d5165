import { ascending, distinct, groupBy } from '../lists.ts';
import type { Run } from '../records/run.ts';
import type { Trial } from '../records/trial.ts';
import { type Cell, cellKey } from '../tasks/sample-id.ts';
import { type Mode, MODES, type Settings } from '../tasks/task.ts';
import { type Accuracy, accuracyOf, asksProbability, idealAccuracy } from './accuracy.ts';
import { byCell, type CellTrials, compareTasks, fullSettings } from './identity.ts';
import { lacksOf } from './not-run.ts';
import { idealSkill, skillOf } from './skill.ts';
import { wasNotRun } from './why-missing.ts';

export type Measure = 'accuracy' | 'skill';

export interface CellSummary extends Accuracy {
  /** Unique in a run: the cell's key and the mode. */
  key: string;
  cell: Cell;
  mode: Mode;
  trials: Trial[];
  /** The planned samples that have no trial. They are among the `missing`. */
  notRun: number;
  /** What `value`, `least`, `most`, `baseline` and `ideal` are. It is `skill` where the task asks for a probability. */
  measure: Measure;
  value: number | null;
  valueLow: number | null;
  valueHigh: number | null;
  /** The value for not doing the task. */
  baseline: number | null;
  /** The ideal observer's value on the same samples. */
  ideal: number | null;
}

/**
 * One summary for each cell and mode, by task, version, settings, length and mode. Given the trials' runs, it also
 * counts what they have yet to do, and has the cells that they never reached.
 */
export function summarizeCells(trials: readonly Trial[], runs: readonly Run[] = []): CellSummary[] {
  const lacks = runs.flatMap((run) => lacksOf(run, trials));
  const toCome = groupBy(lacks, ({ cell, mode }) => `${cellKey(cell)} ${mode}`);
  const planned = lacks.map(({ cell }): CellTrials => ({ key: cellKey(cell), cell, trials: [] }));
  const groups = new Map([...planned, ...byCell(trials)].map((group) => [group.key, group]));
  const cells = [...groups.values()].map((group) => ({ ...group, settings: fullSettings(group.cell) }));
  const byProbability = probabilityVariants(cells);
  return cells.sort(compareCells).flatMap(({ key: ownKey, cell, trials: all }) =>
    MODES.flatMap((mode) => {
      const key = `${ownKey} ${mode}`;
      const own = all.filter((trial) => trial.mode === mode);
      const later = distinct(toCome.get(key)?.flatMap(({ ids }) => ids) ?? []).length;
      if (own.length + later === 0) return [];
      const accuracy = accuracyOf(own);
      const counts = { missing: accuracy.missing + later, notRun: own.filter(wasNotRun).length + later };
      const measured = byProbability.has(variantKey(cell)) ? bySkill(own) : byAccuracy(own, accuracy);
      return { key, cell, mode, trials: own, ...accuracy, ...counts, ...measured };
    }),
  );
}

/** Names a task with fixed settings, at any length. */
export function variantKey(cell: Cell): string {
  return cellKey({ ...cell, tokens: null });
}

/** A cell that was too long to generate does not know its kind, so it takes that of its other lengths. */
export function probabilityVariants(cells: readonly CellTrials[]): Set<string> {
  return new Set(
    cells.filter(({ trials }) => trials.some(asksProbability)).map(({ cell }) => variantKey(cell)),
  );
}

type Measured = Pick<CellSummary, 'measure' | 'value' | 'valueLow' | 'valueHigh' | 'baseline' | 'ideal'>;

function byAccuracy(trials: readonly Trial[], { accuracy, low, high, chance }: Accuracy): Measured {
  const ideal = idealAccuracy(trials);
  return { measure: 'accuracy', value: accuracy, valueLow: low, valueHigh: high, baseline: chance, ideal };
}

function bySkill(trials: readonly Trial[]): Measured {
  const { low, high, ...figures } = skillOf(trials);
  return {
    measure: 'skill',
    ...figures,
    valueLow: low,
    valueHigh: high,
    baseline: 0,
    ideal: idealSkill(trials),
  };
}

interface Sortable {
  cell: Cell;
  settings: Settings;
}

function compareCells(a: Sortable, b: Sortable): number {
  return (
    compareTasks(a.cell.task, b.cell.task) ||
    a.cell.version - b.cell.version ||
    compareSettings(a.settings, b.settings) ||
    (a.cell.tokens ?? 0) - (b.cell.tokens ?? 0)
  );
}

function compareSettings(a: Settings, b: Settings): number {
  for (const name of distinct([...Object.keys(a), ...Object.keys(b)]).sort()) {
    const order = ascending(a[name] ?? -1, b[name] ?? -1);
    if (order !== 0) return order;
  }
  return 0;
}
