import { meanOf, sumOf } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import { byCell } from './identity.ts';
import { bothWays, hasSample, isSettled, type Possible, wasScored } from './missing.ts';
import { shortcutLead } from './shortcut-line.ts';
import { sortedClusters } from './statistics/clusters.ts';
import { type Cluster, effectiveCount, type Interval, wilson } from './statistics/interval.ts';

/** All but the counts are null when nothing is scored. */
export interface Accuracy extends Possible {
  scored: number;
  correct: number;
  missing: number;
  /** Correct over scored. It is null too where the missing trials could move it far. */
  accuracy: number | null;
  /** The interval holds whichever way the missing trials would have gone. */
  low: number | null;
  high: number | null;
  chance: number | null;
  /** What the best known way of skipping the work gets. It is `chance` where none beats that. */
  shortcut: number | null;
}

export const isCorrect = (trial: Trial): boolean => trial.outcome === 'correct';
export const asksProbability = (trial: Trial): boolean => trial.sample?.kind === 'probability';

/** Trials that ask for a probability are left out, unless no other kind is there. */
export function accuracyOf(trials: readonly Trial[]): Accuracy {
  const mixed = trials.some((trial) => trial.sample !== null && !asksProbability(trial));
  const pooled = mixed ? trials.filter((trial) => !asksProbability(trial)) : trials;
  const scored = pooled.filter(wasScored).length;
  const counts = { scored, correct: pooled.filter(isCorrect).length, missing: pooled.length - scored };
  if (scored === 0) {
    return {
      ...counts,
      accuracy: null,
      least: null,
      most: null,
      low: null,
      high: null,
      chance: null,
      shortcut: null,
    };
  }
  const [badly, well] = bothWays(pooled, shareRight);
  const possible = { least: badly.share, most: well.share };
  return {
    ...counts,
    accuracy: isSettled(possible) ? counts.correct / scored : null,
    ...possible,
    low: badly.low,
    high: well.high,
    chance: chanceOf(pooled),
    shortcut: shortcutOf(pooled),
  };
}

export function chanceOf(trials: readonly Trial[]): number | null {
  const asked = trials.filter((trial) => trial.sample && hasSample(trial));
  return meanOf(asked, ({ sample }) => sample?.chance ?? 0);
}

export function shortcutOf(trials: readonly Trial[]): number | null {
  const chance = chanceOf(trials);
  const lead = sumOf(byCell(trials), (own) => own.trials.length * shortcutLead(own.cell)) / trials.length;
  return chance === null ? null : Math.min(chance + lead, 1);
}

/** Takes scored trials. */
export function tallyClusters(trials: readonly Trial[]): Cluster[] {
  return sortedClusters(trials, (trial) => trial).map((own) => {
    const sum = own.filter(isCorrect).length;
    return { size: own.length, sum, squares: sum };
  });
}

/** Takes scored trials. Wilson's interval is widened by their clusters. */
export function shareRight(trials: readonly Trial[]): Interval & { share: number; worth: number } {
  const clusters = tallyClusters(trials);
  const share = sumOf(clusters, ({ sum }) => sum) / trials.length;
  const worth = effectiveCount(clusters);
  return { share, worth, ...wilson(share, worth) };
}

/** The ideal observer's accuracy on the scored trials. Null unless it has an answer to each. */
export function idealAccuracy(trials: readonly Trial[]): number | null {
  const scored = trials.filter(wasScored);
  if (scored.some(({ sample }) => sample?.ideal === undefined)) return null;
  return meanOf(scored, ({ sample }) => Number(sample?.ideal === sample?.target));
}
