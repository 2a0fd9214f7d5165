import { InputError } from '../core/input-error.ts';
import type { Training } from '../lab/record.ts';
import type { Database } from './database.ts';

/** Stores all of them or none. One of the same recipe is replaced. */
export async function saveTrainings(database: Database, trainings: readonly Training[]): Promise<void> {
  const transaction = database.transaction('trainings', 'readwrite');
  try {
    await Promise.all([...trainings.map((training) => transaction.store.put(training)), transaction.done]);
  } catch (thrown) {
    if (transaction.error?.name !== 'QuotaExceededError') throw thrown;
    throw new InputError("The browser's storage is full. Delete a model or a dataset, and try again.");
  }
}

export async function deleteTrainings(database: Database, ids: readonly string[]): Promise<void> {
  const transaction = database.transaction('trainings', 'readwrite');
  await Promise.all([...ids.map((id) => transaction.store.delete(id)), transaction.done]);
}
