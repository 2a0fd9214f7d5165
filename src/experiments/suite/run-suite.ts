import { isFirstQuestion } from '../../core/analysis/identity.ts';
import { InputError } from '../../core/input-error.ts';
import type { RunRecord, TrialStore } from '../../core/records/run.ts';
import { type Trial, trialKey } from '../../core/records/trial.ts';
import { describeHost } from '../../engines/device/device.ts';
import type { CallOptions } from '../../engines/engine.ts';
import { throwIfStopped } from '../../engines/engine-error.ts';
import type { Host } from '../../session/host.ts';
import type { SessionOptions } from '../../session/session.ts';
import { windowFor } from '../../session/window.ts';
import { continuing } from './continuing.ts';
import type { Prepared, SampleService } from './sample-service.ts';
import type { Step } from './schedule.ts';
import type { SizedCell } from './sized-cell.ts';
import { StepQueue, worthAskingAgain } from './step-queue.ts';
import { answeredTrial, type TrialResult, TAB_KILLED, unaskedTrial } from './trials.ts';

export interface RunOptions extends CallOptions, Pick<SessionOptions, 'onLoad' | 'onRecheck'> {
  /** The run, and the trials that it has so far. */
  record: RunRecord;
  /** The suite's cells, in its order. */
  cells: readonly SizedCell[];
  host: Host;
  samples: SampleService;
  store: TrialStore;
  /** How many requests a server gets at once. The other engines take one. */
  concurrency?: number;
  /** Its times will be compared, so a server gets one request at once, and is asked to read each context anew. */
  isTimed?: boolean;
  /** Called before work that could kill the tab, with the key of the trial that would be to blame. */
  onRisk?: (key: string) => void;
  /** A key that was to blame twice. Its sample is not asked a third time. */
  fatal?: string;
  onStep?: (step: Step) => void;
  /** Called once the trial is stored. */
  onTrial?: (trial: Trial) => void;
}

/** Runs whatever the record lacks. A stop, or an engine that cannot go on, rejects with an `EngineError`. */
export async function runSuite(options: RunOptions): Promise<void> {
  const { record, cells, host, samples, store, signal, onProgress, onStep, onTrial } = options;
  const { run, trials } = record;
  const { model } = run;
  const missing = cells.find(({ refusal }) => refusal);
  if (missing) throw new InputError(`${missing.cell.task} cannot be run. ${missing.refusal}`);
  const again = await worthAskingAgain(record, host, { signal, onProgress });
  const queue = new StepQueue(record, cells, model, again);
  const prepare = async (step: Step): Promise<Prepared | undefined> =>
    queue.isHopeless(step) || !queue.pending.has(step)
      ? undefined
      : samples.prepare(step.id, step.mode, run.budget);

  const isServed = model.engine === 'endpoint';
  const lanes = isServed && !options.isTimed ? (options.concurrency ?? 1) : 1;
  // A server cannot kill the tab.
  const onRisk = isServed ? undefined : options.onRisk;
  const device = describeHost(model, host.device);
  const call = { signal, onProgress };
  const session = host.open(run, {
    budget: run.budget,
    concurrency: lanes,
    ...continuing(trials, run.budget, samples),
    onLoad: options.onLoad,
    onRecheck: options.onRecheck,
  });
  let loading: Promise<unknown> | undefined;
  const refusedCells = new Map<string, string>();

  function load(longest: Step): Promise<unknown> {
    onRisk?.(trialKey(longest));
    return session.load(windowFor([queue.lengthOf(longest)], run), call);
  }

  async function runStep(step: Step, prepared: Prepared | undefined): Promise<TrialResult> {
    if (!prepared) {
      const message = `About ${queue.lengthOf(step)} tokens is past the model's ${model.trainedLength}.`;
      return unaskedTrial('too_long', message);
    }
    if ('refusal' in prepared) return unaskedTrial('refused', prepared.refusal);
    const cellInMode = `${step.cell} ${step.mode}`;
    const refusal = refusedCells.get(cellInMode);
    if (refusal) return unaskedTrial('indistinct', refusal);
    await (loading ??= load(queue.longest() ?? step));
    onRisk?.(trialKey(step));
    const skipsCache = options.isTimed && isServed && isFirstQuestion(step);
    const answer = await session.ask(
      skipsCache ? { ...prepared.request, skipsCache } : prepared.request,
      call,
    );
    if ('error' in answer && answer.error.kind === 'indistinct') {
      refusedCells.set(cellInMode, answer.error.message);
    }
    return answeredTrial(step, prepared, answer, samples);
  }

  async function keep(step: Step, result: TrialResult): Promise<Trial> {
    const trial = { id: step.id, mode: step.mode, endedAt: new Date().toISOString(), ...result, device };
    await store.saveTrial(run.id, trial);
    queue.pending.delete(step);
    onTrial?.(trial);
    return trial;
  }

  /** All are marked at once, so that after a reload too they come behind everything that can be done. */
  async function giveUpFrom(step: Step): Promise<void> {
    // The next load has a smaller window.
    await session.close();
    loading = undefined;
    const message = `Not tried, because the engine crashed twice at about ${queue.lengthOf(step)} tokens.`;
    for (const other of queue.dropFrom(step)) {
      throwIfStopped(signal);
      await keep(other, unaskedTrial('skipped', message));
    }
  }

  const fatal = options.fatal && queue.steps.find((step) => trialKey(step) === options.fatal);
  if (fatal) {
    await keep(fatal, unaskedTrial('tab_killed', TAB_KILLED));
    if (queue.hasShorterThan(fatal)) await giveUpFrom(fatal);
  }

  try {
    await inTurn(queue.steps, lanes, prepare, async (step, prepared) => {
      throwIfStopped(signal);
      if (!queue.pending.has(step)) return;
      onStep?.(step);
      const trial = await keep(step, await runStep(step, prepared));
      if (trial.outcome === 'too_long') queue.noteTooLong(step, trial.engine?.window ?? null);
      if (trial.error?.kind === 'device_lost' && queue.hasShorterThan(step)) await giveUpFrom(step);
    });
  } finally {
    await session.close();
  }
}

/**
 * Starts on the items in order, `lanes` at a time, and prepares one ahead of those. After a failure it
 * starts no more, lets those under way end, so that their work is not lost, and throws the first failure.
 */
export async function inTurn<T, P>(
  items: readonly T[],
  lanes: number,
  prepare: (item: T) => Promise<P>,
  work: (item: T, prepared: P) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  let place = 0;
  let ahead: Promise<P> | undefined;

  async function lane(): Promise<void> {
    while (place < items.length && failures.length === 0) {
      const item = items[place++] as T;
      const prepared = ahead ?? prepare(item);
      ahead = place < items.length ? prepare(items[place] as T) : undefined;
      // Its failure is raised when it is awaited, or not at all if the work ends first.
      ahead?.catch(() => undefined);
      await work(item, await prepared);
    }
  }

  await Promise.all(
    Array.from({ length: lanes }, () => lane().catch((thrown: unknown) => failures.push(thrown))),
  );
  if (failures.length > 0) throw failures[0];
}
