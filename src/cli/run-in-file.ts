import { entryOf } from '../engines/catalogue/catalogue.ts';
import type { Model } from '../engines/model.ts';
import { hasReplies, type Run, type RunRecord } from '../records/run.ts';
import { trialKey } from '../records/trial.ts';
import { isStale, regrade } from '../runner/grading.ts';
import { newRun } from '../runner/new-run.ts';
import type { RunOptions } from '../runner/run-suite.ts';
import type { SampleService } from '../runner/sample-service.ts';
import { defaultBudget } from '../session/setup-defaults.ts';
import { readSetup } from '../session/typed-setup.ts';
import { NO_SOURCES, type Sources } from '../tasks/source.ts';
import { withHost } from './host.ts';
import type { CommandHost } from './host-flags.ts';
import type { AskingFlags } from './run-flags.ts';
import { resumedRun } from './run-plan.ts';
import { showProgress } from './run-progress.ts';
import { openRunFile } from './run-store.ts';
import { warn } from './streams.ts';
import { withFallback } from './with-fallback.ts';

export interface Experiment {
  samples: SampleService;
  sources?: Sources;
  /** `begun` is the run that the file holds. */
  plan(host: CommandHost, budget: number, begun?: Run): Promise<Pick<Run, 'suite' | 'search' | 'sources'>>;
  perform(options: Omit<RunOptions, 'cells'>): Promise<void>;
  /** Gets all that the file holds, however the work ended. */
  onEnd?(record: RunRecord): Promise<void>;
}

/** Starts a run in the file of `--out`, or goes on with the one there. Gives the number of its errors. */
export async function runInFile(flags: AskingFlags, experiment: Experiment): Promise<number> {
  const { samples, sources = NO_SOURCES } = experiment;
  const setup = readSetup(flags);
  const file = await openRunFile(flags.out);
  const found = file.found?.record;
  const resumedModel = found && hasReplies(found) ? found.run.model.id : undefined;
  let errors = 0;

  async function runOn(host: CommandHost, signal: AbortSignal, onReply: () => void): Promise<void> {
    const { model, device } = host;
    const { mode: modes, seed } = flags;
    const earlier = found && withBuild(found, model);
    const budget = flags.budget ?? earlier?.run.budget ?? defaultBudget(model, modes);
    const planned = await experiment.plan(host, budget, found?.run);
    const asked = newRun({ ...setup, model, ...planned, modes, budget, seed, device });
    const run = earlier ? resumedRun(earlier.run, asked, flags) : asked;
    // A search chooses by the grades that it has, and a dataset's id does not cover its chance, which may be new.
    const trials = (earlier?.trials ?? []).map((one) =>
      (run.search && isStale(one)) || sources.size > 0 ? regrade(one, sources) : one,
    );
    const record = { run, trials };
    const all = new Map(trials.map((trial) => [trialKey(trial), trial]));
    for (const notice of file.found?.notices ?? []) warn(notice);
    const progress = showProgress(record);
    let isIdle = true;
    try {
      await experiment.perform({
        record,
        host,
        samples,
        store: file.storeFor(record),
        signal,
        // A local model's first trial can take minutes. A server's may be refused, which should be the only line.
        onLoad: model.engine === 'endpoint' ? undefined : progress.start,
        onRecheck: ({ same, asked }) =>
          warn(
            `Asked again, ${same} of ${asked} finished samples got the same reply, so the server is taken to be unchanged. A small change, as of its KV cache, can pass this check.`,
          ),
        onProgress: (step) => step.phase === 'waiting' && progress.wait(step.reason),
        onTrial(trial) {
          if (trial.reply !== null) onReply();
          isIdle = false;
          if (experiment.onEnd) all.set(trialKey(trial), trial);
          progress.add(trial);
        },
      });
    } finally {
      errors = progress.end();
      const whole = { run, trials: [...all.values()] };
      if (!isIdle && hasReplies(whole)) await experiment.onEnd?.(whole);
    }
    if (earlier && isIdle)
      warn(
        `Nothing was asked: ${JSON.stringify(flags.out)} was finished already. For a new run, give another --out.`,
      );
  }

  await withHost({ ...flags, resumedModel }, (first, signal) =>
    withFallback(first, (host, onReply) => runOn(host, signal, onReply)),
  ).finally(file.close);
  return errors;
}

/** A file in which one build of a catalogue model never replied can go on with another. */
function withBuild(record: RunRecord, model: Model): RunRecord {
  const { run } = record;
  const isOtherBuild =
    run.model.id !== model.id && entryOf(model)?.builds.some(({ id }) => id === run.model.id);
  return isOtherBuild && !hasReplies(record) ? { run: { ...run, model }, trials: [] } : record;
}
