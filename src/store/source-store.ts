import { InputError } from '../core/input-error.ts';
import { estimateTokens } from '../core/tasks/length.ts';
import type { Source } from '../core/tasks/source.ts';
import type { Database } from './database.ts';
import type { SourceListing } from './source-listing.ts';

const STORES = ['sourceListings', 'sources'] as const;

export interface SavedSource {
  listing: SourceListing;
  /** False where the same content was stored already. It then keeps its name. */
  isNew: boolean;
}

/** Stores all of it or nothing. */
export async function saveSource(database: Database, source: Source, addedAt: string): Promise<SavedSource> {
  const listing = listingOf(source, addedAt);
  const transaction = database.transaction(STORES, 'readwrite');
  const write = async (): Promise<SavedSource> => {
    const listings = transaction.objectStore('sourceListings');
    const stored = await listings.get(source.id);
    // The id does not cover the questions' names and groups, which may be new.
    await transaction.objectStore('sources').put({ ...source, name: stored?.name ?? source.name });
    if (stored) return { listing: stored, isNew: false };
    await listings.put(listing);
    return { listing, isNew: true };
  };
  try {
    const [saved] = await Promise.all([write(), transaction.done]);
    return saved;
  } catch (thrown) {
    if (![thrown, transaction.error].some((error) => (error as Error | null)?.name === 'QuotaExceededError'))
      throw thrown;
    throw new InputError("The browser's storage is full. Delete a model or a dataset, and try again.");
  }
}

export async function deleteSource(database: Database, id: string): Promise<void> {
  const transaction = database.transaction(STORES, 'readwrite');
  await Promise.all([...STORES.map((name) => transaction.objectStore(name).delete(id)), transaction.done]);
}

function listingOf(source: Source, addedAt: string): SourceListing {
  const { id, name, kind } = source;
  const lengths =
    source.kind === 'text'
      ? [Math.ceil(estimateTokens(source.text))]
      : source.questions.map(({ tokens }) => tokens);
  return {
    id,
    name,
    kind,
    addedAt,
    questions: kind === 'text' ? 0 : lengths.length,
    tokens: [lengths.reduce((a, b) => Math.min(a, b)), lengths.reduce((a, b) => Math.max(a, b))],
  };
}
