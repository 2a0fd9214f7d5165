import { ascending, distinct, groupBy, sumOf } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import type { Cell } from '../tasks/sample-id.ts';
import { CAPABILITIES, type Capability, type Mode } from '../tasks/task.ts';
import { counted, listed, shortLength } from '../words.ts';
import { type Accuracy, accuracyOf, idealAccuracy } from './accuracy.ts';
import { variantKey } from './cells.ts';
import { byMode, type CellTrials, compareTasks, drawOf, groupOf } from './identity.ts';
import { hasSample, wasScored } from './missing.ts';
import { isWorkload, poolableCells } from './workloads.ts';

export interface CapabilityPoint extends Accuracy {
  tokens: number;
  trials: Trial[];
  ideal: number | null;
}

export interface CapabilityCurve {
  capability: Capability;
  /** Its events grow with the length. Beside the curve of a fixed few, it shows which of the two broke a model. */
  isGrowing: boolean;
  tasks: string[];
  points: CapabilityPoint[];
}

export interface CapabilityChart {
  mode: Mode;
  curves: CapabilityCurve[];
  /** What the curves leave out, a sentence each. */
  notes: string[];
}

/** One task, settings, seed and index, with its trial at each length. Dropping the missing ones would keep only the easy strands. */
interface Strand {
  task: string;
  at: Map<number, Trial>;
}

/** Runs of unlike suites can make very many sets of lengths. Only the commonest can be the best. */
const MAX_CANDIDATES = 32;

/** Every point of a curve pools the same tasks, settings, seeds and indexes, so its slope is the length's doing. */
export function capabilityCurves(trials: readonly Trial[]): CapabilityChart[] {
  return byMode(trials.filter(isWorkload)).map(([mode, own]) => {
    const { cells, notes } = poolableCells(own);
    const curves: CapabilityCurve[] = [];
    for (const capability of CAPABILITIES) {
      for (const isGrowing of [false, true]) {
        const ownCells = cells.filter(({ cell }) => belongsTo({ capability, isGrowing }, cell));
        const curve = { capability, isGrowing, ...curveOf(ownCells) };
        if (curve.points.length > 0) curves.push(curve);
        notes.push(...omissions(curve, ownCells));
      }
    }
    return { mode, curves, notes };
  });
}

export function belongsTo(
  { capability, isGrowing }: Pick<CapabilityCurve, 'capability' | 'isGrowing'>,
  cell: Cell,
): boolean {
  return groupOf(`${cell.task}@`) === capability && (cell.settings.events === 'fill') === isGrowing;
}

function curveOf(cells: readonly CellTrials[]): Pick<CapabilityCurve, 'tasks' | 'points'> {
  const strands = strandsOf(cells);
  const lengths = bestLengths(strands);
  const kept = strands.filter(({ at }) => lengths.every((tokens) => at.has(tokens)));
  const points = lengths.map((tokens) => {
    const trials = kept.flatMap(({ at }) => at.get(tokens) ?? []);
    return { tokens, trials, ...accuracyOf(trials), ideal: idealAccuracy(trials) };
  });
  return { tasks: distinct(kept.map(({ task }) => task)).sort(compareTasks), points };
}

function strandsOf(cells: readonly CellTrials[]): Strand[] {
  const strands = new Map<string, Strand>();
  const scored = cells.filter(({ trials }) => trials.some(wasScored));
  const longest = Math.max(...scored.map(({ cell }) => cell.tokens ?? 0));
  for (const { cell, trials } of cells) {
    if (cell.tokens === null || cell.tokens > longest) continue;
    const variant = variantKey(cell);
    for (const trial of trials.filter(hasSample)) {
      const key = variant + drawOf(trial.id);
      const strand = strands.get(key) ?? { task: cell.task, at: new Map() };
      strands.set(key, strand);
      strand.at.set(cell.tokens, trial);
    }
  }
  return [...strands.values()];
}

/** The lengths that keep the most trials, given that a strand counts only if it has them all. */
function bestLengths(strands: readonly Strand[]): number[] {
  const sets = groupBy(
    strands.map(({ at }) => [...at.keys()].sort((a, b) => a - b)),
    String,
  );
  const tallies = [...sets.values()]
    .map((same) => ({ lengths: same[0], count: same.length }))
    .sort((a, b) => b.count - a.count || ascending(String(a.lengths), String(b.lengths)));
  const candidates = tallies.slice(0, MAX_CANDIDATES).map(({ lengths }) => {
    const covering = tallies.filter((tally) => lengths.every((tokens) => tally.lengths.includes(tokens)));
    return { lengths, kept: lengths.length * sumOf(covering, ({ count }) => count) };
  });
  const isCurve = ({ lengths }: { lengths: number[] }): number => Number(lengths.length > 1);
  candidates.sort(
    (a, b) =>
      isCurve(b) - isCurve(a) ||
      b.kept - a.kept ||
      b.lengths.length - a.lengths.length ||
      ascending(String(a.lengths), String(b.lengths)),
  );
  return candidates[0]?.lengths ?? [];
}

function omissions({ capability, tasks, points }: CapabilityCurve, cells: readonly CellTrials[]): string[] {
  if (cells.length === 0) return [];
  if (points.length === 0) return [`There is no ${capability} curve: no trial with a length was scored.`];
  const drawn = new Set(points.map(({ tokens }) => tokens));
  const atDrawnLength = ({ cell }: CellTrials): boolean => cell.tokens !== null && drawn.has(cell.tokens);

  const lostTasks = distinct(cells.map(({ cell }) => cell.task)).filter((task) => !tasks.includes(task));
  const ofKeptTasks = cells.filter(({ cell }) => tasks.includes(cell.task));
  const lostLengths = distinct(cells.filter((own) => !atDrawnLength(own)).map(({ cell }) => cell.tokens ?? 0))
    .sort((a, b) => a - b)
    .map((tokens) => (tokens === 0 ? 'unpadded cells' : shortLength(tokens)));
  const lostTrials =
    sumOf(ofKeptTasks.filter(atDrawnLength), ({ trials }) => trials.length) -
    sumOf(points, ({ trials }) => trials.length);

  const leavesOut = `The ${capability} curve leaves out`;
  return [
    lostLengths.length > 0 &&
      `${leavesOut} ${listed(lostLengths)}, where nothing was scored or not all of its samples were run.`,
    lostTasks.length > 0 && `${leavesOut} ${listed(lostTasks.sort(compareTasks))}, not run at every length.`,
    lostTrials > 0 && `${leavesOut} ${counted(lostTrials, 'trial')} of samples not run at every length.`,
  ].filter((note) => note !== false);
}
