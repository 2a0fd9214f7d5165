import { hasReplies, type RunRecord } from '../../core/records/run.ts';
import { trialKey } from '../../core/records/trial.ts';
import { beginRun, type Experiment, resumedModelOf } from '../../library/experiment.ts';
import { readSetup } from '../../session/typed-setup.ts';
import { withHost } from '../host.ts';
import type { CommandHost } from '../host-flags.ts';
import { warn } from '../streams.ts';
import { withFallback } from '../with-fallback.ts';
import type { AskingFlags } from './run-flags.ts';
import { showProgress } from './run-progress.ts';
import { openRunFile } from './run-store.ts';

interface ShownExperiment extends Experiment {
  /** Gets all that the file holds, however the work ended. */
  onEnd?(record: RunRecord): Promise<void>;
}

/** Starts a run in the file of `--out`, or goes on with the one there. Gives the number of its errors. */
export async function runInFile(flags: AskingFlags, experiment: ShownExperiment): Promise<number> {
  // A mistake in the set-up is refused before the file is touched.
  readSetup(flags);
  const file = await openRunFile(flags.out);
  let errors = 0;

  async function runOn(host: CommandHost, signal: AbortSignal, onReply: () => void): Promise<void> {
    const begun = await beginRun(experiment, host, flags, file, warn);
    const { record } = begun;
    const all = new Map(record.trials.map((trial) => [trialKey(trial), trial]));
    const progress = showProgress(record);
    let isIdle = true;
    try {
      await experiment.run({
        ...begun,
        signal,
        // A local model's first trial can take minutes. A server's may be refused, which should be the only line.
        onLoad: host.model.engine === 'endpoint' ? undefined : progress.start,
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
      const whole = { run: record.run, trials: [...all.values()] };
      if (!isIdle && hasReplies(whole)) await experiment.onEnd?.(whole);
    }
    if (file.found && isIdle)
      warn(
        `Nothing was asked: ${JSON.stringify(flags.out)} was finished already. For a new run, give another --out.`,
      );
  }

  await withHost({ ...flags, resumedModel: resumedModelOf(file) }, (first, signal) =>
    withFallback(first, (host, onReply) => runOn(host, signal, onReply)),
  ).finally(file.close);
  return errors;
}
