import { InputError, quote } from '../core/input-error.ts';
import { makeCell } from '../core/tasks/cell.ts';
import { formatId, parseId } from '../core/tasks/sample-id.ts';
import type { Mode, Settings } from '../core/tasks/task.ts';

/** All that decides what a model is asked on stage. A link holds one whole. */
export interface Scene {
  /** The sample. For an edited scene, the one that gives its format, settings and padding. */
  id: string;
  mode: Mode;
  /** The most tokens that a reply may take in `reasoning` mode. */
  budget: number;
  /** Typed starting values and steps, in place of the sample's. */
  steps?: string;
  /** The variable to ask for, in place of the sample's. */
  ask?: string;
  /** The lines that a shrink left, counted from 0: `0-4,7`. */
  keep?: string;
}

export const SCENE_BUDGET = 512;

export const isEdited = ({ steps, ask, keep }: Scene): boolean => (steps ?? ask ?? keep) !== undefined;

export interface SceneChange {
  task?: string;
  settings?: Settings;
  tokens?: number | null;
  index?: number;
}

/** The scene on another sample. Typed steps outlive a change of padding, and nothing else does. */
export function changed(scene: Scene, { task, settings = {}, tokens, index }: SceneChange): Scene {
  const old = parseId(scene.id);
  const cell = makeCell(task ?? old.cell.task, {
    settings: { ...old.cell.settings, ...settings },
    tokens: tokens === undefined ? old.cell.tokens : tokens,
    // Levels tell one trace only within a version.
    version: old.cell.version,
  });
  const id = formatId({ cell, seed: old.seed, index: index ?? old.index });
  const isPadding = (name: string): boolean => name === 'padding' || name === 'position';
  const sameSteps = task === undefined && index === undefined && Object.keys(settings).every(isPadding);
  const { mode, budget, steps, ask } = scene;
  return { id, mode, budget, ...(sameSteps && { steps, ask }) };
}

/** Takes whole numbers in rising order. */
export function formatKept(places: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const place of places) {
    const last = runs.at(-1);
    if (last?.[1] === place - 1) last[1] = place;
    else runs.push([place, place]);
  }
  return runs.map(([from, to]) => (from === to ? from : `${from}-${to}`)).join(',');
}

/** `count` is how many lines there are to keep. */
export function readKept(text: string, count: number): number[] {
  const places: number[] = [];
  for (const run of text.split(',')) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(run) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(from > (places.at(-1) ?? -1) && from <= to && to < count)) {
      throw new InputError(`This sample has no lines ${quote(run)} to keep. Ask for the link again.`);
    }
    for (let place = from; place <= to; place++) places.push(place);
  }
  return places;
}
