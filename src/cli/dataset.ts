import type { Command } from 'commander';
import { sampleLines } from '../formats/datasets/sample-line.ts';
import { answersOption, type DatasetFlags, DOCUMENTS_HELP, loadDataset } from './dataset-files.ts';
import { writeLine } from './streams.ts';

export function addDataset(program: Command): void {
  program
    .command('dataset')
    .description("print a dataset's questions as samples, one JSON line each")
    .argument(
      '<file>',
      'CSV, TSV, Excel, JSON, JSON lines or Parquet, or a zip or folder with one; - is standard input',
    )
    .option('--documents <DIR_OR_ZIP>', DOCUMENTS_HELP)
    .addOption(answersOption())
    .action(async (file: string, flags: DatasetFlags) => {
      for (const line of sampleLines(await loadDataset(file, flags))) await writeLine(line);
    });
}
