import { groupBy, inOrderOf, meanOf } from '../../lists.ts';
import type { Trial } from '../../records/trial.ts';
import { CAPABILITIES } from '../../tasks/task.ts';
import { type Accuracy, accuracyOf, asksProbability, isCorrect } from '../accuracy.ts';
import { groupOf } from '../identity.ts';
import type { Pair } from '../statistics/difference.ts';
import { hasFlipped, withinReach } from './compare-runs.ts';
import { type Comparison, comparePaired, countedPairs } from './paired.ts';

/** Every figure is over the samples that were asked in both modes. */
export interface ThinkingRow {
  /** `ladder`, a capability, or `all`. */
  group: string;
  /** A is `reasoning` and B is `direct`, so a positive difference means that thinking helped. */
  comparison: Comparison;
  direct: Accuracy;
  reasoning: Accuracy;
  /** The mean tokens of a reply. */
  directTokens: number | null;
  reasoningTokens: number | null;
  /** Samples that were right only in `direct` mode. */
  lost: number;
  /** Those of them whose reasoning ran out of budget. */
  lostToBudget: number;
  /** Both trials of each sample that was right in one mode only. */
  flipped: Trial[];
  /** Samples asked in both modes that are not counted: too long for both, or asking for a probability. */
  leftOut: number;
}

export function thinkingEffect(trials: readonly Trial[]): ThinkingRow[] {
  const direct = new Map(trials.filter(({ mode }) => mode === 'direct').map((trial) => [trial.id, trial]));
  const pairs = trials.flatMap((trial): Pair[] => {
    const other = trial.mode === 'reasoning' && direct.get(trial.id);
    return other ? [[trial, other]] : [];
  });
  const order = inOrderOf(['ladder', ...CAPABILITIES]);
  const rows = [...groupBy(pairs, ([{ id }]) => groupOf(id))]
    .sort(([a], [b]) => order(a, b))
    .map(([group, own]) => rowOf(group, own))
    .filter(({ comparison }) => comparison.pairs > 0);
  return rows.length > 1 ? [...rows, rowOf('all', pairs)] : rows;
}

function rowOf(group: string, asked: readonly Pair[]): ThinkingRow {
  const pairs = countedPairs(withinReach(asked)).filter((pair) => !pair.some(asksProbability));
  const reasoning = pairs.map(([trial]) => trial);
  const direct = pairs.map(([, trial]) => trial);
  const flipped = pairs.filter(hasFlipped);
  const lost = flipped.filter(([, b]) => isCorrect(b));
  return {
    group,
    comparison: comparePaired(pairs),
    direct: accuracyOf(direct),
    reasoning: accuracyOf(reasoning),
    directTokens: meanReplyTokens(direct),
    reasoningTokens: meanReplyTokens(reasoning),
    lost: lost.length,
    lostToBudget: lost.filter(([a]) => a.outcome === 'out_of_budget').length,
    flipped: flipped.flat(),
    leftOut: asked.length - pairs.length,
  };
}

function meanReplyTokens(trials: readonly Trial[]): number | null {
  return meanOf(
    trials.flatMap(({ usage }) => usage ?? []),
    ({ replyTokens }) => replyTokens,
  );
}
