import { ascending, groupBy } from '../lists.ts';
import { datasetOf, type RunSource } from '../records/run.ts';
import type { Trial } from '../records/trial.ts';
import { DATASET_TASK } from '../tasks/imported.ts';
import { questionCount } from '../tasks/questions.ts';
import { allTasks, TASKS } from '../tasks/registry.ts';
import { type Cell, cellKeyOf, moduleOf, parseId } from '../tasks/sample-id.ts';
import { type Mode, MODES, type Settings, type Task } from '../tasks/task.ts';

/** Undefined for a task, or a version of one, that neither this release nor a loaded module has. */
export function knownTask(cell: Omit<Cell, 'tokens'>): Task | undefined {
  return allTasks().find(
    ({ id, version, own }) => id === cell.task && version === cell.version && own?.hash === moduleOf(cell),
  );
}

/** The cell's settings with the defaults filled in, as far as this release knows them. */
export function fullSettings(cell: Cell): Settings {
  const specs = Object.entries(knownTask(cell)?.settings ?? {});
  return { ...Object.fromEntries(specs.map(([name, spec]) => [name, spec.default])), ...cell.settings };
}

export function taskOf(id: string): string {
  return id.slice(0, id.indexOf('@'));
}

/** The part of a task's id before the slash: `ladder`, or a workload's capability. */
export function groupOf(id: string): string {
  return id.slice(0, id.search(/[/@]/));
}

/** `:seed=0:index=7` */
export function drawOf(id: string): string {
  return id.slice(id.indexOf(':seed='));
}

/** Whether it is the first of the questions on its context. */
export function isFirstQuestion({ id }: Pick<Trial, 'id'>): boolean {
  const { cell, index } = parseId(id);
  return index % questionCount(cell) === 0;
}

/** The same for two ids just when they name one sample. A dataset's questions are the same for every seed. */
export function sampleKey(id: string): string {
  return id.startsWith(`${DATASET_TASK}@`) ? id.replace(/:seed=\d+/, ':seed=0') : id;
}

/** What the user's file calls a dataset's question, and the groups that it is in. A generated sample has none. */
export function questionOf(
  id: string,
  sources?: readonly RunSource[],
): { dataset: string; id?: string; tokens?: number; groups: Record<string, string> } | undefined {
  const { cell, index } = parseId(id);
  const source = datasetOf(cell, sources);
  if (!source) return undefined;
  const { outline } = source;
  return {
    dataset: source.name,
    id: outline && (outline.ids?.[index] ?? String(index + 1)),
    tokens: outline?.lengths?.[index],
    groups: Object.fromEntries(
      outline?.groups?.map(({ column, values }) => [column, values[index] ?? '']) ?? [],
    ),
  };
}

export interface CellTrials {
  key: string;
  cell: Cell;
  trials: Trial[];
}

/** Parses one id a cell, not one a trial. */
export function byCell(trials: readonly Trial[]): CellTrials[] {
  const groups = groupBy(trials, (trial) => cellKeyOf(trial.id));
  return [...groups].map(([key, own]) => ({ key, cell: parseId(own[0].id).cell, trials: own }));
}

export function byMode(trials: readonly Trial[]): [Mode, Trial[]][] {
  const groups = groupBy(trials, (trial) => trial.mode);
  return [...groups].sort(([a], [b]) => MODES.indexOf(a) - MODES.indexOf(b));
}

/** The registry's order, with unknown tasks last. */
export function compareTasks(a: string, b: string): number {
  const place = (id: string): number => {
    const index = TASKS.findIndex((task) => task.id === id);
    return index < 0 ? TASKS.length : index;
  };
  return a === b ? 0 : place(a) - place(b) || ascending(a, b);
}
