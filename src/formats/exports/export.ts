import { caveatsOf } from '../../core/analysis/caveats.ts';
import type { RunRecord } from '../../core/records/run.ts';
import { NO_SOURCES } from '../../core/tasks/source.ts';
import { writeCsv } from '../csv.ts';
import { runFileName } from '../run-file.ts';
import { eeeFiles } from './eee.ts';
import type { ExportFile } from './file.ts';
import { inspectFiles } from './inspect.ts';
import { Prompts } from './prompts.ts';

export const EXPORT_FORMATS = ['csv', 'inspect', 'eee', 'html'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface Export {
  /** Made as they are read, since prompts can come to gigabytes. Read each to its end before the next. */
  files: Iterable<ExportFile>;
  /** The run's caveats, which a report has in it, and what the files leave out. Complete once they have been read. */
  notices: string[];
}

export const isFolder = (format: ExportFormat): boolean => format === 'inspect' || format === 'eee';

/** Takes the grades as they are, so stale ones are for the caller to make again. */
export async function exportRun(
  record: RunRecord,
  format: ExportFormat,
  sources = NO_SOURCES,
): Promise<Export> {
  const notices = format === 'html' ? [] : caveatsOf({ runs: [record.run], trials: record.trials });
  if (record.run.search && isFolder(format)) {
    notices.push(
      "A search chose its lengths by the answers, so a task's overall score is no benchmark figure. Quote its limits.",
    );
  }
  const notify = (notice: string): void => void notices.push(notice);
  const prompts = new Prompts(sources);
  const single = (text: string): Export => ({
    files: [{ name: runFileName(record.run, format), content: [text] }],
    notices,
  });
  function* thenPromptNotices(files: Iterable<ExportFile>): Iterable<ExportFile> {
    yield* files;
    notices.push(...prompts.notices());
  }

  switch (format) {
    case 'csv':
      return single(writeCsv(record));
    case 'html': {
      // Only this format needs the chart library.
      const { writeHtmlReport } = await import('./html/report.ts');
      return single(writeHtmlReport(record, sources));
    }
    case 'inspect':
      return { files: thenPromptNotices(await inspectFiles(record, prompts, notify)), notices };
    case 'eee':
      return { files: thenPromptNotices(await eeeFiles(record, prompts, notify)), notices };
  }
}
