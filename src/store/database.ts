import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Run } from '../core/records/run.ts';
import type { Trial } from '../core/records/trial.ts';
import type { Source } from '../core/tasks/source.ts';
import type { Talk } from '../demo/talk/record.ts';
import type { Model } from '../engines/model.ts';
import type { SpeedRecord } from '../experiments/speed/record.ts';
import type { Training } from '../lab/record.ts';
import { type SourceListing, StorageFull } from './store.ts';
import { upgradeFromVersion1 } from './upgrade.ts';

export interface Schema extends DBSchema {
  runs: { key: string; value: Run };
  trials: {
    key: [run: string, id: string, mode: string];
    value: { run: string; trial: Trial };
    indexes: { outcome: [run: string, outcome: string] };
  };
  models: { key: string; value: Model };
  /** A source can be hundreds of megabytes, so what a list shows of it is kept apart. */
  sourceListings: { key: string; value: SourceListing };
  sources: { key: string; value: Source };
  talks: { key: string; value: Talk };
  speeds: { key: string; value: SpeedRecord };
  trainings: { key: string; value: Training };
}

export type Database = IDBPDatabase<Schema>;

/** Raise it with a step in `upgrade`, and keep a fixture of the old version in tests/fixtures/stored. */
const VERSION = 2;

export interface DatabaseEvents {
  /** This release must upgrade the database, and waits for a tab of an older one to let go of it. */
  onBlocked?: () => void;
  /** A newer release waits for this tab, which must call `close`. By default it does so at once. */
  onOutdated?: (close: () => void) => void;
  /** The browser closed the database, as it does when the site's data is cleared. */
  onClosed?: () => void;
}

export async function openDatabase(name: string, events: DatabaseEvents): Promise<Database> {
  const { onBlocked, onOutdated = (close) => close(), onClosed } = events;
  const database: Database = await openDB<Schema>(name, VERSION, {
    upgrade(db, from, _, transaction) {
      // A failure leaves the database as it was.
      if (from === 1) return void upgradeFromVersion1(transaction as never).catch(() => transaction.abort());
      if (from > 1) return;
      db.createObjectStore('runs', { keyPath: 'id' });
      db.createObjectStore('models', { keyPath: 'id' });
      db.createObjectStore('sourceListings', { keyPath: 'id' });
      db.createObjectStore('sources', { keyPath: 'id' });
      db.createObjectStore('talks', { keyPath: 'id' });
      db.createObjectStore('speeds', { keyPath: 'id' });
      db.createObjectStore('trainings', { keyPath: 'id' });
      const trials = db.createObjectStore('trials', { keyPath: ['run', 'trial.id', 'trial.mode'] });
      trials.createIndex('outcome', ['run', 'trial.outcome']);
    },
    blocked: onBlocked,
    blocking: () => onOutdated(() => database.close()),
    terminated: onClosed,
  });
  return database;
}

/** Waits for the work and its transaction. One that finds no room may report it on a request, or only on itself. */
export async function committed<T>(
  transaction: { done: Promise<void>; error: DOMException | null },
  work: Promise<T>,
): Promise<T> {
  try {
    return (await Promise.all([work, transaction.done]))[0];
  } catch (thrown) {
    const names = [thrown as Error | null, transaction.error].map((error) => error?.name);
    throw names.includes('QuotaExceededError') ? new StorageFull() : thrown;
  }
}
