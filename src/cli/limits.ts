import { type Command, Option } from 'commander';
import { caveatsOf } from '../core/analysis/caveats.ts';
import { InputError } from '../core/input-error.ts';
import { MAXIMUMS } from '../core/maximums.ts';
import { type RunRecord, SEARCH_MINUTES } from '../core/records/run.ts';
import { nameOf } from '../core/records/setup.ts';
import { makeCell } from '../core/tasks/cell.ts';
import { EngineError } from '../engines/engine-error.ts';
import { findLimits } from '../experiments/limits/find-limits.ts';
import { limitRow, limitsOf } from '../experiments/limits/limits.ts';
import { planLimits } from '../experiments/limits/plan.ts';
import { createSampleService } from '../experiments/suite/sample-service.ts';
import { cardText } from './card.ts';
import { explain } from './host.ts';
import { MODEL_HELP } from './host-flags.ts';
import { collectSetting, listOf, positiveNumber, wholeNumber } from './options.ts';
import { type AskingFlags, withAskingFlags } from './run/run-flags.ts';
import { runInFile } from './run/run-in-file.ts';
import { warn, writeLine } from './streams.ts';

interface LimitsFlags extends AskingFlags {
  task?: string[];
  set?: Record<string, string>;
  over: 'length' | 'difficulty';
  from?: number;
  to?: number;
  minutes: number;
  json?: boolean;
}

const GO_ON = 'The same command again goes on with the search.';

export function addLimits(program: Command): void {
  const command = program
    .command('limits')
    .description('search for the length at which a model gives way, and keep a run file')
    .requiredOption('--model <M>', MODEL_HELP)
    .option(
      '--minutes <M>',
      'the time to spend once the model is loaded',
      positiveNumber('--minutes'),
      SEARCH_MINUTES,
    )
    .option('--task <T...>', 'tasks to search (default: one for each capability)', listOf(String))
    .option('--set <name=value>', "one of the tasks' settings; may be repeated", collectSetting)
    .addOption(
      new Option('--over <AXIS>', "the length, or one task's difficulty, such as its steps")
        .choices(['length', 'difficulty'])
        .default('length'),
    )
    .option(
      '--from <N>',
      'where to start (default: 256 tokens, or one step)',
      wholeNumber('--from', 1, MAXIMUMS.sampleTokens),
    )
    .option(
      '--to <N>',
      "where to end (default: the model's window, or 256 steps)",
      wholeNumber('--to', 2, MAXIMUMS.sampleTokens),
    )
    .option('--json', 'print {limits: [{name, status, tokens, low, high}]}');
  withAskingFlags(command, 'one').action((flags: LimitsFlags) =>
    limits(flags).catch((thrown: unknown) => explain(thrown, GO_ON)),
  );
}

async function limits(flags: LimitsFlags): Promise<void> {
  const { task, set: settings, mode: modes, json } = flags;
  const overDifficulty = flags.over === 'difficulty';
  if (modes.length > 1)
    throw new InputError('A search has one mode. Give one --mode, and another --out for each.');
  if (settings && !task) throw new InputError('--set belongs to a task. Give --task too.');
  if (overDifficulty && task?.length !== 1) throw new InputError('--over difficulty needs one --task.');
  const cells = task?.map((id) => makeCell(id, { settings }));
  const samples = createSampleService();

  async function print({ run, trials }: RunRecord): Promise<void> {
    const side = { name: nameOf(run), runs: [run] as [typeof run], trials };
    for (const caveat of caveatsOf(side)) warn(caveat);
    await writeLine(json ? JSON.stringify({ limits: limitsOf(side).map(limitRow) }) : cardText(side));
  }

  const errors = await runInFile(flags, {
    samples,
    plan: ({ model, device }, budget) =>
      planLimits({ ...flags, model, device, modes, budget, cells, overDifficulty }, samples),
    run: findLimits,
    onEnd: print,
  });
  if (errors > 0) throw new EngineError('failed', 'Errors do not count against the model.');
}
