import type { Run, RunRecord } from '../../core/records/run.ts';
import type { EngineInfo } from '../../engines/engine.ts';
import type { RunOptions } from '../../experiments/suite/run-suite.ts';
import type { Step } from '../../experiments/suite/schedule.ts';
import type { SizedCell } from '../../experiments/suite/sized-cell.ts';
import type { Start } from '../../experiments/suite/time-left.ts';
import type { Job } from './job.svelte.ts';
import { rememberPace } from './pace.ts';
import { servers } from './servers.svelte.ts';
import type { TrialSaver } from './trial-saver.svelte.ts';
import { runsWorker, samplesWorker } from './workers.ts';

type Options = Pick<RunOptions, 'host' | 'isTimed' | 'onProgress'> & {
  signal: AbortSignal;
  onLife?: () => void;
};

/** Gives stored runs their trials as a part of a job, which holds their locks, and shows how far one has come. */
export class SuiteRunner {
  readonly #job: Job;
  readonly #saver: TrialSaver;

  /** For showing progress only: its trials lack their replies. */
  record: RunRecord | undefined = $state.raw();
  cells: SizedCell[] = $state.raw([]);
  engine: EngineInfo | undefined = $state.raw();
  began: Start | undefined = $state.raw();
  step: Step | undefined = $state.raw();

  constructor(job: Job, saver: TrialSaver) {
    this.#job = job;
    this.#saver = saver;
  }

  /** False if it was stopped, or failed. */
  run({ id, model }: Pick<Run, 'id' | 'model'>, options: Options): Promise<boolean> {
    this.record = this.engine = this.began = this.step = undefined;
    return this.#job.attempt({ model, runId: id }, () => this.runOrThrow(id, options));
  }

  /** The same, for a job that deals with a failure itself. */
  async runOrThrow(id: string, options: Options): Promise<void> {
    const { host, signal } = options;
    // The first screen does not wait for these.
    const [{ runSuite }, { findLimits }, { liveRecord }, { crashNote }] = await Promise.all([
      import('../../experiments/suite/run-suite.ts'),
      import('../../experiments/limits/find-limits.ts'),
      import('./live-record.ts'),
      import('./crash-note.ts'),
    ]);
    const record = await this.#saver.catchUp(await runsWorker().open(id), signal);
    const { run } = record;
    this.cells = await samplesWorker().sizeCells(run.suite.cells);
    const live = liveRecord(record, (now, lately) => {
      this.record = now;
      rememberPace({ run, trials: lately }, host.device);
    });
    const concurrency = run.search || options.isTimed ? 1 : servers.concurrencyOf(run.model);
    const { fatal, onRisk, clear } = crashNote(id);
    await (run.search ? findLimits : runSuite)({
      ...options,
      record,
      cells: this.cells,
      concurrency,
      samples: samplesWorker(),
      store: { saveTrial: (_, trial) => this.#saver.save(run, trial, signal) },
      fatal,
      onRisk,
      onLoad: (info) => {
        this.engine = info;
        this.began ??= { at: Date.now(), trials: this.record?.trials.length ?? 0 };
        this.#job.report(undefined, concurrency);
      },
      onProgress: (progress) => {
        this.#job.report(progress, concurrency);
        options.onProgress?.(progress);
      },
      onStep: (step) => (this.step = step),
      onTrial: (trial) => {
        this.#job.report(undefined, concurrency);
        live.add(trial);
        options.onLife?.();
      },
    }).finally(() => {
      clear();
      live.close();
    });
  }
}
