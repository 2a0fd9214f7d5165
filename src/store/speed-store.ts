import type { SpeedRecord } from '../experiments/speed/record.ts';
import type { Database } from './database.ts';

/** Stores a result from a file, and says whether it did. One measured here, or a fuller copy, is left as it is. */
export async function importSpeed(database: Database, record: SpeedRecord): Promise<boolean> {
  const { store, done } = database.transaction('speeds', 'readwrite');
  const write = async (): Promise<boolean> => {
    const stored = await store.get(record.id);
    if (stored && !(stored.imported && extentOf(record) > extentOf(stored))) return false;
    await store.put({ ...record, imported: true });
    return true;
  };
  const [written] = await Promise.all([write(), done]);
  return written;
}

/** The command line's file grows as it measures, so it can be imported at several stages. */
function extentOf({ passes, answers, status }: SpeedRecord): number {
  return passes.length + answers.length + Number(status !== 'interrupted');
}
