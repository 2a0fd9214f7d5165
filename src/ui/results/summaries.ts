import { capabilityCurves } from '../../core/analysis/capability-curves.ts';
import { type CellSummary, summarizeCells } from '../../core/analysis/cells.ts';
import { withGaps } from '../../core/analysis/not-run.ts';
import { plannedTrials, type Run } from '../../core/records/run.ts';
import type { Trial } from '../../core/records/trial.ts';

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
