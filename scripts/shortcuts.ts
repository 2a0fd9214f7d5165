import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { type Leads, shortcutKey } from '../src/core/analysis/shortcut-line.ts';
import { makeCell } from '../src/core/tasks/cell.ts';
import { findTask, TASKS } from '../src/core/tasks/registry.ts';
import { type Cell, cellKey, parseId } from '../src/core/tasks/sample-id.ts';
import type { Settings, Task } from '../src/core/tasks/task.ts';
import { shortLength } from '../src/core/words.ts';
import { draw, minimumIn } from '../src/own-tasks/checks/samples.ts';
import { shortcutScores } from '../tests/tasks/shortcuts.ts';

// With no cell, measures every task and writes the charts' figures and the tables in bench/README.md.
// Otherwise: npx tsx scripts/shortcuts.ts [--count 400] recall/newswire@2:lookalikes=7:tokens=8192 ...
const { values, positionals } = parseArgs({
  options: { count: { type: 'string', default: '400' } },
  allowPositionals: true,
});
const COUNT = Number(values.count);
const LENGTHS = [512, 2048, 8192, 32768];
const STEPS = [4, 8, 16, 32, 64];
const PAGE = 'bench/README.md';
const TABLES = '### The best shortcut for each task';

interface Measured extends Leads {
  cell: Cell;
  chance: number;
  ranked: [reader: string, score: number][];
}

const percent = (share: number): number => Math.round(100 * share);

function measure(cell: Cell): Measured {
  const task = findTask(cell.task, cell.version);
  const { chance, scores } = shortcutScores(task, COUNT, (index) => draw(task, { ...cell, index }));
  // The best of a dozen readers is above chance by luck alone, so a lead must be three standard errors.
  const noise = 3 * Math.sqrt((chance * (1 - chance)) / COUNT);
  const lead = (...got: number[]): number => {
    const ahead = Math.max(...got) - chance;
    return ahead > Math.max(noise, 0.02) ? percent(ahead) / 100 : 0;
  };
  return {
    cell,
    tokens: cell.tokens,
    chance,
    ranked: Object.entries(scores).sort((a, b) => b[1] - a[1]),
    best: lead(...Object.values(scores)),
    tenth: lead(scores['first tenth'] ?? 0, scores['last tenth'] ?? 0),
  };
}

function unlessTooShort(cell: Cell): Measured | undefined {
  console.error(cellKey(cell));
  try {
    return measure(cell);
  } catch (error) {
    if (minimumIn(error) === undefined) throw error;
    return undefined;
  }
}

const cellOf = ({ id, version }: Task, settings: Settings, tokens?: number): Cell =>
  makeCell(id, { version, settings, tokens });

/** The defaults, and what else the suites run. */
function variantsOf({ id, version }: Task): Settings[] {
  if (version > 1 && id.startsWith('tracking/')) return [{}, { events: 'fill' }];
  return version > 1 && id === 'documents/retrieval' ? [{}, { match: 'meaning', answer: 'free' }] : [{}];
}

function table(columns: string[], rows: Cell[][], found: Map<Cell, Measured | undefined>): string {
  const lines = rows.map((cells) => {
    const own = cells.map((cell) => found.get(cell));
    const last = own.findLast((one) => one !== undefined);
    const boxes = own.map((one) => {
      const [reader, score] = one?.ranked[0] ?? ['', 0];
      return !one ? '–' : one.best > 0 ? `${percent(score)}, ${reader}` : percent(score);
    });
    const name = last && shortcutKey(last.cell).replace(/:steps=\d+/, '');
    return `| \`${name}\` | ${percent(last?.chance ?? 0)} | ${boxes.join(' | ')} |`;
  });
  return [`| Task | Chance | ${columns.join(' | ')} |`, '|-'.repeat(columns.length + 2), ...lines].join('\n');
}

async function save(filepath: string, text: string): Promise<void> {
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

async function publish(): Promise<void> {
  const isLadder = ({ id }: Task): boolean => id.startsWith('ladder/');
  const byLength = TASKS.filter((task) => !isLadder(task)).flatMap((task) =>
    variantsOf(task).map((settings) => LENGTHS.map((tokens) => cellOf(task, settings, tokens))),
  );
  const bySteps = TASKS.filter(isLadder).map((task) => STEPS.map((steps) => cellOf(task, { steps })));
  const found = new Map([...byLength, ...bySteps].flat().map((cell) => [cell, unlessTooShort(cell)]));

  const leads: Record<string, Leads[]> = {};
  for (const { cell, tokens, best, tenth } of [...found.values()].filter((one) => one !== undefined)) {
    (leads[shortcutKey(cell)] ??= []).push({ tokens, best, tenth });
  }
  const leading = Object.entries(leads).filter(([, all]) => all.some(({ best }) => best > 0));
  await save('src/core/analysis/shortcuts.json', JSON.stringify(Object.fromEntries(leading)));

  const isCurrent = ([cell]: Cell[]): boolean => cell?.version === findTask(cell?.task ?? '').version;
  const tables = (keep: (row: Cell[]) => boolean): string[] => [
    table(LENGTHS.map(shortLength), byLength.filter(keep), found),
    table(
      STEPS.map((steps) => `${steps} steps`),
      bySteps.filter(keep),
      found,
    ),
  ];
  const [opening] = readFileSync(PAGE, 'utf8').split(TABLES);
  const parts = [opening, TABLES, ...tables(isCurrent), '### Earlier versions'];
  await save(PAGE, [...parts, ...tables((row) => !isCurrent(row))].join('\n\n'));
}

if (positionals.length === 0) await publish();
for (const key of positionals) {
  const { chance, ranked } = measure(parseId(`${key}:seed=0:index=0`).cell);
  const shown = [['chance', chance] as const, ...ranked.slice(0, 4)];
  console.log(`${key}: ${shown.map(([name, score]) => `${name} ${percent(score)}`).join(', ')}`);
}
