import type { Command } from 'commander';
import { chanceOf, DATASET_TASK, datasetCell } from '../core/tasks/imported.ts';
import { formatId } from '../core/tasks/sample-id.ts';
import type { Dataset } from '../formats/datasets/read-dataset.ts';
import { answersOption, type DatasetFlags, documentsOption, loadDataset } from './dataset-files.ts';
import { writeLine } from './streams.ts';

export function addDataset(program: Command): void {
  program
    .command('dataset')
    .description("print a dataset's questions as samples, one JSON line each")
    .argument(
      '<file>',
      'CSV, TSV, Excel, JSON, JSON lines or Parquet, or a zip or folder with one; - is standard input',
    )
    .addOption(documentsOption())
    .addOption(answersOption())
    .action(async (file: string, flags: DatasetFlags) => {
      for (const line of sampleLines(await loadDataset(file, flags))) await writeLine(line);
    });
}

/** A dataset as sample lines. Importing them gives the same dataset, with the same id. */
export function* sampleLines({ id, questions }: Dataset): Generator<string> {
  for (const [index, row] of questions.entries()) {
    const { name, input, question, kind, targets, match, choices, answerPrefix, freeForm, context, tokens } =
      row;
    const { system, groups, length } = row;
    const isList = targets.length > 1;
    yield JSON.stringify({
      id: formatId({ cell: datasetCell(id), seed: 0, index }),
      input: system
        ? [
            { role: 'system', content: system },
            { role: 'user', content: input },
          ]
        : input,
      target: isList ? targets : targets[0],
      metadata: {
        task: DATASET_TASK,
        tokens,
        kind,
        chance: chanceOf(row),
        evidence: [],
        choices,
        answerPrefix,
        match: isList ? match : undefined,
        freeForm,
        name,
        question,
        context: `${id}:${context}`,
        groups,
        length,
      },
    });
  }
}
