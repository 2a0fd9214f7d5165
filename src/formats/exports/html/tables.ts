import type { CapabilityChart } from '../../../core/analysis/capability-curves.ts';
import type { CellSummary } from '../../../core/analysis/cells.ts';
import {
  capabilityLengths,
  type EffectiveLength,
  lengthInWords,
  lengthRange,
  variantLengths,
} from '../../../core/analysis/effective-length.ts';
import { decimal, figure, length, percent, range } from '../../../display/format.ts';
import { whole } from '../../../core/words.ts';
import { curveLabel, cellInFull, cellLabel, cellName, CELLS_NOTE } from '../../../display/labels.ts';
import type { Run } from '../../../core/records/run.ts';
import { type Content, section, table } from '../../../display/html/markup.ts';

export function cellTable(cells: readonly CellSummary[], { sources }: Run): Content {
  const rows = cells.map(({ cell, mode, measure, trials, ...summary }) => {
    const show = measure === 'skill' ? decimal : percent;
    return [
      cellName(cell, sources),
      cellInFull(cell, sources),
      mode,
      `${measure === 'skill' ? 'skill ' : ''}${figure(summary.value, summary, show)}`,
      range(summary.valueLow, summary.valueHigh, show),
      show(summary.baseline),
      `${whole(summary.correct)} of ${whole(summary.scored)}`,
      whole(trials.filter(({ outcome }) => outcome === 'no_answer' || outcome === 'out_of_budget').length),
      whole(summary.missing),
    ];
  });
  return section(
    'Cells',
    CELLS_NOTE,
    table(
      ['Task', 'Settings', 'Mode'],
      ['Score', '95% interval', 'Chance', 'Correct', 'Unanswered', 'Missing'],
      rows,
    ),
  );
}

export function lengthTable(cells: readonly CellSummary[], charts: readonly CapabilityChart[]): Content {
  const figures = (found: EffectiveLength): string[] => [
    found.tested.map(length).join(', '),
    lengthInWords(found),
    lengthRange(found),
  ];
  const rows = [
    ...capabilityLengths(charts, cells).map((one) => [curveLabel(one), one.mode, ...figures(one)]),
    ...variantLengths(cells).map((one) => [
      cellLabel({ ...one.variant, tokens: null }),
      one.mode,
      ...figures(one),
    ]),
  ];
  return section(
    'Effective length',
    'The longest length up to which the model keeps 85% of its own lead over chance at the shortest, and "none" where it has no sure lead. A weak model can keep a small lead for long, so this does not rank models.',
    table(['Capability or task', 'Mode', 'Tested'], ['Effective length', '95% interval'], rows),
  );
}
