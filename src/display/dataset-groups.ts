import { type DatasetSummary, groupInWords } from '../core/analysis/dataset-groups.ts';
import { groupBy } from '../core/lists.ts';
import { whole } from '../core/words.ts';
import type { CurvePanel } from './curve.ts';
import { curveCharts } from './curve-charts.ts';
import { figure, length, percent, range } from './format.ts';
import { type LengthRow, lengthTable } from './length-table.ts';
import { pooledPoint } from './panels.ts';
import type { LabelledTable, ResultSection } from './section.ts';

/** One dataset's summaries, each with what tells its run from the others on show, if there are others. */
type Summaries = readonly (DatasetSummary & { run?: string })[];

export function datasetSections(summaries: Summaries): ResultSection[] {
  return [...groupBy(summaries, ({ cell }) => cell.settings.source).values()].map((own) => ({
    title: own[0].name,
    note: noteOn(own),
    group: curveCharts(panelsOf(own)),
    tables: [lengthTable('Group', lengthsOf(own)), groupTable(own)].filter(({ rows }) => rows.length > 0),
  }));
}

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(', ');

function noteOn(summaries: Summaries): string {
  return [
    'With 95% intervals.',
    summaries.some(({ isBanded }) => isBanded) && 'A length is the middle of a band of prompts, by estimate.',
    summaries.some(({ curves }) => curves.length > 0) &&
      'The effective length is the longest up to which the model keeps 85% of its lead over chance at the shortest. It is about length only if the questions are as hard at each.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** One for all the questions, and one for each column. */
function panelsOf(summaries: Summaries): CurvePanel[] {
  const curves = summaries.flatMap((summary) => summary.curves.map((curve) => ({ ...summary, ...curve })));
  return [...groupBy(curves, ({ group }) => group?.column)].map(([column, own]) => ({
    title: column === undefined ? 'Accuracy against length' : `By ${column}`,
    subtitle: own[0].name,
    axis: 'tokens',
    measure: 'accuracy',
    curves: own.map(({ run, mode, group, points }) => ({
      label: joined(run, group?.value ?? 'All', mode),
      points: points.map(({ figures, trials, tokens }) =>
        pooledPoint({ ...figures, trials }, tokens, length(tokens)),
      ),
    })),
  }));
}

function lengthsOf(summaries: Summaries): LengthRow[] {
  return summaries.flatMap(({ name, run, mode, curves }) =>
    curves.flatMap(({ group, points, effective }) => {
      if (!effective) return [];
      const title = joined(run, group ? groupInWords(group) : 'All');
      const trials = points.flatMap((point) => point.trials);
      return { name: joined(name, title, mode), trials, title, mode, found: effective };
    }),
  );
}

function groupTable(summaries: Summaries): LabelledTable {
  return {
    label: 'Scores by group',
    words: ['Group', 'Mode'],
    numbers: ['Score', '95% interval', 'Chance', 'Correct', 'Missing'],
    rows: summaries.flatMap(({ name, run, mode, groups }) =>
      groups.map(({ trials, figures, ...group }) => ({
        name: joined(name, run, groupInWords(group), mode),
        trials,
        texts: [
          joined(run, groupInWords(group)),
          mode,
          figure(figures.accuracy, figures, percent),
          range(figures.low, figures.high),
          percent(figures.chance),
          `${whole(figures.correct)} of ${whole(figures.scored)}`,
          whole(figures.missing),
        ],
      })),
    ),
  };
}
