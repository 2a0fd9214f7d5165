import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { InputError } from '../core/input-error.ts';
import { MAXIMUMS } from '../core/maximums.ts';
import { makeCell } from '../core/tasks/cell.ts';
import { findTask } from '../core/tasks/registry.ts';
import type { Sample } from '../core/tasks/sample.ts';
import { parseId, type SampleAddress } from '../core/tasks/sample-id.ts';
import { parseTokens, resolveSettings } from '../core/tasks/settings.ts';
import { lmEvalFiles } from '../formats/exports/lm-eval.ts';
import { samplesOf } from '../library/generate.ts';
import { collectSetting, seedOption, wholeNumber } from './options.ts';
import { writeFolder } from './output.ts';
import { warn, writeLine } from './streams.ts';

interface GenerateOptions {
  tokens?: number;
  count: number;
  seed: number;
  set?: Record<string, string>;
  id?: string;
  format: 'jsonl' | 'lm-eval';
  out?: string;
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('print samples, one JSON line each')
    .argument('[task]', 'a task from "longtrack tasks"')
    .option('--tokens <N>', 'the nominal length, such as 512 or 8k', parseTokens)
    .option('--count <K>', 'how many samples', wholeNumber('--count', 1, MAXIMUMS.runTrials), 1)
    .addOption(seedOption())
    .option('--set <name=value>', "one of the task's settings; may be repeated", collectSetting)
    .addOption(
      new Option('--id <ID>', 'print the one sample with this id').conflicts([
        'tokens',
        'count',
        'seed',
        'set',
      ]),
    )
    .addOption(
      new Option('--format <FORMAT>', 'lm-eval also writes a task for lm-evaluation-harness')
        .choices(['jsonl', 'lm-eval'])
        .default('jsonl'),
    )
    .option('--out <DIR>', 'the folder for --format lm-eval')
    .action(generate);
}

interface Batch extends SampleAddress {
  count: number;
}

async function generate(task: string | undefined, options: GenerateOptions): Promise<void> {
  const { format, out } = options;
  const batch = batchOf(task, options);
  if (format === 'lm-eval') {
    if (out === undefined) throw new InputError('--format lm-eval writes a folder. Give --out DIR.');
    await writeFolder(
      out,
      lmEvalFiles(batch.cell, samplesIn(batch), (name) => resolve(out, name)),
    );
    return;
  }
  if (out !== undefined) {
    throw new InputError('--out belongs to --format lm-eval. To keep sample lines, end with "> FILE".');
  }
  for (const sample of samplesIn(batch)) await writeLine(JSON.stringify(sample));
}

function batchOf(task: string | undefined, { tokens, count, seed, set, id }: GenerateOptions): Batch {
  if (id !== undefined && task === undefined) {
    const { cell, ...place } = parseId(id.trim());
    return { cell: makeCell(cell.task, cell), ...place, count: 1 };
  }
  if (task !== undefined && id === undefined)
    return { cell: makeCell(task, { settings: set, tokens }), seed, index: 0, count };
  throw new InputError('Give either a task or --id. "longtrack tasks" lists the tasks.');
}

function* samplesIn({ cell, seed, index, count }: Batch): Generator<Sample> {
  const task = findTask(cell.task, cell.version);
  let caveat = task.caveat?.(resolveSettings(task, cell.settings));
  for (const sample of samplesOf(cell, seed, index, count)) {
    // Only once a sample exists, so that a refusal stays the only line.
    if (caveat) warn(caveat);
    caveat = undefined;
    yield sample;
  }
}
