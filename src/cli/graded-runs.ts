import { InputError, within } from '../core/input-error.ts';
import type { RunRecord } from '../core/records/run.ts';
import { NO_SOURCES } from '../core/tasks/source.ts';
import { readRunFile } from '../formats/run-file.ts';
import { graded } from '../library/report.ts';
import { readBytes, warn } from './streams.ts';

/** Reads run files, with every grade made by today's scorer. The files are left as they are. */
export async function readGradedRuns(paths: readonly string[]): Promise<RunRecord[]> {
  if (paths.filter((path) => path === '-').length > 1) {
    throw new InputError('Standard input holds one run. Give the others as files.');
  }
  const records: RunRecord[] = [];
  for (const path of paths) records.push(regraded(await readRun(path), path));
  return records;
}

export async function readRun(path: string): Promise<RunRecord> {
  const name = JSON.stringify(path);
  const bytes = await readBytes(path);
  const { record, notices } = within(name, () => readRunFile(bytes));
  for (const notice of notices) warn(`${name}: ${notice}`);
  return record;
}

export function regraded(stored: RunRecord, path: string, sources = NO_SOURCES): RunRecord {
  const { record, notices } = graded({ record: stored, notices: [] }, sources);
  for (const notice of notices) warn(`${JSON.stringify(path)}: ${notice}`);
  return record;
}
