import { version } from '../../../package.json';
import { InputError, messageOf } from '../../core/input-error.ts';
import { type Store } from '../store.ts';
import { type Item, writeBackup } from './backup.ts';
import { readBackup } from './read-backup.ts';
import { type Here, mergeItem } from './restore.ts';
import { countItems, storedItems } from './stored-items.ts';

/** What is not in the database. The page reads and stores it itself. */
export type Setting = Extract<Item, { kind: 'setting' }>;

export interface BackupOptions {
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
  /** Throws if a part that has a reader of its own is not sound. */
  check?: (item: Item) => void;
}

export interface Restored {
  /** The kind of each item that was added or filled in. */
  added: Item['kind'][];
  notices: string[];
  settings: Setting[];
}

async function checkAll(
  file: Blob,
  { signal, check }: BackupOptions,
  onRead?: (bytes: number) => void,
): Promise<void> {
  const items = readBackup(file, (bytes) => {
    signal?.throwIfAborted();
    onRead?.(bytes);
  });
  for await (const item of items) check?.(item);
}

/** The file is read back at once: `fault` is why it could not be restored as it is. */
export async function backUp(
  store: Store,
  settings: readonly Setting[],
  options: BackupOptions = {},
): Promise<{ file: Blob; fault?: string }> {
  const { signal, onProgress } = options;
  const total = await countItems(store);
  async function* items(): AsyncGenerator<Item> {
    yield* settings;
    let done = 0;
    for await (const item of storedItems(store)) {
      signal?.throwIfAborted();
      onProgress?.(done++, total);
      yield item;
    }
  }
  const file = await writeBackup(items(), { release: version, createdAt: new Date().toISOString() });
  try {
    await checkAll(file, options);
    return { file };
  } catch (thrown) {
    signal?.throwIfAborted();
    return { file, fault: messageOf(thrown) };
  }
}

/** A search of version 1 names its model, which comes later in the file. */
async function* searchesLast(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  const searches: Item[] = [];
  for await (const item of items) {
    if (item.kind === 'search') searches.push(item);
    else yield item;
  }
  yield* searches;
}

/** Reads the whole file once before it stores anything, so that a bad one changes nothing. */
export async function restore(
  store: Store,
  file: Blob,
  here: Here,
  options: BackupOptions = {},
): Promise<Restored> {
  const { signal, onProgress } = options;
  const cause = (thrown: unknown): string => (signal?.aborted ? 'Stopped.' : messageOf(thrown));
  try {
    await checkAll(file, options, (bytes) => onProgress?.(bytes, 2 * file.size));
  } catch (thrown) {
    throw new InputError(`${cause(thrown)} Nothing was changed.`);
  }
  const restored: Restored = { added: [], notices: [], settings: [] };
  try {
    for await (const item of searchesLast(
      readBackup(file, (bytes) => onProgress?.(file.size + bytes, 2 * file.size)),
    )) {
      signal?.throwIfAborted();
      if (item.kind === 'setting') {
        restored.settings.push(item);
        continue;
      }
      const { added, notice } = await mergeItem(store, item, here);
      if (added) restored.added.push(item.kind === 'search' ? 'run' : item.kind);
      if (notice) restored.notices.push(notice);
    }
  } catch (thrown) {
    throw new InputError(
      `${cause(thrown)} What was restored is kept, and the same file again adds the rest.`,
    );
  }
  return restored;
}
