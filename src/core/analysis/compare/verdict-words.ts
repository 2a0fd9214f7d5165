import { groupBy } from '../../lists.ts';
import { counted, listed } from '../../words.ts';
import type { Part } from './compare-parts.ts';
import type { Comparison } from './paired.ts';

export type Decided = Pick<
  Comparison,
  'verdict' | 'about' | 'cause' | 'pairs' | 'missing' | 'clusters' | 'morePairs'
>;
export type DecidedPart = Pick<Part, 'by' | 'name'> & { comparison: Pick<Comparison, 'verdict'> };
type Names = readonly [a: string, b: string];

const SCOPES = {
  new_samples: '',
  these_documents: ' on these documents',
  these_contexts: ' on these contexts',
};
const PREPOSITIONS = { length: 'at', capability: 'on', mode: 'in' };

/** One sentence, for any page or table that gives a verdict. It names the parts that go another way than the whole. */
export function verdictInWords(whole: Decided, names: Names, parts: readonly DecidedPart[] = []): string {
  const { verdict, about, cause, morePairs } = whole;
  const nameOf = (side: 'a' | 'b'): string => names[side === 'a' ? 0 : 1];
  const exceptions = (['a', 'b'] as const).flatMap((side) => {
    const won = side === verdict ? [] : parts.filter(({ comparison }) => comparison.verdict === side);
    return won.length > 0 ? `${nameOf(side)} is better ${placesOf(won)}` : [];
  });
  const but = exceptions.length > 0 ? ` overall, but ${exceptions.join(', and ')}` : '';
  if (verdict === 'a' || verdict === 'b') return `${nameOf(verdict)} is better${SCOPES[about]}${but}.`;
  if (but) return `${cause === 'missing' ? 'Missing trials leave no verdict' : 'No winner'}${but}.`;
  if (verdict === 'tied') return `Tied${SCOPES[about]}: any gap is within 5 points.`;
  if (cause === 'missing') return 'Cannot tell: missing trials could change the verdict.';
  if (cause === 'few_clusters') return `Cannot tell from ${counted(whole.clusters, 'independent context')}.`;
  return morePairs === null ? 'Undecided.' : `Undecided: it needs about ${counted(morePairs, 'more pair')}.`;
}

/** For a row of a table. */
export function verdictInShort({ verdict, cause }: Decided): string {
  const undecided = cause === 'missing' ? 'Cannot tell: trials missing' : 'Undecided';
  return { a: 'A is better', b: 'B is better', tied: 'Tied', undecided }[verdict];
}

function placesOf(parts: readonly DecidedPart[]): string {
  return [...groupBy(parts, ({ by }) => by)]
    .map(([by, own]) => {
      const names = listed(own.map(({ name }) => (name === 'unpadded' ? 'no padding' : name)));
      return `${PREPOSITIONS[by]} ${names}${by === 'mode' ? ' mode' : ''}`;
    })
    .join(' and ');
}

/** What limits the verdict, and what would help. */
export function verdictCaveats({ about, cause, pairs, missing, clusters, morePairs }: Decided): string[] {
  const more = Math.ceil(((morePairs ?? 0) * clusters) / pairs);
  return [
    missing > 0 &&
      `Of ${counted(pairs + missing, 'pair')}, ${missing} ${missing === 1 ? 'lacks' : 'lack'} a score on one side or both. The interval and the verdict hold whichever way those would have gone. To narrow them, resume the runs, judge what waits, or give the model a larger window.`,
    cause === 'few_clusters' &&
      `The ${pairs} pairs come from only ${counted(clusters, 'context')}, and pairs in one such cluster tend to agree. About ${more} more would decide it: add samples to each cell, or documents to a dataset. More lengths, levels or modes would not help.`,
    about === 'these_contexts' &&
      `Both gave the same answer in all ${pairs} pairs. Those come from only ${counted(clusters, 'context')}, so more samples a cell could still show a gap on others.`,
  ].filter((caveat) => caveat !== false);
}
