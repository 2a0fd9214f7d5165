import type { Command } from 'commander';
import { EngineError } from '../engines/engine-error.ts';
import { outlineOf } from '../runner/outline.ts';
import { runSuite } from '../runner/run-suite.ts';
import { createSampleService } from '../runner/sample-service.ts';
import { loadDataset } from './dataset-files.ts';
import { explain } from './host.ts';
import { checkRunFlags, type RunFlags, withRunFlags } from './run-flags.ts';
import { runInFile } from './run-in-file.ts';
import { askedSuite, runnableSuite } from './run-plan.ts';
import { runIn } from './run-store.ts';

const RESUME = 'The same command again resumes the run, and retries its errors.';

export function addRun(program: Command): void {
  withRunFlags(program.command('run'))
    .description('put samples to a model, in a headless browser or on a server, and keep a run file')
    .action((flags: RunFlags) => run(flags).catch((thrown: unknown) => explain(thrown, RESUME)));
}

async function run(flags: RunFlags): Promise<void> {
  checkRunFlags(flags);
  const dataset =
    flags.dataset === undefined
      ? undefined
      : await loadDataset(flags.dataset, flags, { run: await runIn(flags.out) });
  const sources = new Map(dataset && [[dataset.id, dataset]]);
  const samples = createSampleService(async () => sources);
  // A mistake in the cells is refused before the file is touched.
  askedSuite(flags, dataset);
  const errors = await runInFile(flags, {
    samples,
    sources,
    plan: async (host, budget, begun) => ({
      suite: await runnableSuite(
        askedSuite(flags, dataset, begun?.suite),
        host,
        { ...flags, budget },
        samples,
      ),
      sources: dataset ? [{ id: dataset.id, name: dataset.name, outline: outlineOf(dataset.questions) }] : [],
    }),
    async perform(options) {
      const cells = await samples.sizeCells(options.record.run.suite.cells);
      await runSuite({ ...options, cells, concurrency: flags.concurrency });
    },
  });
  if (errors > 0) throw new EngineError('failed', 'Errors do not count against the model.');
}
