import { groupBy, inOrderOf } from '../../lists.ts';
import { cellKeyOf, parseId } from '../../tasks/sample-id.ts';
import { CAPABILITIES } from '../../tasks/task.ts';
import { shortLength } from '../../words.ts';
import { groupOf } from '../identity.ts';
import { type Pair, SIGNIFICANCE } from '../statistics/difference.ts';
import { type Comparison, comparePaired } from './paired.ts';

/** The pairs of one length, capability or mode. A gain in one can hide a loss in another. */
export interface Division {
  by: 'length' | 'capability' | 'mode';
  /** Such as `16K`, `unpadded`, `recall`, `ladder` or `direct`. */
  name: string;
  /** Only by length. */
  tokens?: number | null;
  pairs: Pair[];
}

export interface Part extends Division {
  /** A winner is named only where `p`, times the number of parts, is under 0.05 (Bonferroni). */
  comparison: Comparison;
}

const ORDER = inOrderOf(['ladder', ...CAPABILITIES]);

/** Each way of dividing the pairs that gives more than one part. */
export function dividePairs(pairs: readonly Pair[]): Division[] {
  const cells = [...groupBy(pairs, ([{ id }]) => cellKeyOf(id)).values()];
  const lengths = [...groupBy(cells, ([[{ id }]]) => parseId(id).cell.tokens)]
    .sort(([a], [b]) => (a ?? 0) - (b ?? 0))
    .map(([tokens, own]) => {
      const name = tokens === null ? 'unpadded' : shortLength(tokens);
      return { by: 'length' as const, name, tokens, pairs: own.flat() };
    });
  const capabilities = [...groupBy(pairs, ([{ id }]) => groupOf(id))]
    .sort(([a], [b]) => ORDER(a, b))
    .map(([name, own]) => ({ by: 'capability' as const, name, pairs: own }));
  const modes = [...groupBy(pairs, ([{ mode }]) => mode)].map(([name, own]) => ({
    by: 'mode' as const,
    name,
    pairs: own,
  }));
  return [lengths, capabilities, modes].filter(({ length }) => length > 1).flat();
}

export function compareParts(pairs: readonly Pair[]): Part[] {
  const parts = dividePairs(pairs);
  return parts.map((part) => {
    const comparison = comparePaired(part.pairs);
    const mayBeLuck = comparison.p < SIGNIFICANCE && comparison.p * parts.length >= SIGNIFICANCE;
    return {
      ...part,
      comparison: mayBeLuck ? { ...comparison, verdict: 'undecided', cause: 'few_pairs' } : comparison,
    };
  });
}

export const hasWinner = ({ verdict }: Pick<Comparison, 'verdict'>): boolean =>
  verdict === 'a' || verdict === 'b';
