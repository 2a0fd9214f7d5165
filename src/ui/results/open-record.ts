import type { RunRecord } from '../../core/records/run.ts';
import { isStale } from '../../experiments/suite/grading.ts';
import type { Store } from '../../store/store.ts';
import { runsWorker } from '../state/workers.ts';

/** Reading the trials here costs this thread no more than being sent them. Only new grades need the worker. */
export async function openRecord(store: Store, id: string): Promise<RunRecord> {
  const record = await store.runs.get(id);
  return record && !record.trials.some(isStale) ? record : runsWorker().open(id);
}
