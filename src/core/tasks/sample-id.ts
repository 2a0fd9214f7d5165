import { InputError, quote } from '../input-error.ts';
import type { Settings } from './task.ts';

/** A task with fixed settings at one length. `settings` holds only those that differ from the defaults. */
export interface Cell {
  task: string;
  version: number;
  settings: Settings;
  /** The nominal length, or null for no padding. */
  tokens: number | null;
}

export interface SampleAddress {
  cell: Cell;
  seed: number;
  index: number;
}

const EXAMPLE = 'ladder/soluble@1:steps=4:tokens=1024:seed=0:index=7';
const ID =
  /^([a-z][a-z\d_/-]*)@(\d{1,6})((?::[a-z][\w-]*=[\w.-]+)*?)(?::tokens=(\d+))?:seed=(\d+):index=(\d+)$/;
const MAX_ID_LENGTH = 1000;

/** For a user's own task, the hash of the module that made it. */
export function moduleOf({ settings }: Pick<Cell, 'settings'>): string | undefined {
  return settings.module?.toString();
}

/** A task that both lists have, but from different modules. */
export function changedTask(some: readonly Cell[], others: readonly Cell[]): string | undefined {
  const modules = new Map(others.map((cell) => [cell.task, moduleOf(cell)]));
  return some.find((cell) => modules.has(cell.task) && modules.get(cell.task) !== moduleOf(cell))?.task;
}

export function cellKey({ task, version, settings, tokens }: Cell): string {
  const fields = Object.keys(settings)
    .sort()
    .map((name) => `:${name}=${settings[name]}`);
  return `${task}@${version}${fields.join('')}${tokens === null ? '' : `:tokens=${tokens}`}`;
}

export function formatId({ cell, seed, index }: SampleAddress): string {
  return `${cellKey(cell)}:seed=${seed}:index=${index}`;
}

/** The key of the cell that a sample belongs to. */
export function cellKeyOf(id: string): string {
  return id.slice(0, id.lastIndexOf(':seed='));
}

/** Reads the id's syntax alone: whether the task and its settings exist is for `cell.ts` to say. */
export function parseId(id: string): SampleAddress {
  const match = id.length <= MAX_ID_LENGTH ? ID.exec(id) : null;
  const [, task = '', version, fields = '', tokens, seed, index] = match ?? [];
  const entries = fields
    .split(':')
    .slice(1)
    .map((field) => field.split('='))
    .map(([name = '', value = '']) => [name, /^\d+$/.test(value) ? Number(value) : value] as const);
  const settings = Object.fromEntries(entries);
  const wellFormed =
    Object.keys(settings).length === entries.length &&
    Number.isSafeInteger(Number(seed)) &&
    Number.isSafeInteger(Number(index));
  if (!wellFormed) throw new InputError(`${quote(id)} is not a sample id. One looks like ${EXAMPLE}.`);
  return {
    cell: { task, version: Number(version), settings, tokens: tokens === undefined ? null : Number(tokens) },
    seed: Number(seed),
    index: Number(index),
  };
}
