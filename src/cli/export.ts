import { type Command, Option } from 'commander';
import { DATASET_TASK } from '../core/tasks/imported.ts';
import { NO_SOURCES } from '../core/tasks/source.ts';
import { checkRun } from '../experiments/suite/check-run.ts';
import { EXPORT_FORMATS, type ExportFormat, exportRun, isFolder } from '../formats/exports/export.ts';
import {
  answersOption,
  checkDatasetFlags,
  type DatasetFlags,
  documentsOption,
  loadDatasetOf,
} from './dataset-files.ts';
import { readRun, regraded } from './graded-runs.ts';
import { writeFile, writeFolder } from './output.ts';
import { warn } from './streams.ts';

interface ExportFlags extends DatasetFlags {
  format: ExportFormat;
  out: string;
  dataset?: string;
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write a run as CSV, Inspect logs, Every Eval Ever or an HTML report')
    .argument('<run>', 'a run file; - is standard input')
    .addOption(new Option('--format <FORMAT>', 'what to write').choices(EXPORT_FORMATS).makeOptionMandatory())
    .requiredOption('--out <PATH>', 'a file for csv and html (- is standard output); a folder for the others')
    .option('--dataset <FILE>', 'the dataset that was run, for its prompts')
    .addOption(documentsOption())
    .addOption(answersOption())
    .action(exportFile);
}

async function exportFile(path: string, flags: ExportFlags): Promise<void> {
  const { format, out, dataset } = flags;
  checkDatasetFlags(flags);
  const read = await readRun(path);
  const sources = dataset === undefined ? NO_SOURCES : await loadDatasetOf(read.run, dataset, flags, out);
  const { cells } = read.run.suite;

  // An export passes each grade on as the scorer's, so none is taken on the file's word.
  const { record, disagreements } = checkRun(regraded(read, path, sources), sources);
  if (disagreements[0]) {
    warn(
      `Grades that the scorer does not give were corrected: ${disagreements.length}, first of ${disagreements[0].id}.`,
    );
  }
  const { files, notices } = await exportRun(record, format, sources);
  if (isFolder(format)) await writeFolder(out, files);
  else for (const { content } of files) await writeFile(out, content);
  for (const notice of notices) warn(notice);
  if (isFolder(format) && !dataset && cells.some(({ task }) => task === DATASET_TASK)) {
    warn("To include the dataset's prompts, give --dataset.");
  }
}
