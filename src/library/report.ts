import type { RunRecord } from '../core/records/run.ts';
import { NO_SOURCES } from '../core/tasks/source.ts';
import { isStale, withTodaysGrades } from '../experiments/suite/grading.ts';
import { type ReadRun, readRunFile } from '../formats/run-file.ts';
import { type Report, reportOf } from './report-figures.ts';

/** What `longtrack report --json` prints. Each run is a result of `run`, or the text or bytes of a run file. */
export function report(...runs: (RunRecord | string | Uint8Array)[]): Report {
  const read = runs.map((run) => {
    const given = typeof run === 'string' ? new TextEncoder().encode(run) : run;
    return graded('trials' in given ? { record: given, notices: [] } : readRunFile(given));
  });
  const { caveats, ...figures } = reportOf(read.map(({ record }) => record));
  return { ...figures, caveats: [...read.flatMap(({ notices }) => notices), ...caveats] };
}

/** With every grade made by today's scorer. */
export function graded({ record, notices }: ReadRun, sources = NO_SOURCES): ReadRun {
  const { run, trials } = withTodaysGrades(record, sources);
  const kept = trials.filter(isStale).length;
  const stale = `${kept} of its trials keep another scorer's grade: their samples cannot be made here.`;
  return { record: { run, trials }, notices: kept > 0 ? [...notices, stale] : notices };
}
