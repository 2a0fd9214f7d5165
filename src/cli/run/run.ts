import type { Command } from 'commander';
import { EngineError } from '../../engines/engine-error.ts';
import { suiteExperiment } from '../../library/experiment.ts';
import { loadDataset } from '../dataset-files.ts';
import { explain } from '../host.ts';
import { warn } from '../streams.ts';
import { checkRunFlags, type RunFlags, withRunFlags } from './run-flags.ts';
import { runInFile } from './run-in-file.ts';
import { runIn } from './run-store.ts';

const RESUME = 'The same command again resumes the run, and retries its errors.';

export function addRun(program: Command): void {
  withRunFlags(program.command('run'))
    .description('run samples on a model, in a headless browser or on a server, and keep a run file')
    .action((flags: RunFlags) => run(flags).catch((thrown: unknown) => explain(thrown, RESUME)));
}

async function run(flags: RunFlags): Promise<void> {
  checkRunFlags(flags);
  const dataset =
    flags.dataset === undefined
      ? undefined
      : await loadDataset(flags.dataset, flags, { run: await runIn(flags.out) });
  const errors = await runInFile(flags, suiteExperiment(flags, warn, dataset));
  if (errors > 0) throw new EngineError('failed', 'Errors do not count against the model.');
}
