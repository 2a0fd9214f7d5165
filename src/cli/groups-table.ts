import { groupInWords } from '../core/analysis/dataset-groups.ts';
import type { ReportGroup } from '../library/report-figures.ts';
import { percent, shown, table } from './table.ts';
import { figure, range } from '../display/format.ts';

/** Empty where no dataset has groups. */
export function groupsTable(groups: readonly ReportGroup[]): string {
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
