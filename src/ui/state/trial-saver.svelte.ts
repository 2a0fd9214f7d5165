import type { Run, RunRecord } from '../../core/records/run.ts';
import { type Trial, trialKey } from '../../core/records/trial.ts';
import { throwIfStopped } from '../../engines/engine-error.ts';
import { StorageFull, type Store } from '../../store/store.ts';

/** Room can also be made in another tab, or on the disk. */
const RETRY_MS = 5000;

/** Stores trials. One that the browser will not take is kept here, and while storage is full its run waits. */
export class TrialSaver {
  readonly #store: Store;
  readonly #retries = new EventTarget();

  unsaved: { run: Run; trial: Trial }[] = $state.raw([]);

  constructor(store: Store) {
    this.#store = store;
    addEventListener('beforeunload', (event) => this.unsaved.length > 0 && event.preventDefault());
  }

  async save(run: Run, trial: Trial, signal: AbortSignal): Promise<void> {
    for (;;) {
      try {
        await this.#store.runs.saveTrial(run.id, trial);
        return this.#forget(trial);
      } catch (thrown) {
        if (!this.#holds(trial)) this.unsaved = [...this.unsaved, { run, trial }];
        if (!(thrown instanceof StorageFull)) throw thrown;
      }
      throwIfStopped(signal);
      await this.#pause(signal);
    }
  }

  /** The stored record, and what it lacks of the trials kept here. */
  whole({ run, trials }: RunRecord): RunRecord {
    let all = trials;
    for (const { trial } of this.unsaved.filter((held) => held.run.id === run.id)) {
      const others = all.filter((old) => trialKey(old) !== trialKey(trial) || old.reply !== null);
      // Another tab may have answered the sample since.
      if (!others.some((old) => trialKey(old) === trialKey(trial))) all = [...others, trial];
    }
    return { run, trials: all };
  }

  /** Stores what a run still owed when it was stopped. */
  async catchUp(stored: RunRecord, signal: AbortSignal): Promise<RunRecord> {
    const record = this.whole(stored);
    for (const { run, trial } of this.unsaved.filter((held) => held.run.id === stored.run.id)) {
      if (record.trials.includes(trial)) await this.save(run, trial, signal);
      else this.#forget(trial);
    }
    return record;
  }

  retry(): void {
    this.#retries.dispatchEvent(new Event('retry'));
  }

  discard(): void {
    this.unsaved = [];
  }

  #holds(trial: Trial): boolean {
    return this.unsaved.some((held) => held.trial === trial);
  }

  #forget(trial: Trial): void {
    if (this.#holds(trial)) this.unsaved = this.unsaved.filter((held) => held.trial !== trial);
  }

  async #pause(signal: AbortSignal): Promise<void> {
    const over = new AbortController();
    await new Promise((wake) => {
      setTimeout(wake, RETRY_MS);
      this.#retries.addEventListener('retry', wake, { signal: over.signal });
      signal.addEventListener('abort', wake, { signal: over.signal });
    });
    over.abort();
  }
}
