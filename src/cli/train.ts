import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { SingleBar } from 'cli-progress';
import { type Command, Option } from 'commander';
import { InputError, quote } from '../core/input-error.ts';
import { parseCount } from '../core/tasks/settings.ts';
import { whole } from '../core/words.ts';
import { ATTENTION_REACH, TEST_LENGTHS, usualReach } from '../lab/exam.ts';
import { chanceOf } from '../lab/problems.ts';
import {
  ARCHITECTURES,
  BITS,
  DEFAULT_BUDGET,
  LONGEST_TEST,
  PROBLEMS,
  type Recipe,
  type Score,
  TRAIN_LENGTHS,
  type Training,
  UPDATES,
  WIDTHS,
} from '../lab/record.ts';
import { verdictInWords } from '../lab/results/labels.ts';
import { GOAL, verdictOf } from '../lab/results/verdict.ts';
import { checkRoundable, finish, type Progress, retest, train } from '../lab/train.ts';
import { EXTENSION, writeTrainingFile } from '../lab/training-file.ts';
import { wholeNumber } from './options.ts';
import { writeFile } from './output.ts';
import { writeLine } from './streams.ts';
import { percent, table } from './table.ts';

interface Flags extends Recipe {
  testLength?: number;
  bits?: number;
  out?: string;
  json?: boolean;
}

export function addTrain(program: Command): void {
  const { width, trainLength, updates } = DEFAULT_BUDGET;
  program
    .command('train')
    .description('train a tiny model from scratch, and test it far past its training length')
    .addOption(new Option('--problem <name>', 'what to track').choices(PROBLEMS).makeOptionMandatory())
    .addOption(new Option('--arch <name>', 'the architecture').choices(ARCHITECTURES).makeOptionMandatory())
    .option('--seed <n>', 'draws the first weights and the sequences', wholeNumber('--seed', 0), 0)
    .option('--width <n>', `the model's size: ${WIDTHS.join(', ')}`, oneOf('--width', WIDTHS), width)
    .option(
      '--train-length <n>',
      `steps in the longest training sequence: ${TRAIN_LENGTHS.join(', ')}`,
      oneOf('--train-length', TRAIN_LENGTHS),
      trainLength,
    )
    .option(
      '--updates <n>',
      'how many batches to learn from',
      wholeNumber('--updates', UPDATES.min, UPDATES.max),
      updates,
    )
    .option(
      '--test-length <n>',
      `the longest test (default: ${LONGEST_TEST}, or ${ATTENTION_REACH} with attention)`,
      oneOf('--test-length', TEST_LENGTHS),
    )
    .option(
      '--bits <n>',
      'also test with the state rounded to this many significant bits',
      wholeNumber('--bits', BITS.min, BITS.max - 1),
    )
    .option('--out <file>', `save the model for the Lab page to import, as *.${EXTENSION}`)
    .option('--json', 'print {trainLength, parameters, accuracy: {"<length>": fraction}, chance, verdict}')
    .action(run);
}

function oneOf(flag: string, allowed: readonly number[]): (text: string) => number {
  return (text) => {
    const value = allowed.find((one) => one === parseCount(text));
    if (value !== undefined) return value;
    throw new InputError(`${flag} cannot be ${quote(text)}. Give one of ${allowed.join(', ')}.`);
  };
}

async function run({ testLength, bits, out, json, ...recipe }: Flags): Promise<void> {
  const reach = testLength ?? usualReach(recipe.arch);
  const goal = GOAL * recipe.trainLength;
  if (reach < goal) {
    throw new InputError(
      `--test-length cannot be ${reach}. Give at least ${goal}, ${GOAL} times the training length.`,
    );
  }
  if (bits) checkRoundable(recipe);
  if (out !== undefined) await checkWritable(out);

  const bar = new SingleBar({
    format: '{bar} {percentage}% {phase}',
    barsize: 24,
    linewrap: true,
    clearOnComplete: true,
  });
  const show = ({ phase, done }: Progress): void => bar.update(done, { phase });
  bar.start(1, 0, { phase: 'training' });
  let training: Training;
  try {
    training = await finish(train(recipe, { reach }), show);
    if (bits) training = await finish(retest(training, reach, bits), show);
  } finally {
    bar.stop();
  }
  await writeLine(json ? JSON.stringify(fieldsOf(training)) : summary(training));
  if (out === undefined) return;
  await writeFile(out, [writeTrainingFile([training])]);
}

/** Before the training, so that none is lost to a mistyped path. */
async function checkWritable(path: string): Promise<void> {
  if (path === '-') refuseOut(path, 'standard output has the scores');
  if (await stat(path).catch(() => undefined)) refuseOut(path, 'it exists already');
  await access(dirname(path), constants.W_OK).catch(() =>
    refuseOut(path, 'its folder is missing or read-only'),
  );
}

function refuseOut(path: string, cause: string): never {
  throw new InputError(`Cannot write ${JSON.stringify(path)}: ${cause}. Give another --out.`);
}

const byLength = (scores: Score[]): object =>
  Object.fromEntries(scores.map(({ length, accuracy }) => [length, accuracy]));

function fieldsOf({
  recipe: { problem, trainLength },
  weights,
  scores,
  rounded: [rounded],
}: Training): object {
  return {
    trainLength,
    parameters: weights.length,
    accuracy: byLength(scores),
    chance: chanceOf(problem),
    verdict: verdictOf(scores, trainLength).kind,
    rounded: rounded && { bits: rounded.bits, accuracy: byLength(rounded.scores) },
  };
}

function summary({ recipe: { problem, arch, trainLength }, weights, scores, rounded }: Training): string {
  const rows = scores.map(({ length, accuracy, sequences }, at) => [
    length === trainLength ? `${whole(length)} (trained)` : whole(length),
    percent(accuracy),
    ...rounded.map((one) => percent(one.scores[at]?.accuracy as number)),
    sequences,
  ]);
  return [
    `${arch} on ${problem}, ${whole(weights.length)} parameters. ${verdictInWords(verdictOf(scores, trainLength))}.`,
    `Accuracy is over the last eighth of the steps. Chance is ${percent(chanceOf(problem))}.`,
    '',
    table([['steps', 'accuracy', ...rounded.map(({ bits }) => `at ${bits} bits`), 'sequences'], ...rows]),
  ].join('\n');
}
