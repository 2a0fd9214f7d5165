import { summarizeDatasets } from '../../../core/analysis/dataset-groups.ts';
import { datasetViews } from '../../../display/dataset-groups.ts';
import type { Run } from '../../../core/records/run.ts';
import type { Trial } from '../../../core/records/trial.ts';
import { curvePanels } from './charts.ts';
import { type Content, section, table } from '../../../display/html/markup.ts';

export function datasetSections(trials: readonly Trial[], run: Run): Content {
  return datasetViews(summarizeDatasets(trials, [run])).map(({ name, note, panels, tables }) =>
    section(
      name,
      note,
      curvePanels(panels),
      tables.map(({ words, numbers, rows }) =>
        table(
          words,
          numbers,
          rows.map(({ texts }) => texts),
        ),
      ),
    ),
  );
}
