import { InputError } from '../core/input-error.ts';
import type { Run, RunRecord, TrialStore } from '../core/records/run.ts';
import type { Trial } from '../core/records/trial.ts';
import type { Source } from '../core/tasks/source.ts';
import type { Talk } from '../demo/talk/record.ts';
import type { Model } from '../engines/model.ts';
import type { SpeedRecord } from '../experiments/speed/record.ts';
import type { Training } from '../lab/record.ts';

/** Everything that a browser keeps for Longtrack, but weights and settings. A write is all or nothing. */
export interface Store {
  runs: RunStore;
  sources: SourceStore;
  /** Those that the user added. */
  models: Table<Model>;
  speeds: Table<SpeedRecord>;
  talks: Table<Talk>;
  trainings: Table<Training>;
}

/** Records by their id. */
export interface Table<T> {
  list(): Promise<T[]>;
  ids(): Promise<string[]>;
  get(id: string): Promise<T | undefined>;
  save(...records: T[]): Promise<void>;
  /** Says whether it saved the record. It does where none has its id, or `replaces` accepts the one that has. */
  add(record: T, replaces?: (stored: T) => boolean): Promise<boolean>;
  delete(...ids: string[]): Promise<void>;
}

/** A write is durable once its promise resolves. */
export interface RunStore extends TrialStore {
  /** Newest first. */
  list(): Promise<RunListing[]>;
  ids(): Promise<string[]>;
  /** The trials are in the order in which they ended. */
  get(id: string): Promise<RunRecord | undefined>;
  /** A trial is known by when it ended. */
  findTrial(key: Pick<Trial, 'id' | 'mode' | 'endedAt'>): Promise<{ run: Run; trial: Trial } | undefined>;
  /** Writes the run and these trials. Its other trials stay. */
  save(record: RunRecord): Promise<void>;
  delete(id: string): Promise<void>;
}

export interface RunListing {
  run: Run;
  /** Trials that resuming would not repeat. */
  finished: number;
  missing: { tooLong: number; errors: number; unjudged: number };
}

/** Datasets, and texts to pad with. */
export interface SourceStore {
  list(): Promise<SourceListing[]>;
  get(id: string): Promise<Source | undefined>;
  save(source: Source, addedAt: string): Promise<SavedSource>;
  delete(id: string): Promise<void>;
}

export interface SourceListing {
  id: string;
  name: string;
  kind: Source['kind'];
  addedAt: string;
  /** 0 for a text. */
  questions: number;
  /** The lengths of the shortest and the longest prompt, or of the text. */
  tokens: [least: number, most: number];
}

export interface SavedSource {
  listing: SourceListing;
  /** False where the same content was stored already. It then keeps its name. */
  isNew: boolean;
}

export class StorageFull extends InputError {
  constructor() {
    super("The browser's storage is full. Delete something on the Storage page, and try again.");
  }
}
