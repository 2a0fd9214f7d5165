import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import { type Mode, MODES } from '../../core/tasks/task.ts';
import { type Choice, DEFAULT_MINUTES, DOING } from '../../experiments/choose/choice.ts';
import { choiceJson } from '../../experiments/choose/json.ts';
import { choiceMarkdown } from '../../experiments/choose/markdown.ts';
import { usableCells } from '../../experiments/choose/questions.ts';
import type { ChoiceResult } from '../../experiments/choose/result.ts';
import { runChoice } from '../../experiments/choose/run-choice.ts';
import {
  basis,
  changesTable,
  headline,
  partsTable,
  remarks,
  setupsTable,
} from '../../experiments/choose/words.ts';
import { createSampleService } from '../../experiments/suite/sample-service.ts';
import { askedSuite, type CellFlags } from '../../library/run-plan.ts';
import { explain } from '../host.ts';
import { type HostFlags, withBrowserFlags, withTimeout } from '../host-flags.ts';
import { maxLossOption, positiveNumber, seedOption, wholeNumber } from '../options.ts';
import { writeFile } from '../output.ts';
import { withCellFlags } from '../run/run-flags.ts';
import { warn, writeLine } from '../streams.ts';
import { table } from '../table.ts';
import { commandHost } from './command-host.ts';
import { openChoiceFolder } from './folder.ts';
import { readSetupList } from './setup-list.ts';

interface ChooseFlags extends Omit<HostFlags, 'model'>, CellFlags {
  minutes: number;
  maxLoss: number;
  seed: number;
  mode: Mode;
  budget: number;
  out: string;
  json?: boolean;
}

const BUDGET = 1024;
const NO_RESULT = 1;

export function addChoose(program: Command): void {
  const command = program
    .command('choose')
    .description('find the quickest set-up that is as good as a reference, on this machine')
    .argument(
      '<file>',
      'a JSON list of set-ups, of which the first is the reference; or a folder of GGUF files',
    );
  withCellFlags(command)
    .option(
      '--minutes <M>',
      'the time to spend; it ends sooner once all is decided',
      positiveNumber('--minutes'),
      DEFAULT_MINUTES,
    )
    .option('--count <K>', 'the most samples a cell', wholeNumber('--count', 1, MAXIMUMS.runTrials))
    .addOption(maxLossOption())
    .addOption(seedOption())
    .addOption(new Option('--mode <M>', 'how the samples are asked').choices(MODES).default('direct'))
    .option(
      '--budget <N>',
      'the most tokens of a reply in reasoning mode',
      wholeNumber('--budget', 1, MAXIMUMS.sampleTokens),
      BUDGET,
    )
    .requiredOption('--out <DIR>', 'for the run files and the report; the same command again resumes')
    .option('--json', 'print {setups, pick, summary, caveats}');
  withBrowserFlags(withTimeout(command)).action((file: string, flags: ChooseFlags) => {
    const patience = command.getOptionValueSource('timeout') === 'cli' ? flags.timeout : undefined;
    return choose(file, flags, patience).catch((thrown: unknown) =>
      explain(thrown, 'The same command again goes on.'),
    );
  });
}

async function choose(file: string, flags: ChooseFlags, patience: number | undefined): Promise<void> {
  const { suite, task, set = {}, mode, budget, seed, count = null, out } = flags;
  if ((suite ?? task) === undefined) {
    throw new InputError(
      'There is nothing to ask. Give --suite or --task, such as --task recall/config --tokens 8k.',
    );
  }
  const setups = await readSetupList(file, mode);
  const { cells, refusals } = await usableCells(askedSuite(flags).cells, mode, createSampleService());
  if (refusals[0] && (suite === undefined || cells.length === 0)) throw new InputError(refusals[0]);
  for (const refusal of refusals) warn(refusal);
  const labels = setups.map(({ label }) => label);
  const asked: Choice = {
    labels,
    started: setups.flatMap(({ label, command }) => (command ? label : [])),
    cells,
    fixed: Object.keys(set),
    mode,
    budget,
    seed,
    count,
    maxLoss: flags.maxLoss / 100,
    faults: [],
    memory: [],
  };

  const folder = await openChoiceFolder(out, asked, setups);
  const stopper = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stopper.abort());
  let doing = '';
  const result = await runChoice(folder.choice, 60 * flags.minutes, {
    ...commandHost(setups, folder, flags),
    signal: stopper.signal,
    patience,
    onTurn({ place, kind }) {
      const now = `${labels[place]}: ${DOING[kind]}.`;
      if (now !== doing) warn((doing = now));
    },
  }).finally(folder.close);

  // Only this needs the chart library.
  const { choiceHtml } = await import('../../experiments/choose/html.ts');
  await writeFile(join(out, 'choice.md'), [choiceMarkdown(result)]);
  await writeFile(join(out, 'choice.html'), [choiceHtml(result)]);
  for (const remark of remarks(result)) warn(remark);
  await writeLine(flags.json ? JSON.stringify(choiceJson(result)) : inText(result));
  if (!result.setups[0]?.score.scored) process.exitCode = NO_RESULT;
}

function inText(result: ChoiceResult): string {
  const tables = [setupsTable(result), partsTable(result), changesTable(result)]
    .filter(({ rows }) => rows.length > 0)
    .map(({ words, numbers, rows }) => table([[...words, ...numbers], ...rows]));
  return [headline(result), ...tables, basis(result)].join('\n\n');
}
