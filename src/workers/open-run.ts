import type { RunRecord } from '../core/records/run.ts';
import { isStale, withTodaysGrades } from '../experiments/suite/grading.ts';
import { withoutSources } from '../experiments/suite/source-loader.ts';
import type { Store } from '../store/store.ts';

/** Loads a run with every grade made by today's scorer, and keeps the new grades. */
export async function openRun(
  store: Store,
  id: string,
  sourcesFor = withoutSources,
): Promise<RunRecord | undefined> {
  const record = await store.runs.get(id);
  if (!record?.trials.some(isStale)) return record;
  const { run, trials } = withTodaysGrades(record, await sourcesFor(record.run.suite.cells));
  await store.runs.save({ run, trials: trials.filter((trial, at) => trial !== record.trials[at]) });
  return { run, trials };
}
