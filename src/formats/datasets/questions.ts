import { InputError, within } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import { normalTarget } from '../../core/scoring/answer-key.ts';
import { chanceOf } from '../../core/tasks/imported.ts';
import { estimateTokens } from '../../core/tasks/length.ts';
import type { Question } from '../../core/tasks/source.ts';
import type { Structure } from './grouping.ts';
import type { Draft, Missing, RowReader } from './layouts/layout.ts';
import type { Tick } from './progress.ts';
import { sourceHasher } from './source-id.ts';
import type { Row } from './tables/table.ts';

/** A question that is not in the dataset, because its documents are not there or cannot be read. */
export interface LeftOut extends Missing {
  /** Such as `Row 7`. */
  place: string;
}

export async function readQuestions(
  rows: readonly Row[],
  reader: RowReader,
  tick: Tick,
  structureOf?: (row: Row) => Structure,
): Promise<{ id: string; questions: Question[]; leftOut: LeftOut[] }> {
  if (rows.length > MAXIMUMS.runTrials) {
    throw new InputError('It has more than the limit of 1,000,000 questions. Import it in parts.');
  }
  const hasher = await sourceHasher();
  const questions: Question[] = [];
  const leftOut: LeftOut[] = [];
  const firstWith = new Map<string, number>();
  let characters = 0;

  for (const [index, row] of rows.entries()) {
    await tick('Reading the questions', index, rows.length);
    await within(row.place, async () => {
      const draft = await reader.read(row);
      if ('missing' in draft) return void leftOut.push({ place: row.place, ...draft });
      characters += draft.input.length + (draft.system?.length ?? 0);
      if (characters > MAXIMUMS.importBytes) {
        throw new InputError(
          'The prompts up to here, each with its documents, pass the limit of 512 MiB. Import the table in parts.',
        );
      }
      const { shared } = draft;
      if (shared !== undefined && !firstWith.has(shared)) firstWith.set(shared, questions.length);
      const context = (shared === undefined ? undefined : firstWith.get(shared)) ?? questions.length;
      const question = complete({ ...draft, ...structureOf?.(row) }, String(index + 1), context);
      hasher.addQuestion(question);
      questions.push(question);
    });
  }
  return { id: hasher.id(), questions, leftOut };
}

function complete(draft: Draft, number: string, context: number): Question {
  const { input, question, kind, targets, choices, answerPrefix, freeForm, groups, length, chance } = draft;
  const system = draft.system?.trim() ? draft.system : '';
  // A key that no reply could match is refused now, and not after the model has run.
  for (const target of targets) normalTarget({ kind, target, choices });
  const tokens = Math.ceil(estimateTokens(system + input));
  if (tokens > MAXIMUMS.sampleTokens)
    throw new InputError('Its prompt is past the limit of 16M tokens. Shorten it.');
  const match = targets.length > 1 ? draft.match : 'any';
  return {
    name: draft.name || number,
    ...(system && { system }),
    input,
    question,
    kind,
    targets,
    match,
    ...(choices?.length && { choices }),
    ...(answerPrefix && { answerPrefix }),
    freeForm,
    context,
    tokens,
    ...(groups && { groups }),
    ...(length && { length }),
    ...(chance !== undefined && chance !== chanceOf({ targets, match, choices }) && { chance }),
  };
}
