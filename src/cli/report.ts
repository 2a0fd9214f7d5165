import type { Command } from 'commander';
import { groupInWords } from '../core/analysis/dataset-groups.ts';
import { lengthInWords, lengthRange } from '../core/analysis/effective-length.ts';
import { poolBySetup } from '../core/analysis/pool.ts';
import { cellKey } from '../core/tasks/sample-id.ts';
import { shortLength } from '../core/words.ts';
import { figure, range } from '../display/format.ts';
import {
  type Report,
  type ReportCell,
  type ReportGroup,
  type ReportLength,
  reportOf,
} from '../library/report-figures.ts';
import { cardText } from './card.ts';
import { readGradedRuns } from './graded-runs.ts';
import { setupsTable } from './setups-table.ts';
import { warn, writeLine } from './streams.ts';
import { decimal, percent, shown, table } from './table.ts';

export function addReport(program: Command): void {
  program
    .command('report')
    .description(
      "say where each set-up gives way, with each cell's accuracy and each task's effective length",
    )
    .argument('<run...>', 'run files; those of one set-up are pooled; - is standard input')
    .option('--label <L>', 'for the files that have none: says that they are of one set-up, and pools them')
    .option('--json', 'print {cells, groups, effectiveLengths, limits, setups, caveats}')
    .action(async (paths: string[], { json, label }: { json?: boolean; label?: string }) => {
      const records = (await readGradedRuns(paths)).map(({ run, trials }) => ({
        run: { ...run, label: run.label ?? (label?.trim() || undefined) },
        trials,
      }));
      const report = reportOf(records);
      if (records.every(({ trials }) => trials.length === 0))
        warn('There are no trials yet, so there is nothing to report.');
      for (const warning of report.caveats) warn(warning);
      if (json) return writeLine(JSON.stringify(report));
      const pools = poolBySetup(records);
      await writeLine([...pools.map(cardText), tables(report), setupsTable(pools)].join('\n\n'));
    });
}

function tables({ cells, groups, effectiveLengths }: Report): string {
  const scores = table([
    ['model', 'task', 'mode', 'tokens', 'accuracy', '95% interval', 'correct', 'missing'],
    ...cells.map(cellRow),
  ]);
  const lengths = table([
    ['model', 'task', 'mode', 'effective length', '95% interval'],
    ...effectiveLengths.map((row) => [...variantOf(row), lengthInWords(row), lengthRange(row)]),
  ]);
  return [scores, groupsTable(groups), effectiveLengths.length > 0 && lengths].filter(Boolean).join('\n\n');
}

function cellRow(cell: ReportCell): (string | number)[] {
  const { tokens, skill, accuracy, correct, scored, missing } = cell;
  const score = skill
    ? [`skill ${figure(skill.value, skill, decimal)}`, range(skill.low, skill.high, decimal)]
    : [figure(accuracy, cell, percent), range(cell.low, cell.high, percent)];
  return [...variantOf(cell), shown(tokens, shortLength), ...score, `${correct} of ${scored}`, missing];
}

function variantOf(row: ReportCell | ReportLength): string[] {
  const name = row.dataset ?? cellKey({ ...row, tokens: null });
  return [row.model, 'group' in row && row.group ? `${name}, ${groupInWords(row.group)}` : name, row.mode];
}

/** Empty where no dataset has groups. */
function groupsTable(groups: readonly ReportGroup[]): string {
  if (groups.length === 0) return '';
  return table([
    ['model', 'dataset', 'mode', 'group', 'accuracy', '95% interval', 'chance', 'correct', 'missing'],
    ...groups.map((row) => [
      ...[row.model, row.dataset ?? '', row.mode, groupInWords(row)],
      ...[figure(row.accuracy, row, percent), range(row.low, row.high, percent), shown(row.chance, percent)],
      ...[`${row.correct} of ${row.scored}`, row.missing],
    ]),
  ]);
}
