import type { RunRecord } from '../core/records/run.ts';
import type { Store } from '../store/store.ts';
import { isStale, regrade } from '../experiments/suite/grading.ts';
import { withoutSources } from '../experiments/suite/source-loader.ts';

/** Loads a run with every grade made by today's scorer, and keeps the new grades. */
export async function openRun(
  store: Store,
  id: string,
  sourcesFor = withoutSources,
): Promise<RunRecord | undefined> {
  const record = await store.runs.get(id);
  if (!record?.trials.some(isStale)) return record;
  const { run } = record;
  const sources = await sourcesFor(run.suite.cells);
  const trials = record.trials.map((trial) => (isStale(trial) ? regrade(trial, sources) : trial));
  await store.runs.save({ run, trials: trials.filter((trial, at) => trial !== record.trials[at]) });
  return { run, trials };
}
