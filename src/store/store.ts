import { InputError } from '../core/input-error.ts';
import type { Run, RunRecord } from '../core/records/run.ts';
import type { Trial } from '../core/records/trial.ts';

export interface RunListing {
  run: Run;
  /** Trials that resuming would not repeat. */
  finished: number;
  missing: { tooLong: number; errors: number; unjudged: number };
}

export class StorageFull extends InputError {
  constructor() {
    super("The browser's storage is full. Delete something on the Storage page, and try again.");
  }
}

/** Where runs are kept. A write is durable once its promise resolves. */
export interface Store {
  /** Writes the run and these trials, all or nothing. Its other trials stay. */
  saveRun(record: RunRecord): Promise<void>;
  /** Replaces any trial of the same sample and mode. */
  saveTrial(runId: string, trial: Trial): Promise<void>;
  /** The trials are in the order in which they ended. */
  loadRun(id: string): Promise<RunRecord | undefined>;
  /** Newest first. */
  listRuns(): Promise<RunListing[]>;
  deleteRun(id: string): Promise<void>;
}
