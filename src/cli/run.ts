import type { Command } from 'commander';
import { entryOf } from '../engines/catalogue/catalogue.ts';
import { EngineError } from '../engines/engine-error.ts';
import type { Model } from '../engines/model.ts';
import { hasReplies, type RunRecord } from '../records/run.ts';
import { newRun } from '../runner/new-run.ts';
import { runSuite } from '../runner/run-suite.ts';
import { createSampleService } from '../runner/sample-service.ts';
import { defaultBudget } from '../session/setup-defaults.ts';
import { readSetup } from '../session/typed-setup.ts';
import { loadDataset } from './dataset-files.ts';
import { explain, withHost } from './host.ts';
import type { CommandHost } from './host-flags.ts';
import { checkRunFlags, type RunFlags, withRunFlags } from './run-flags.ts';
import { askedSuite, resumedRun, runnableSuite } from './run-plan.ts';
import { showProgress } from './run-progress.ts';
import { openRunFile } from './run-store.ts';
import { warn } from './streams.ts';
import { withFallback } from './with-fallback.ts';

const RESUME = 'The same command again resumes the run, and retries its errors.';

export function addRun(program: Command): void {
  withRunFlags(program.command('run'))
    .description('put samples to a model, in a headless browser or on a server, and keep a run file')
    .action((flags: RunFlags) => run(flags).catch((thrown: unknown) => explain(thrown, RESUME)));
}

async function run(flags: RunFlags): Promise<void> {
  checkRunFlags(flags);
  const setup = readSetup(flags);
  const dataset = flags.dataset === undefined ? undefined : await loadDataset(flags.dataset, flags);
  const samples = createSampleService(async () => new Map(dataset && [[dataset.id, dataset]]));
  // A mistake in the cells is refused before the file is touched.
  askedSuite(flags, dataset);
  const file = await openRunFile(flags.out);
  const found = file.found?.record;
  const resumedModel = found && hasReplies(found) ? found.run.model.id : undefined;

  async function runOn(host: CommandHost, signal: AbortSignal, onReply: () => void): Promise<void> {
    const { model, device } = host;
    const { mode: modes, seed } = flags;
    const earlier = found && withBuild(found, model);
    const budget = flags.budget ?? earlier?.run.budget ?? defaultBudget(model, modes);
    const asked = newRun({
      ...setup,
      model,
      suite: await runnableSuite(
        askedSuite(flags, dataset, found?.run.suite),
        host,
        { ...flags, budget },
        samples,
      ),
      modes,
      budget,
      seed,
      sources: dataset ? [{ id: dataset.id, name: dataset.name }] : [],
      device,
    });
    const record = {
      run: earlier ? resumedRun(earlier.run, asked, flags) : asked,
      trials: earlier?.trials ?? [],
    };
    for (const notice of file.found?.notices ?? []) warn(notice);
    const progress = showProgress(record);
    let errors = 0;
    let isIdle = true;
    await runSuite({
      record,
      cells: await samples.sizeCells(record.run.suite.cells),
      host,
      concurrency: flags.concurrency,
      samples,
      store: file.storeFor(record),
      signal,
      // A local model's first trial can take minutes. A server's may be refused, which should be the only line.
      onLoad: host.model.engine === 'endpoint' ? undefined : progress.start,
      onRecheck: ({ same, asked }) =>
        warn(
          `Asked again, ${same} of ${asked} finished samples got the same reply, so the server is taken to be unchanged. A small change, as of its KV cache, can pass this check.`,
        ),
      onProgress: (step) => step.phase === 'waiting' && progress.wait(step.reason),
      onTrial(trial) {
        if (trial.reply !== null) onReply();
        isIdle = false;
        progress.add(trial);
      },
    }).finally(() => (errors = progress.end()));
    if (earlier && isIdle)
      warn(
        `Nothing was asked: ${JSON.stringify(flags.out)} was finished already. For a new run, give another --out.`,
      );
    if (errors > 0) throw new EngineError('failed', 'Errors do not count against the model.');
  }

  await withHost({ ...flags, resumedModel }, (first, signal) =>
    withFallback(first, (host, onReply) => runOn(host, signal, onReply)),
  ).finally(file.close);
}

/** A file in which one build of a catalogue model never replied can go on with another. */
function withBuild(record: RunRecord, model: Model): RunRecord {
  const { run } = record;
  const isOtherBuild =
    run.model.id !== model.id && entryOf(model)?.builds.some(({ id }) => id === run.model.id);
  return isOtherBuild && !hasReplies(record) ? { run: { ...run, model }, trials: [] } : record;
}
