import { BrokenModule, InputError, quote } from '../input-error.ts';
import { DOCUMENTS_TASKS } from './documents/tasks.ts';
import { DATASET_TASK } from './imported.ts';
import { LADDER_TASKS } from './ladder/tasks.ts';
import { PATTERN_TASKS } from './pattern/tasks.ts';
import { RECALL_TASKS } from './recall/tasks.ts';
import type { Task } from './task.ts';
import { TRACKING_TASKS } from './tracking/tasks.ts';

/** Every version of every task. A released version stays here, beside any newer one. */
export const TASKS: readonly Task[] = [
  // State tracking, from the easiest level up.
  ...LADDER_TASKS,
  // Recall.
  ...RECALL_TASKS,
  // State tracking on realistic material.
  ...TRACKING_TASKS,
  // Pattern learning.
  ...PATTERN_TASKS,
  // Reasoning across documents.
  ...DOCUMENTS_TASKS,
];

const BUILT_IN_STARTS = new Set([DATASET_TASK, ...TASKS.map(({ id }) => id.split('/')[0])]);

/** The user's own, the last added first. A sample's id names its module, so adding one changes no sample. */
let ownTasks: readonly Task[] = [];

export function addTasks(tasks: readonly Task[]): void {
  const keyOf = ({ id, version, own }: Task): string => `${id}@${version}:${own?.hash}`;
  const added = new Set(tasks.map(keyOf));
  ownTasks = [...tasks, ...ownTasks.filter((task) => !added.has(keyOf(task)))];
}

export const allTasks = (): Task[] => [...TASKS, ...ownTasks];

/** Suites and capabilities take their tasks by the start of the id. */
export const isBuiltInName = (id: string): boolean => BUILT_IN_STARTS.has(id.split('/')[0]);

/** The given version of a task, or its newest. A user's own must be from the module with this hash, if one is given. */
export function findTask(id: string, version?: number, module?: string): Task {
  const versions = allTasks()
    .filter((task) => task.id === id)
    .sort((a, b) => b.version - a.version);
  const task = versions.find(
    ({ version: has, own }) => has === (version ?? has) && (!own || own.hash === (module ?? own.hash)),
  );
  if (task) return task;
  const [newest] = versions;
  if (newest?.own) {
    throw new BrokenModule(
      module === undefined
        ? `${newest.own.name} has no version ${version} of ${id}. If it has changed since a run began, start a new one.`
        : `${newest.own.name} has changed since it made this sample of ${id}. Give the module as it was, or start a new run.`,
    );
  }
  if (newest) throw new InputError(`This release has no version ${version} of ${id}. Update Longtrack.`);
  throw new InputError(
    module === undefined
      ? `There is no task ${quote(id)}. "longtrack tasks" lists them, and --tasks adds your own.`
      : `The task ${quote(id)} is from a module that is not here. Give it with --tasks.`,
  );
}

/** The newest version of each task. */
export function currentTasks(): Task[] {
  return allTasks().filter((task) => task === findTask(task.id));
}
