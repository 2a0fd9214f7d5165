import { chanceOf, DATASET_TASK, datasetCell } from '../../tasks/imported.ts';
import { formatId } from '../../tasks/sample-id.ts';
import type { Dataset } from './read-dataset.ts';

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
