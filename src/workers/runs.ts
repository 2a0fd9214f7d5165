import { expose } from 'comlink';
import { InputError } from '../core/input-error.ts';
import { MAXIMUMS } from '../core/maximums.ts';
import type { RunRecord } from '../core/records/run.ts';
import { type CheckedRun, checkRun } from '../experiments/suite/check-run.ts';
import { writeCsv } from '../formats/csv.ts';
import { type Bundle, bundle } from '../formats/exports/bundle.ts';
import { type ExportFormat, exportRun } from '../formats/exports/export.ts';
import { readRunFile, runFileName, writeRunFile } from '../formats/run-file.ts';
import { type Imported, importRun } from '../store/import-run.ts';
import { openStore } from '../store/open-store.ts';
import { openRun } from './open-run.ts';
import { storedSources } from './stored-sources.ts';

type Checked = CheckedRun & { notices: string[] };
export type ImportReport = Imported & Omit<Checked, 'record'>;

const store = openStore();
const sourcesFor = storedSources(store);

async function open(id: string): Promise<RunRecord> {
  const record = await openRun(await store, id, sourcesFor);
  if (!record) throw new InputError('This browser has no such run. Import its run file on the Results page.');
  return record;
}

function requireSize(bytes: number): void {
  if (bytes > MAXIMUMS.importBytes) throw new InputError('The file is past the limit of 512 MiB.');
}

async function readChecked(file: Blob, onProgress?: (done: number, total: number) => void): Promise<Checked> {
  requireSize(file.size);
  const { record, notices } = readRunFile(new Uint8Array(await file.arrayBuffer()));
  return { ...checkRun(record, await sourcesFor(record.run.suite.cells), onProgress), notices };
}

const api = {
  open,

  async importFile(file: File, onProgress: (done: number, total: number) => void): Promise<ImportReport> {
    const { record, ...check } = await readChecked(file, onProgress);
    return { ...(await importRun(await store, record)), ...check };
  },

  /** It is checked as an import is, and not stored. */
  async fetchRun(url: string): Promise<Checked> {
    const cannot = (cause: string): never => {
      throw new InputError(
        `Nothing could be fetched from ${new URL(url).host}: ${cause}. Download the file, and import it.`,
      );
    };
    const response = await fetch(url, { credentials: 'omit', referrerPolicy: 'no-referrer' }).catch(() =>
      cannot('it cannot be reached, or it does not let other sites read it'),
    );
    if (!response.ok) cannot(`it answered ${response.status}`);
    requireSize(Number(response.headers.get('content-length')));
    return readChecked(await response.blob());
  },

  keep: async (record: RunRecord) => (await importRun(await store, record)).runId,

  runFile: async (id: string) => new Blob([...writeRunFile(await open(id))], { type: 'application/jsonl' }),
  csv: async (id: string) => new Blob([writeCsv(await open(id))], { type: 'text/csv' }),

  async exportAs(id: string, format: ExportFormat): Promise<Bundle & { notices: string[] }> {
    const record = await open(id);
    const { files, notices } = await exportRun(record, format, await sourcesFor(record.run.suite.cells));
    return { ...(await bundle(files, runFileName(record.run, `${format}.zip`))), notices };
  },
};

export type RunsWorker = typeof api;

expose(api);
