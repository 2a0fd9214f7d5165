import type { Progress } from '../../engines/engine.ts';
import { EngineError, throwIfStopped } from '../../engines/engine-error.ts';
import type { Model } from '../../engines/model.ts';
import { leaveReloadNote } from './reload-note.ts';
import { Busy, takeLock } from './run-lock.ts';
import { addressOf, servers } from './servers.svelte.ts';

const NAMES = {
  run: 'A run',
  choice: 'A choice',
  judging: 'Judging',
  speed: 'A speed test',
  training: 'Training',
  demo: 'The demo',
};

export type JobKind = keyof typeof NAMES;
export type Wait = Extract<Progress, { phase: 'waiting' }>;

export interface JobPlan {
  /** The page that shows it. */
  link: string;
  /** Closing the tab would lose some of it, so the browser asks first. */
  losesWork?: boolean;
  /** The ids with which it goes on by itself after a reload. */
  resumes?: string[];
}

export interface Failure {
  error: unknown;
  model?: Model;
  runId?: string;
}

/** Goes on with another build of a model that failed, or with the same one, which is now kept off the GPU. */
export type OnFallback = (model: Model, failure: Failure & { model: Model }) => unknown;

/** The lock on this machine's GPU and cores. */
const MACHINE = 'machine';
const MACHINE_IS_TAKEN =
  'Another tab is running a model or training on this machine, and the two would share its GPU and memory. Let that end, or stop it, first.';

/** Long work. A tab does one job at a time, and it outlives a change of page. */
export class Job {
  readonly kind: JobKind;
  #stopper = new AbortController();
  #ended = Promise.resolve();
  #locks: Record<string, () => Promise<void>> = $state({});
  #isHalted = false;

  status: 'idle' | 'running' | 'stopping' | 'stopped' | 'failed' | 'done' = $state('idle');
  plan: JobPlan = $state.raw({ link: '' });
  models: Model[] = $state.raw([]);
  /** What the engine is doing. */
  progress: Progress | undefined = $state.raw();
  /** Set from when a server is waited for until it answers again. No time left is known meanwhile. */
  wait: Wait | undefined = $state.raw();
  failures: Failure[] = $state.raw([]);

  constructor(kind: JobKind) {
    this.kind = kind;
  }

  get name(): string {
    return NAMES[this.kind];
  }

  get busy(): boolean {
    return this.status === 'running' || this.status === 'stopping';
  }

  get signal(): AbortSignal {
    return this.#stopper.signal;
  }

  /** Never rejects: what the work throws is in `failures`, as is a refusal to start beside another job. */
  async run(plan: JobPlan, work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.plan = plan;
    this.failures = jobs.busy ? [{ error: new Busy(jobs.refusal) }] : [];
    if (jobs.busy) this.status = 'failed';
    else await (this.#ended = this.#work(work));
  }

  /** Keeps other tabs off a run, or off anything else with a name, until the job ends. */
  async lock(name: string, refusal?: string): Promise<void> {
    this.#locks[name] ??= await takeLock(name, refusal);
  }

  holds(name: string): boolean {
    return name in this.#locks;
  }

  lockMachine(): Promise<void> {
    return this.lock(MACHINE, MACHINE_IS_TAKEN);
  }

  /** Makes ready to ask these models. All keys are asked for at once, so that the job can be left alone. */
  async use(models: Model[]): Promise<void> {
    this.models = models;
    if (models.some(({ engine }) => engine !== 'endpoint')) await this.lockMachine();
    for (const model of models) await servers.askForKey(model, this.signal);
    throwIfStopped(this.signal);
  }

  /** Does a part of the work, and notes its failure. The rest can go on. */
  async attempt(about: Omit<Failure, 'error'>, part: () => Promise<unknown>): Promise<boolean> {
    try {
      await part();
      return true;
    } catch (error) {
      if (error instanceof EngineError && error.kind === 'stopped') return false;
      if (error !== this.signal.reason) this.failures = [...this.failures, { ...about, error }];
      return false;
    } finally {
      this.progress = this.wait = undefined;
    }
  }

  /** Takes an engine's progress, or undefined when a request has been answered. */
  report(progress: Progress | undefined, requestsAtOnce = 1): void {
    if (progress?.phase === 'waiting') {
      if (requestsAtOnce === 1 || progress.until >= (this.wait?.until ?? 0)) this.wait = progress;
      return;
    }
    // Trying again is no answer yet, and one request's answer does not end another's wait.
    const isAnswer = !progress || progress.phase === 'decode';
    if (isAnswer && (requestsAtOnce === 1 || Date.now() >= (this.wait?.until ?? 0))) this.wait = undefined;
    // Several replies at once would only flicker.
    if (requestsAtOnce === 1) this.progress = progress;
  }

  stop(): void {
    if (this.busy) this.status = 'stopping';
    this.#stopper.abort();
  }

  /** Stops, and waits until all that is finished is stored. A reload goes on as if it had not been stopped. */
  async halt(): Promise<void> {
    this.#isHalted ||= this.status === 'running';
    this.stop();
    await this.#ended;
  }

  get resumesOnReload(): string[] {
    return ((this.status === 'running' || this.#isHalted) && this.plan.resumes) || [];
  }

  dismiss(): void {
    if (!this.busy) [this.status, this.failures] = ['idle', []];
  }

  async #work(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    const { signal } = (this.#stopper = new AbortController());
    [this.status, this.models, jobs.latest, jobs.isEndSeen] = ['running', [], this, false];
    // Asks the browser not to evict results and models when the disk runs low.
    void navigator.storage?.persist?.();
    const letSleep = stayAwake();
    const isWhole = await this.attempt({}, () => work(signal));
    letSleep();
    await Promise.all(Object.values(this.#locks).map((drop) => drop()));
    this.#locks = {};
    // The key may be at fault, so the next try asks for it again.
    for (const { error, model } of this.failures) {
      const address = model && addressOf(model);
      if (address && error instanceof EngineError && error.kind === 'server') servers.forgetKey(address);
    }
    const hasFailed = this.failures.length > 0;
    this.status = signal.aborted ? 'stopped' : hasFailed ? 'failed' : isWhole ? 'done' : 'stopped';
  }
}

class Jobs {
  /** The one that is going on, or else the last. */
  latest: Job | undefined = $state.raw();
  /** Its page has been on show since it ended. */
  isEndSeen = $state(false);

  get busy(): boolean {
    return this.latest?.busy ?? false;
  }

  /** Why no job can start, while one is going on. */
  get refusal(): string {
    return `${this.latest?.name} is going on. Let it end, or stop it, first.`;
  }

  /** For the header. */
  get news(): string {
    const job = this.latest;
    if (!job || this.isEndSeen || job.status === 'idle' || job.status === 'stopped') return '';
    if (job.status === 'failed') return `${job.name} has failed`;
    if (job.status === 'done') return job.kind === 'demo' ? '' : `${job.name} has finished`;
    if (servers.question) return `${job.name} needs a key`;
    if (job.wait) return `${job.name} waits for a server`;
    return `${job.name} ${job.failures.length > 0 ? 'goes on after a failure' : 'is going on'}`;
  }
}

export const jobs = new Jobs();

addEventListener('beforeunload', (event) => {
  if (jobs.busy && jobs.latest?.plan.losesWork) event.preventDefault();
});
// Only as the page is left in good order, so a job that crashes its tab does not start itself again.
addEventListener('pagehide', () => {
  if (jobs.latest) leaveReloadNote(jobs.latest.kind, jobs.latest.resumesOnReload);
});

/** Keeps the screen on, where the browser agrees to, until the returned function is called. */
function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser drops the lock whenever the tab is hidden.
  const request = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
