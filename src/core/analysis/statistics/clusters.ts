import { groupBy, sumOf } from '../../lists.ts';
import type { Trial } from '../../records/trial.ts';
import { DATASET_TASK } from '../../tasks/imported.ts';
import { questionCount } from '../../tasks/questions.ts';
import { cellKeyOf, parseId } from '../../tasks/sample-id.ts';
import { drawOf, sampleKey, taskOf } from '../identity.ts';
import { TRUSTED_CLUSTERS } from './interval.ts';

/** Takes a sample's id or a cell's key. */
export const familyOf = (id: string): string => (id.startsWith('ladder/') ? 'ladder' : taskOf(id));

/**
 * Samples of one task, seed and index come from the same random streams at every length and setting, and
 * the ladder's levels share theirs. The questions on one context share the streams of its number. Imported
 * questions go by their documents. The registry is not read, so every release gives a run the same intervals.
 */
export function clusterOf({ id, sample }: Pick<Trial, 'id' | 'sample'>): string {
  const family = familyOf(id);
  if (!id.includes(':questions=')) return sample?.context ?? family + drawOf(id);
  // The `context` fact is of one cell, but a context's streams are also those of other lengths and settings.
  const { cell, seed, index } = parseId(id);
  return `${family}:seed=${seed}:index=${Math.floor(index / questionCount(cell))}`;
}

/**
 * By cell key, the count of documents of each dataset that has too few to speak for others. Its figures are about
 * those documents, so each question is evidence of its own.
 */
export function fewDocuments(trials: readonly Trial[]): Map<string, number> {
  const imported = trials.filter(({ id, sample }) => id.startsWith(`${DATASET_TASK}@`) && sample?.context);
  return new Map(
    [...groupBy(imported, ({ id }) => cellKeyOf(id))].flatMap(([key, own]) => {
      const documents = [...groupBy(own, clusterOf).values()];
      const questions = new Set(own.map(({ id }) => sampleKey(id))).size;
      // One large document among small ones counts as about one.
      const worth = own.length ** 2 / sumOf(documents, ({ length }) => length ** 2);
      return questions > documents.length && worth < TRUSTED_CLUSTERS ? [[key, documents.length]] : [];
    }),
  );
}

/** The groups that are independent of each other, in an order that does not depend on the order of the items. */
export function sortedClusters<T>(items: readonly T[], trialOf: (item: T) => Trial): T[][] {
  const few = fewDocuments(items.map(trialOf));
  const clusters = groupBy(items, (item) => {
    const trial = trialOf(item);
    return few.size > 0 && few.has(cellKeyOf(trial.id)) ? sampleKey(trial.id) : clusterOf(trial);
  });
  return [...clusters.keys()].sort().map((key) => clusters.get(key) ?? []);
}
