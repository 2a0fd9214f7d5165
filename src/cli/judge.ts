import type { Command } from 'commander';
import { InputError, quote } from '../core/input-error.ts';
import { datasetName, type RunRecord } from '../core/records/run.ts';
import type { Trial } from '../core/records/trial.ts';
import { NO_SOURCES, type Sources } from '../core/tasks/source.ts';
import { counted } from '../core/words.ts';
import { EngineError } from '../engines/engine-error.ts';
import { judgeRun } from '../experiments/judge/judge-run.ts';
import { createSampleService } from '../experiments/suite/sample-service.ts';
import {
  answersOption,
  checkDatasetFlags,
  type DatasetFlags,
  documentsOption,
  loadDatasetOf,
} from './dataset-files.ts';
import { readRun, regraded } from './graded-runs.ts';
import { explain, withHost } from './host.ts';
import { type HostFlags, MODEL_HELP, withHostFlags } from './host-flags.ts';
import { progressBar } from './progress-bar.ts';
import { openRunFile, type RunFile } from './run/run-store.ts';
import { warn } from './streams.ts';
import { withFallback } from './with-fallback.ts';

interface JudgeFlags extends HostFlags, DatasetFlags {
  dataset?: string;
}

const RESUME = 'The verdicts so far are kept. The same command, or one with another judge, does the rest.';

export function addJudge(program: Command): void {
  const command = program
    .command('judge')
    .description(
      'have a model judge the replies that no rule could settle, and add its verdicts to the run file',
    )
    .argument('<run>', 'the run file of a dataset')
    .requiredOption('--model <M>', `the judge: ${MODEL_HELP}`)
    .option('--dataset <FILE>', 'the dataset that was run, for its questions and keys')
    .addOption(documentsOption())
    .addOption(answersOption());
  withHostFlags(command).action((path: string, flags: JudgeFlags) =>
    judge(path, flags).catch((thrown: unknown) => explain(thrown, RESUME)),
  );
}

async function judge(path: string, flags: JudgeFlags): Promise<void> {
  checkDatasetFlags(flags);
  if (path === '-') throw new InputError('Verdicts are added to the run file, so give its path.');
  const read = await readRun(path);
  const sources =
    flags.dataset === undefined ? NO_SOURCES : await loadDatasetOf(read.run, flags.dataset, flags);
  const file = await openRunFile(path);
  try {
    // A run may have added to it before it was ours.
    const record = regraded(file.found?.record ?? read, path, sources);
    if (!record.trials.some(({ outcome }) => outcome === 'unjudged'))
      return warn('No reply waits for a judge.');
    if (flags.dataset === undefined) {
      throw new InputError(
        `A judge needs the questions, which a run file does not hold. Give --dataset, with the file of ${quote(datasetName(record.run) ?? 'the dataset')}.`,
      );
    }
    await judgeAll(record, sources, file, flags);
  } finally {
    await file.close();
  }
}

async function judgeAll(record: RunRecord, sources: Sources, file: RunFile, flags: HostFlags): Promise<void> {
  const waiting = record.trials.filter(({ outcome }) => outcome === 'unjudged').length;
  const bar = progressBar('{value}/{total} replies, {eta_formatted} left');
  const store = file.storeFor(record);
  const samples = createSampleService(async () => sources);
  const done: Trial[] = [];

  await withHost(flags, (first, signal) =>
    withFallback(first, (host, onReply) =>
      judgeRun({
        ...{ record, model: host.model, host, samples, store, signal },
        onProgress: (step) => step.phase === 'waiting' && warn(`${step.reason}. Waiting to try again.`),
        onTrial(trial) {
          onReply();
          if (done.push(trial) === 1) bar.start(waiting, 0);
          bar.increment();
        },
      }),
    ),
  ).finally(() => bar.stop());

  const open = done.filter(({ outcome }) => outcome === 'unjudged');
  const correct = done.filter(({ outcome }) => outcome === 'correct').length;
  const decided = done.length - open.length;
  warn(
    `${decided} of ${counted(waiting, 'reply', 'replies')} judged: ${correct} correct, ${decided - correct} not.`,
  );
  if (open[0]) {
    const said = quote(open[0].judgements?.at(-1)?.reply ?? '');
    throw new EngineError(
      'failed',
      `For ${open.length} the judge gave no verdict that could be read, such as ${said}.`,
    );
  }
}
