import { InputError } from '../input-error.ts';
import type { Cell, SampleAddress } from './sample-id.ts';
import { findSource, type Question, type Sources } from './source.ts';
import type { Problem } from './task.ts';

/** A dataset is one cell, and a sample's index is its row: `dataset@1:source=sha-...:seed=0:index=7`. */
export const DATASET_TASK = 'dataset';

export function datasetCell(sourceId: string): Cell {
  return { task: DATASET_TASK, version: 1, settings: { source: sourceId }, tokens: null };
}

export function questionsOf({ settings }: Cell, sources: Sources): readonly Question[] {
  return findSource(sources, String(settings.source), 'dataset').questions;
}

export function chanceOf({
  targets,
  match,
  choices,
  chance,
}: Pick<Question, 'targets' | 'match' | 'choices' | 'chance'>): number {
  if (chance !== undefined) return chance;
  return choices?.length ? (match === 'any' ? targets.length : 1) / choices.length : 0;
}

/** How RULER's QA sets, BABILong and LongBench's count are put. */
export const BENCHMARK_WORDING = {
  rulerQa: 'based on the given documents',
  babilong: 'The facts in this text are told in the order that they happened.',
  passageCount: 'Some of these paragraphs are repeats. How many different paragraphs are there?',
};
export const BABI_THINGS = ['apple', 'football', 'milk'];
const ENDS = 1000;

/** A dataset's id must settle its scores. It covers the prompts and not the file's format, so they must tell. */
export function hasOwnKey({ input, kind, freeForm, answerPrefix }: Question): boolean {
  if (answerPrefix)
    return freeForm && !input.slice(0, ENDS).toLowerCase().includes(BENCHMARK_WORDING.rulerQa);
  if (freeForm || kind === 'option') return true;
  const end = input.slice(-ENDS);
  if (kind === 'number') return !end.includes(BENCHMARK_WORDING.passageCount);
  return kind === 'label' && !end.includes(BENCHMARK_WORDING.babilong);
}

/** BABILong accepts a list only if it names nothing more. */
function otherThings({ input, targets, match }: Question): string[] | undefined {
  const isList = match === 'all' && input.slice(-ENDS).includes(BENCHMARK_WORDING.babilong);
  return isList ? BABI_THINGS.filter((thing) => !targets.includes(thing)) : undefined;
}

export function importedProblem({ cell, index }: SampleAddress, sources: Sources): Problem {
  const questions = questionsOf(cell, sources);
  const row = questions[index];
  if (!row)
    throw new InputError(`The dataset has ${questions.length} questions, so none has index ${index}.`);
  const { input, question, kind, targets, match, choices, answerPrefix, freeForm, context } = row;
  return {
    context: input,
    question,
    answerForm: kind === 'option' ? 'the letter' : 'the answer',
    answerPrefix,
    kind,
    target: targets.join(match === 'all' ? ', ' : ' | '),
    choices,
    chance: chanceOf(row),
    evidence: [],
    facts: { context: `${cell.settings.source}:${context}` },
    imported: {
      targets,
      match,
      freeForm,
      isOwn: hasOwnKey(row),
      others: otherThings(row),
      system: row.system,
    },
    diagnose: () => ({ kind: 'unexplained', detail: 'An imported question has no trace to compare with.' }),
  };
}
