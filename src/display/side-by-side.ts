import { summarizeCells } from '../core/analysis/cells.ts';
import { summarizeDatasets } from '../core/analysis/dataset-groups.ts';
import { withGaps } from '../core/analysis/not-run.ts';
import { distinctNames } from '../core/analysis/setup-words.ts';
import type { RunRecord } from '../core/records/run.ts';
import { datasetSections } from './dataset-groups.ts';
import { curveSections } from './run-sections.ts';
import type { ResultSection } from './section.ts';

/** The curves of some runs, on the same axes. A lone run needs no name. */
export function curvesOf(records: readonly RunRecord[]): ResultSection[] {
  const names = records.length > 1 ? distinctNames(records.map(({ run }) => run)) : [];
  const runs = records.map((record, place) => ({
    run: record.run,
    name: names[place] ?? '',
    trials: withGaps(record),
  }));
  return [
    ...curveSections(runs.map(({ name, trials }) => ({ name, cells: summarizeCells(trials) }))),
    ...datasetSections(
      runs.flatMap(({ run, name, trials }) =>
        summarizeDatasets(trials, [run]).map((one) => ({ ...one, run: name })),
      ),
    ),
  ];
}
