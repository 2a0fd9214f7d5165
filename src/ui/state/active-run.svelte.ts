import { InputError } from '../../core/input-error.ts';
import { hasReplies, randomId, type Run } from '../../core/records/run.ts';
import type { Model } from '../../engines/model.ts';
import type { Host } from '../../session/host.ts';
import type { Store } from '../../store/store.ts';
import { link } from './fragment.ts';
import { Job, jobs } from './job.svelte.ts';
import { chosenModelId } from './preferences.ts';
import { Busy, withRunLock } from './run-lock.ts';
import { SuiteRunner } from './suite-runner.svelte.ts';
import { TrialSaver } from './trial-saver.svelte.ts';

export const PROGRESS_LINK = link('run', 'progress');

const DELETED = 'This run has been deleted, perhaps in another tab. Import its run file to bring it back.';
const now = (): string => new Date().toISOString();

/** The Run page's job: runs that were started together, one after another. */
export class ActiveRun extends Job {
  readonly #store: Store;
  readonly #host: Host;

  readonly saver: TrialSaver;
  readonly current: SuiteRunner;
  runIds: string[] = $state.raw([]);
  /** Whether any of them has ended with trials that resuming would try again. */
  canResume = $state(false);

  constructor(store: Store, host: Host) {
    super('run');
    this.#store = store;
    this.#host = host;
    this.saver = new TrialSaver(store);
    this.current = new SuiteRunner(this, this.saver);
  }

  /** Stores new runs, and starts on them. */
  async start(runs: Run[]): Promise<void> {
    if (jobs.busy) throw new Busy(jobs.refusal);
    for (const run of runs) await this.#store.runs.save({ run, trials: [] });
    void this.resume(runs.map(({ id }) => id));
  }

  /** Adds to the run as it is stored now: another tab may have changed or deleted it since a page showed it. */
  async extend(runId: string, extended: (run: Run) => Promise<Run>): Promise<void> {
    if (jobs.busy) throw new Busy(jobs.refusal);
    await withRunLock(runId, async () => {
      const stored = await this.#store.runs.get(runId);
      if (!stored) throw new InputError(DELETED);
      await this.#store.runs.save({ run: await extended(stored.run), trials: [] });
    });
    void this.resume([runId]);
  }

  async resume(runIds: string[]): Promise<void> {
    if (this.busy) return;
    this.runIds = runIds;
    [this.current.record, this.canResume] = [undefined, false];
    await this.run({ link: PROGRESS_LINK, resumes: runIds }, async (signal) => {
      (await import('./queues.ts')).noteQueue(runIds);
      for (const id of runIds) await this.lock(id);
      const stored = (await this.#store.runs.list()).map(({ run }) => run);
      const runs = runIds.flatMap((id) => stored.find((run) => run.id === id) ?? []);
      if (runs.length === 0) throw new InputError(DELETED);
      this.runIds = runs.map(({ id }) => id);
      await this.use(runs.map(({ model }) => model));
      const { canResume } = await import('../../experiments/suite/schedule.ts');
      for (const run of runs) {
        if (signal.aborted) break;
        await this.current.run(run, { host: this.#host, signal });
        this.canResume ||= !this.current.record || canResume(this.current.record);
      }
    });
  }

  async delete(runId: string): Promise<void> {
    await withRunLock(runId, () => this.#store.runs.delete(runId));
    if (this.runIds.includes(runId)) this.dismiss();
  }

  /** Goes on with this model in place of a run's own. Replies of two builds never share a run. */
  async fallBack(failedId: string, model: Model): Promise<void> {
    const failed = await this.#store.runs.get(failedId);
    if (!failed) throw new InputError(DELETED);
    let id = failedId;
    if (model.id !== failed.run.model.id) {
      id = randomId();
      await this.#store.runs.save({ run: { ...failed.run, id, model, createdAt: now() }, trials: [] });
      if (!hasReplies(failed)) await withRunLock(failedId, () => this.#store.runs.delete(failedId));
      chosenModelId.value = model.id;
    }
    void this.resume(this.runIds.map((other) => (other === failedId ? id : other)));
  }
}
