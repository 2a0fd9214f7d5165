import { type Command, Option } from 'commander';
import { InputError, quote } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import { parseTokens } from '../../core/tasks/settings.ts';
import { type Mode, MODES } from '../../core/tasks/task.ts';
import { KV_CACHES } from '../../engines/sampling.ts';
import type { AskingRequest, CellFlags } from '../../library/run-plan.ts';
import { answersOption, checkDatasetFlags, type DatasetFlags, documentsOption } from '../dataset-files.ts';
import { type HostFlags, MODEL_HELP, withHostFlags } from '../host-flags.ts';
import { collectSetting, listOf, seedOption, wholeNumber } from '../options.ts';

/** Of any command that asks one model and keeps a run file. */
export interface AskingFlags extends HostFlags, AskingRequest {
  out: string;
}

export interface RunFlags extends AskingFlags, DatasetFlags, CellFlags {
  dataset?: string;
  concurrency: number;
}

const DEFAULT_MODES: Mode[] = ['direct'];
const OWN_CELLS = ['task', 'tokens', 'set'];

export function withCellFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--suite <NAME>', 'a named suite, such as quick').conflicts([...OWN_CELLS, 'dataset']),
    )
    .option('--task <T...>', 'tasks from "longtrack tasks"', listOf(String))
    .option('--tokens <N,N>', 'nominal lengths for the tasks, such as 512,8k', listOf(parseTokens))
    .option('--set <name=a,b>', "values for one of the tasks' settings; may be repeated", collectValues);
}

export function withRunFlags(command: Command): Command {
  withCellFlags(command.requiredOption('--model <M>', MODEL_HELP))
    .addOption(new Option('--dataset <FILE>', 'any file that "longtrack dataset" reads').conflicts(OWN_CELLS))
    .addOption(documentsOption())
    .addOption(answersOption())
    .option(
      '--count <K>',
      "samples a cell (default: the suite's, 20, or all of a dataset)",
      wholeNumber('--count', 1, MAXIMUMS.runTrials),
    )
    .option(
      '--concurrency <N>',
      'requests to a server at once',
      wholeNumber('--concurrency', 1, MAXIMUMS.requestsAtOnce),
      1,
    );
  return withAskingFlags(command, 'one or more');
}

export function withAskingFlags(command: Command, howManyModes: string): Command {
  command
    .addOption(seedOption())
    .addOption(
      new Option('--mode <M,M>', `${howManyModes} of ${MODES.join(', ')}`)
        .argParser(collectModes)
        .default(DEFAULT_MODES, 'direct'),
    )
    .option(
      '--budget <N>',
      'the most tokens of a reply in reasoning mode (default: 1,024, or up to 8,192 for a model that may think)',
      wholeNumber('--budget', 1, MAXIMUMS.sampleTokens),
    )
    .requiredOption('--out <FILE>', 'the run file; the same command again resumes it');
  return withHostFlags(withSetupFlags(command));
}

export function checkRunFlags(flags: RunFlags): void {
  if ((flags.suite ?? flags.task ?? flags.dataset) === undefined) {
    throw new InputError(
      'There is nothing to run. Give --suite, --task or --dataset, such as --suite quick.',
    );
  }
  checkDatasetFlags(flags);
}

function collectValues(text: string, earlier: Record<string, string[]> = {}): Record<string, string[]> {
  const lists = new Map(Object.entries(earlier));
  for (const [name, values] of Object.entries(collectSetting(text)))
    lists.set(name, listOf(String)(values, lists.get(name)));
  return Object.fromEntries(lists);
}

function collectModes(text: string, earlier: Mode[]): Mode[] {
  return listOf(parseMode)(text, earlier === DEFAULT_MODES ? [] : earlier);
}

function parseMode(text: string): Mode {
  const mode = MODES.find((name) => name === text);
  if (!mode) throw new InputError(`--mode cannot be ${quote(text)}. Give ${MODES.join(' or ')}.`);
  return mode;
}

const option = (flags: string, help: string): Option => new Option(flags, help).helpGroup('The set-up:');

/** `readSetup` checks the range. */
const numeric = (flags: string, help: string): Option =>
  option(flags, help).argParser((text) => (text.trim() === '' ? NaN : Number(text)));

/** Their values make a `TypedSetup`. */
function withSetupFlags(command: Command): Command {
  return command
    .addOption(option('--label <L>', 'its name in reports; runs that share one are pooled'))
    .addOption(option('--system <TEXT>', 'a system prompt'))
    .addOption(numeric('--temperature <T>', "0 is greedy (default: 0, or for thinking the model's own)"))
    .addOption(numeric('--top-p <P>', 'draw from the likeliest tokens that hold this share'))
    .addOption(numeric('--top-k <K>', 'draw from this many of the likeliest tokens'))
    .addOption(numeric('--presence-penalty <N>', 'lowers the tokens that the reply already holds'))
    .addOption(
      option('--kv-cache <TYPE>', "the precision of a GGUF's KV cache (default: f16)").choices(KV_CACHES),
    )
    .addOption(option('--extra-body <JSON>', "more fields for each of a server's requests"))
    .addOption(option('--quantization <NAME>', "what you know of a server's quantisation, for the record"));
}
