import type { Command } from 'commander';
import { InputError } from '../../core/input-error.ts';
import { distinct, groupBy } from '../../core/lists.ts';
import { makeCell } from '../../core/tasks/cell.ts';
import { findTask } from '../../core/tasks/registry.ts';
import { parseTokens } from '../../core/tasks/settings.ts';
import { shortLength } from '../../core/words.ts';
import { checkTask, type RuleResult, type TaskCheck } from '../../own-tasks/checks/check-task.ts';
import { collectSetting, listOf, wholeNumber } from '../options.ts';
import { writeLine } from '../streams.ts';
import { percent, shown, table } from '../table.ts';
import { addModules, ownTaskIds } from './flag.ts';

interface CheckFlags {
  tasks?: string[];
  task?: string[];
  tokens?: number[];
  set?: Record<string, string>;
  count: number;
  json?: boolean;
}

const FAILED = 1;
const LENGTHS = [1024, 4096];
const MARKS: Record<RuleResult['status'], string> = {
  passed: 'ok',
  failed: 'FAILED',
  not_checked: 'not checked',
};

export function addCheckTask(program: Command): void {
  program
    .command('check-task')
    .description('check tasks of your own against the task contract, and say what could be guessed')
    .argument('[module...]', 'a module with tasks, as for --tasks')
    .option('--task <T...>', "only these of the module's tasks", listOf(String))
    .option(
      '--tokens <N,N>',
      'the lengths at which shortcuts are tried (default: 1k,4k)',
      listOf(parseTokens),
    )
    .option('--set <name=value>', "one of the task's settings; may be repeated", collectSetting)
    .option('--count <K>', 'samples a length', wholeNumber('--count', 40, 100_000), 400)
    .option('--json', 'print {passed, tasks: [{task, passed, rules, shortcuts}]}')
    .action(check);
}

async function check(given: string[], flags: CheckFlags): Promise<void> {
  const { set: settings = {}, tokens: lengths = LENGTHS, count } = flags;
  // Beside --tasks, an argument is easily meant as a task's id.
  const named = given.filter((one) => ownTaskIds().includes(one));
  const paths = given.filter((one) => !named.includes(one));
  if (paths.length > 0) await addModules(paths);
  const ids = named.length > 0 ? named : (flags.task ?? ownTaskIds());
  if (ids.length === 0) throw new InputError('There is nothing to check. Give a module, such as mine.js.');
  const tasks = ids.map((id) => makeCell(id, { settings })).map((cell) => findTask(cell.task, cell.version));
  const builtIn = tasks.find(({ own }) => !own);
  if (builtIn)
    throw new InputError(`${builtIn.id} is built in, and checked already. Give a task of your own.`);

  const checks = tasks.map((task) => checkTask(task, { lengths, settings, count }));
  const passed = checks.every((one) => one.passed);
  // Set first, since a reader that closes the pipe must not turn a failure into a pass.
  if (!passed) process.exitCode = FAILED;
  await writeLine(flags.json ? JSON.stringify({ passed, tasks: checks }) : checks.map(inText).join('\n\n'));
}

function inText({ task, passed, rules, shortcuts }: TaskCheck): string {
  const lines = rules.flatMap(({ rule, status, detail }) => [
    [MARKS[status], rule],
    ...(detail ? [['', `  ${detail}`]] : []),
  ]);
  const lengths = [...groupBy(shortcuts, ({ tokens }) => tokens).values()];
  const rows = distinct(shortcuts.map(({ name }) => name)).map((name) => {
    const own = lengths.map((all) => all.find((one) => one.name === name));
    const remark = own.some((one) => one?.works) ? 'guesses the answer' : '';
    return [name, ...own.map((one) => shown(one?.accuracy ?? null, percent)), remark];
  });
  const scores = table([
    ['shortcut', ...lengths.map(([{ tokens }]) => shown(tokens, shortLength))],
    ['chance', ...lengths.map(([{ chance }]) => percent(chance))],
    ...rows,
  ]);
  return [`${task} ${passed ? 'passes' : 'fails'}.`, table(lines), ...(rows.length > 0 ? [scores] : [])].join(
    '\n\n',
  );
}
