// How fast, how small and how linear generation is. Usage: tsx bench/generation.ts [part of a cell's name]
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { makeCell } from '../src/core/tasks/cell.ts';
import { FORMATS } from '../src/core/tasks/ladder/settings.ts';
import { estimateTokens } from '../src/core/tasks/length.ts';
import { currentTasks } from '../src/core/tasks/registry.ts';
import { generateSample } from '../src/core/tasks/sample.ts';
import { cellKey, formatId, type Cell } from '../src/core/tasks/sample-id.ts';
import type { Settings, Task } from '../src/core/tasks/task.ts';

const LONG = 1_000_000;
const REPEATS = 5;
const TARGETS = { tokensPerSecond: 10e6, firstSeconds: 1, megabytes: 200, tenfold: 12 };
type Figures = typeof TARGETS;

function variantsOf(task: Task): Settings[] {
  if (task.settings.events) return [{}, { events: 'fill' }];
  if (task.settings.match) return [{}, { match: 'meaning' }];
  if (task.family !== 'ladder') return [{}];
  const fill = FORMATS.map((format) => ({ format, steps: 'fill' }));
  if (task.id !== 'ladder/general-finite') return [{}, ...fill];
  const padded = FORMATS.map((format) => ({ format }));
  return [
    ...padded,
    { padding: 'notes' },
    { padding: 'lookalike' },
    ...fill,
    { steps: 'fill', entities: 'dynamic' },
  ];
}

/** CPU time on all threads, so the garbage collector's counts and other programs' does not. */
function seconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1]!;
}

function measure(cell: Cell): Figures {
  const make = (tokens: number, index: number) => {
    const { input } = generateSample(formatId({ cell: { ...cell, tokens }, seed: 0, index }));
    // Reading a character makes the engine join the parts of the string.
    input.charCodeAt(input.length >> 1);
    return input;
  };
  let input = '';
  const firstSeconds = seconds(() => (input = make(LONG, 0)));
  const megabytes = process.resourceUsage().maxRSS / 1024;

  const long: number[] = [];
  const short: number[] = [];
  for (let index = 1; index <= REPEATS; index++) {
    long.push(seconds(() => make(LONG, index)));
    short.push(
      seconds(() => Array.from({ length: 10 }, (_, i) => make(LONG / 10, index * 10 + i).length)) / 10,
    );
  }
  const tokensPerSecond = estimateTokens(input) / median(long);
  return { tokensPerSecond, firstSeconds, megabytes, tenfold: median(long) / median(short) };
}

/** Each cell gets a process of its own, so that its peak memory and its cold start are its own. */
function measureApart(cell: Cell): Figures {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), '--cell', JSON.stringify(cell)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

function report(filter: string): void {
  const cells = currentTasks()
    .flatMap((task) => variantsOf(task).map((settings) => makeCell(task.id, { settings })))
    .filter((cell) => cellKey(cell).includes(filter));
  console.log('| Cell | M tokens/s | First 1M sample, s | Peak memory, MB | Time for 10x the length |');
  console.log('| --- | --- | --- | --- | --- |');
  const show = (value: number, digits: number, met: boolean) =>
    value.toFixed(digits) + (met ? '' : ' (missed)');
  for (const cell of cells) {
    const { tokensPerSecond, firstSeconds, megabytes, tenfold } = measureApart(cell);
    const row = [
      cellKey({ ...cell, tokens: null }),
      show(tokensPerSecond / 1e6, 1, tokensPerSecond >= TARGETS.tokensPerSecond),
      show(firstSeconds, 2, firstSeconds < TARGETS.firstSeconds),
      show(megabytes, 0, megabytes < TARGETS.megabytes),
      show(tenfold, 1, tenfold <= TARGETS.tenfold),
    ];
    console.log(`| ${row.join(' | ')} |`);
  }
}

const [first = '', cell] = process.argv.slice(2);
if (first === '--cell') console.log(JSON.stringify(measure(JSON.parse(cell!))));
else report(first);
