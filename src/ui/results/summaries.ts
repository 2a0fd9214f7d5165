import { capabilityCurves } from '../../core/analysis/capability-curves.ts';
import { type CellSummary, summarizeCells } from '../../core/analysis/cells.ts';
import { summarizeDatasets } from '../../core/analysis/dataset-groups.ts';
import { withGaps } from '../../core/analysis/not-run.ts';
import { distinctNames } from '../../core/analysis/setup-words.ts';
import { plannedTrials, type Run, type RunRecord } from '../../core/records/run.ts';
import type { Trial } from '../../core/records/trial.ts';
import { datasetSections } from '../../display/dataset-groups.ts';
import { curveSections } from '../../display/run-sections.ts';
import { type ResultSection } from '../../display/section.ts';

/** Several sections draw on one analysis. The page never changes what it analyses in place, so it is done once. */
function once<In extends object, Out>(analyse: (given: In) => Out): (given: In) => Out {
  const results = new WeakMap<In, Out>();
  return (given) => {
    const result = results.get(given) ?? analyse(given);
    results.set(given, result);
    return result;
  };
}

export const countedTrials = once(withGaps);
export const capabilityCharts = once(capabilityCurves);
const summaries = once((trials: readonly Trial[]) => summarizeCells(trials));

/** With a run, they count what it has yet to do. */
export const cellSummaries = (trials: readonly Trial[], run?: Run): CellSummary[] =>
  run && trials.length < plannedTrials(run) ? summarizeCells(trials, [run]) : summaries(trials);

/** A lone run needs no name. */
function named(records: readonly RunRecord[]): { name: string; record: RunRecord }[] {
  const names = records.length > 1 ? distinctNames(records.map(({ run }) => run)) : [];
  return records.map((record, place) => ({ name: names[place] ?? '', record }));
}

export const curvesOf = (records: readonly RunRecord[]): ResultSection[] =>
  curveSections(
    named(records).map(({ name, record }) => ({ name, cells: cellSummaries(countedTrials(record)) })),
  );

export const datasetsOf = (records: readonly RunRecord[]): ResultSection[] =>
  datasetSections(
    named(records).flatMap(({ name, record }) =>
      summarizeDatasets(countedTrials(record), [record.run]).map((one) => ({ ...one, run: name })),
    ),
  );
