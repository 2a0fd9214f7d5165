import { findTask } from './registry.ts';
import { type Cell, moduleOf } from './sample-id.ts';
import { nonDefaultSettings, parseTokens } from './settings.ts';
import type { Settings } from './task.ts';

export interface CellOptions {
  settings?: Settings;
  /** Default: the task's own. */
  tokens?: number | null;
  /** Default: the newest. */
  version?: number;
}

/** `id` may end in a version, as `pattern/events@1`. Checks each setting and gives the cell its one spelling, so that equal cells have equal ids. */
export function makeCell(id: string, { settings = {}, tokens = null, version }: CellOptions = {}): Cell {
  const [, name = id, named] = /^(.+)@(\d{1,6})$/.exec(id) ?? [];
  const task = findTask(name, named ? Number(named) : version, moduleOf({ settings }));
  return {
    task: task.id,
    version: task.version,
    settings: { ...nonDefaultSettings(task, settings), ...(task.own && { module: task.own.hash }) },
    tokens: tokens === null ? task.defaultTokens : parseTokens(tokens),
  };
}
