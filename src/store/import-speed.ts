import type { SpeedRecord } from '../experiments/speed/record.ts';
import { type Store } from './store.ts';

/** Stores a result from a file, and says whether it did. One measured here, or a fuller copy, is left as it is. */
export function importSpeed({ speeds }: Store, record: SpeedRecord): Promise<boolean> {
  return speeds.add(
    { ...record, imported: true },
    (stored) => Boolean(stored.imported) && isFuller(record, stored),
  );
}

/** The command line's file grows as it measures, so it can be imported at several stages. */
export const isFuller = (record: SpeedRecord, than: SpeedRecord): boolean =>
  extentOf(record) > extentOf(than);

function extentOf({ passes, answers, status }: SpeedRecord): number {
  return passes.length + answers.length + Number(status !== 'interrupted');
}
