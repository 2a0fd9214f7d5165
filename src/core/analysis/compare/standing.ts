import { groupBy, meanOf, sumOf } from '../../lists.ts';
import type { Trial } from '../../records/trial.ts';
import { cellKeyOf } from '../../tasks/sample-id.ts';
import { isCorrect, shortcutOf, tallyClusters } from '../accuracy.ts';
import { allGone, isMissing, isSettled, wasScored, type Way } from '../missing.ts';
import { sortedClusters } from '../statistics/clusters.ts';
import { SIGNIFICANCE } from '../statistics/difference.ts';
import { effectiveCount, type Interval, wilson } from '../statistics/interval.ts';
import { signFlip } from '../statistics/sign-flip.ts';
import { pairUp } from './compare-runs.ts';

/** The mean of some cells' accuracies, so that a cell with more samples has no more weight. */
export interface CellMean extends Interval {
  accuracy: number;
  trials: Trial[];
}

/** The same where trials may be missing. The interval holds whichever way they would have gone. */
export interface BoundedMean extends Interval {
  /** Null where they could move it far. */
  accuracy: number | null;
  least: number;
  most: number;
  /** What the best known shortcut gets, which is at least chance. */
  shortcut: number;
  trials: Trial[];
  missing: number;
  badly: CellMean;
  well: CellMean;
}

/** Two sides are compared pair by pair if at least this share of each one's samples is the other's too. */
const PAIRED_SHARE = 0.8;

/** Takes the trials of each cell. */
export function boundedMean(cells: readonly (readonly Trial[])[]): BoundedMean {
  const trials = cells.flat();
  const missing = trials.filter(isMissing).length;
  const assuming = (way: Way): CellMean => meanOverCells(cells.map((own) => allGone(way, own)));
  const badly = assuming('badly');
  const well = missing > 0 ? assuming('well') : badly;
  const possible = { least: badly.accuracy, most: well.accuracy };
  const scored = cells.map((own) => own.filter(wasScored)).filter(({ length }) => length > 0);
  const accuracy = isSettled(possible) ? meanOf(scored, shareOf) : null;
  const shortcut = meanOf(scored, (own) => shortcutOf(own) ?? 0) ?? 0;
  return { accuracy, ...possible, low: badly.low, high: well.high, shortcut, trials, missing, badly, well };
}

/** Takes the scored trials of each cell. Unequal weights cost precision by Kish's (1965) design effect. */
export function meanOverCells(cells: readonly (readonly Trial[])[]): CellMean {
  const trials = cells.flat();
  const weighting = (trials.length * sumOf(cells, (own) => 1 / own.length)) / cells.length ** 2;
  const accuracy = sumOf(cells, shareOf) / cells.length;
  return { accuracy, trials, ...wilson(accuracy, effectiveCount(tallyClusters(trials)) / weighting) };
}

/** Whether A's lead over B, on the same cells, is more than noise. */
export function isAhead(a: CellMean, b: CellMean): boolean {
  if (a.accuracy <= b.accuracy) return false;
  const pairs = pairUp(a.trials, b.trials);
  if (pairs.length < PAIRED_SHARE * Math.max(a.trials.length, b.trials.length)) {
    // Newcombe's (1998) interval for independent shares.
    return a.accuracy - b.accuracy > Math.hypot(a.accuracy - a.low, b.high - b.accuracy);
  }
  const cells = groupBy(pairs, ([{ id }]) => cellKeyOf(id));
  const weightOf = ({ id }: Trial): number => 1 / (cells.get(cellKeyOf(id))?.length ?? 1);
  const { p, low } = signFlip(
    sortedClusters(pairs, ([trial]) => trial).map((own) => ({
      gain: sumOf(own, ([ofA, ofB]) => weightOf(ofA) * (hit(ofA) - hit(ofB))),
      weight: sumOf(own, ([trial]) => weightOf(trial)),
    })),
  );
  return p < SIGNIFICANCE && low > 0;
}

const hit = (trial: Trial): number => Number(isCorrect(trial));
const shareOf = (trials: readonly Trial[]): number => sumOf(trials, hit) / trials.length;
