import { ascending, groupBy, sumOf } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import { clusterOf } from './statistics/clusters.ts';
import { effectiveCount, wilson } from './statistics/interval.ts';

export interface DiagnosisShare {
  kind: string;
  count: number;
  share: number;
  low: number;
  high: number;
  /** The share that random wrong answers to the same samples would get. Null if one of `trials` does not say. */
  luck: number | null;
  trials: Trial[];
}

export interface DiagnosisShares {
  /** The wrong answers that have a diagnosis. A reply that commits to nothing has none. */
  wrong: number;
  /** Commonest first. A kind that only luck would give is there too, with a count of 0. */
  kinds: DiagnosisShare[];
}

export function diagnosisShares(trials: readonly Trial[]): DiagnosisShares {
  const wrong = trials.filter(({ outcome, diagnosis }) => outcome === 'wrong' && diagnosis);
  const byKind = groupBy(wrong, ({ diagnosis }) => diagnosis?.kind ?? '');
  const clusters = [...groupBy(wrong, clusterOf).values()];
  const luck = totalLuck(wrong);

  const kinds = [...new Set([...byKind.keys(), ...luck.keys()])].map((kind) => {
    const own = byKind.get(kind) ?? [];
    const share = own.length / wrong.length;
    const tallies = clusters.map((cluster) => {
      const sum = sumOf(cluster, ({ diagnosis }) => Number(diagnosis?.kind === kind));
      return { size: cluster.length, sum, squares: sum };
    });
    return {
      kind,
      count: own.length,
      share,
      ...wilson(share, effectiveCount(tallies)),
      luck: own.every(knowsLuck) ? (luck.get(kind) ?? 0) / wrong.length : null,
      trials: own,
    };
  });
  return { wrong: wrong.length, kinds: kinds.sort((a, b) => b.count - a.count || ascending(a.kind, b.kind)) };
}

/** It is unknown for a sample whose wrong answers cannot be listed. */
function knowsLuck({ luck = {} }: Trial): boolean {
  return Object.keys(luck).length > 0;
}

function totalLuck(trials: readonly Trial[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { luck = {} } of trials) {
    for (const [kind, share] of Object.entries(luck)) {
      if (share > 0) totals.set(kind, (totals.get(kind) ?? 0) + share);
    }
  }
  return totals;
}
