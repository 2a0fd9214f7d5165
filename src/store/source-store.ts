import { estimateTokens } from '../core/tasks/length.ts';
import type { Source } from '../core/tasks/source.ts';
import { committed, type Database } from './database.ts';
import type { SavedSource, SourceListing, SourceStore } from './store.ts';

const STORES = ['sourceListings', 'sources'] as const;

export function sourceStore(database: Database): SourceStore {
  return {
    list: () => database.getAll('sourceListings'),
    get: (id) => database.get('sources', id),

    save(source, addedAt) {
      const listing = listingOf(source, addedAt);
      const write = database.transaction(STORES, 'readwrite');
      const work = async (): Promise<SavedSource> => {
        const listings = write.objectStore('sourceListings');
        const stored = await listings.get(source.id);
        // The id does not cover the questions' names and groups, which may be new.
        await write.objectStore('sources').put({ ...source, name: stored?.name ?? source.name });
        if (stored) return { listing: stored, isNew: false };
        await listings.put(listing);
        return { listing, isNew: true };
      };
      return committed(write, work());
    },

    async delete(id) {
      const write = database.transaction(STORES, 'readwrite');
      await committed(write, Promise.all(STORES.map((name) => write.objectStore(name).delete(id))));
    },
  };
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
