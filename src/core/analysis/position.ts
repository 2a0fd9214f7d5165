import { ascending, distinct, groupBy, inOrderOf, sumOf } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import { type Cell, cellKey } from '../tasks/sample-id.ts';
import type { Mode } from '../tasks/task.ts';
import { type Accuracy, accuracyOf } from './accuracy.ts';
import { byMode, compareTasks, drawOf, fullSettings } from './identity.ts';
import { hasSample } from './missing.ts';
import { poolableCells } from './workloads.ts';

export interface PositionBox extends Accuracy {
  position: string;
  tokens: number;
  trials: Trial[];
}

export interface PositionMap {
  /** Unique in a run. */
  key: string;
  mode: Mode;
  /** A task with its settings, without position or length. A pooled map has several. */
  variants: Cell[];
  positions: string[];
  lengths: number[];
  /** One for each position and length that was run. At one length, all hold the same questions. */
  boxes: PositionBox[];
  /** How many trials of these cells are in no box. */
  leftOut: number;
}

interface Entry {
  variant: Cell;
  position: string;
  tokens: number;
  trials: Trial[];
}

const ORDER = inOrderOf(['start', 'middle', 'end', 'spread']);

/** A map for each mode and task that was run at two or more positions, after one that pools like maps. */
export function positionMaps(trials: readonly Trial[]): PositionMap[] {
  return byMode(trials).flatMap(([mode, own]) => {
    const maps = [...groupBy(entriesOf(own), ({ variant }) => cellKey(variant))]
      .sort(
        ([a, [first]], [b, [second]]) =>
          compareTasks(first.variant.task, second.variant.task) || ascending(a, b),
      )
      .flatMap(([key, entries]) => mapOf(`${key} ${mode}`, mode, entries) ?? []);
    const alike = groupBy(maps, ({ boxes }) => boxes.map(({ position, tokens }) => position + tokens).join());
    return [...[...alike.values()].filter((group) => group.length > 1).map(pool), ...maps];
  });
}

function entriesOf(trials: readonly Trial[]): Entry[] {
  return poolableCells(trials).cells.flatMap(({ cell, trials: own }) => {
    const { position } = fullSettings(cell);
    // With no padding, every position is the same place.
    if (position === undefined || cell.tokens === null || cell.settings.steps === 'fill') return [];
    const settings = Object.fromEntries(
      Object.entries(cell.settings).filter(([name]) => name !== 'position'),
    );
    const variant = { ...cell, settings, tokens: null };
    return { variant, position: String(position), tokens: cell.tokens, trials: own };
  });
}

function mapOf(key: string, mode: Mode, all: readonly [Entry, ...Entry[]]): PositionMap | undefined {
  const sorted = all.toSorted((a, b) => a.tokens - b.tokens || ORDER(a.position, b.position));
  const columns = [...groupBy(sorted, ({ tokens }) => tokens).values()].filter((column) => column.length > 1);
  if (columns.length === 0) return undefined;
  const boxes = columns.flatMap(pairedBoxes);
  return {
    key,
    mode,
    variants: [all[0].variant],
    positions: distinct(boxes.map(({ position }) => position)).sort(ORDER),
    lengths: distinct(boxes.map(({ tokens }) => tokens)),
    boxes,
    leftOut: countTrials(columns.flat()) - countTrials(boxes),
  };
}

/** Keeps the questions that were run at every position, so that a gap is the position's doing. */
function pairedBoxes(column: readonly Entry[]): PositionBox[] {
  const asked = groupBy(column.flatMap(({ trials }) => trials).filter(hasSample), ({ id }) => drawOf(id));
  const isPaired = ({ id }: Trial): boolean => asked.get(drawOf(id))?.length === column.length;
  return column.map((entry) => boxOf(entry, entry.trials.filter(isPaired)));
}

/** A length that one map lacks is left empty, or it would average over other tasks than its neighbours. */
function pool(maps: readonly [PositionMap, ...PositionMap[]]): PositionMap {
  const boxes = maps[0].boxes.map((box, i) => {
    const parts = maps.map((map) => map.boxes[i]?.trials ?? []);
    return boxOf(box, parts.every((part) => part.length > 0) ? parts.flat() : []);
  });
  return {
    ...maps[0],
    key: `pooled ${maps[0].key}`,
    variants: maps.flatMap(({ variants }) => variants),
    boxes,
    leftOut: sumOf(maps, (map) => map.leftOut + countTrials(map.boxes)) - countTrials(boxes),
  };
}

function boxOf({ position, tokens }: Pick<Entry, 'position' | 'tokens'>, trials: Trial[]): PositionBox {
  return { position, tokens, trials, ...accuracyOf(trials) };
}

function countTrials(holders: readonly { trials: readonly Trial[] }[]): number {
  return sumOf(holders, ({ trials }) => trials.length);
}
