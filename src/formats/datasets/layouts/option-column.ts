import { InputError, quote, within } from '../../../core/input-error.ts';
import { type AnswerReading, UnclearAnswers } from '../answer-reading.ts';
import type { Row } from '../tables/table.ts';
import type { Key } from './answers.ts';
import type { Surroundings } from './layout.ts';
import { answersAreLetters, letterAt, optionKey } from './options.ts';

const FIRST_INDEX = new Map<AnswerReading, number>([
  ['index-from-0', 0],
  ['index-from-1', 1],
]);
/** A spreadsheet or a data frame may have made 2 into 2.0. */
const INDEX = /^(?:0|[1-9]\d?)(?:\.0)?$/;

interface Choice {
  answers: string[];
  options: string[];
}

/** Settles from the whole column whether answers are options' letters, texts or places, and gives a row's key. */
export async function optionColumn(
  { table, notices, answers: chosen }: Surroundings,
  answer: string,
  optionsOf: (row: Row) => string[],
): Promise<(answers: string[], options: string[]) => Key> {
  const choices: Choice[] = [];
  for (const row of table.rows) {
    const choice = await within(row.place, () => ({ answers: row.list(answer), options: optionsOf(row) }));
    if (choice.options.length > 0) choices.push(choice);
  }
  const lettersThroughout = answersAreLetters(table, answer);
  const first = FIRST_INDEX.get(chosen ?? readingOf(choices));
  if (first !== undefined && choices.length > 0)
    notices.add(`Answers were read as the places of options, where the first is ${first}.`);

  return (answers, options) => {
    if (first === undefined) return optionKey(answers, options, lettersThroughout);
    const misfit = answers.find((one) => !isPlace(one, options, first));
    if (misfit !== undefined) {
      throw new InputError(
        `The answer ${quote(misfit)} is no option's place. Give ${first} to ${first + options.length - 1}.`,
      );
    }
    return optionKey(
      answers.map((one) => letterAt(Number(one) - first)),
      options,
      true,
    );
  };
}

const isPlace = (answer: string, options: readonly string[], first: number): boolean =>
  INDEX.test(answer) && Number(answer) >= first && Number(answer) < first + options.length;

function readingOf(choices: readonly Choice[]): AnswerReading {
  const all = (test: (answer: string, options: string[]) => boolean): boolean =>
    choices.every(({ answers, options }) => answers.every((answer) => test(answer, options)));
  const byPlace = [...FIRST_INDEX].filter(([, first]) =>
    all((answer, options) => isPlace(answer, options, first)),
  );
  // As among the options 1, 2, 3 and 4.
  if (byPlace.some(([, first]) => all((answer, options) => options[Number(answer) - first] === answer)))
    return 'text';

  const readings = byPlace.map(([reading]) => reading);
  if (all((answer, options) => options.includes(answer))) readings.unshift('text');
  const [only = 'text', second] = readings;
  if (second === undefined) return only;
  const cause =
    only === 'text' ? "an option's text, or its place" : "an option's place, counted from 0 or from 1";
  throw new UnclearAnswers(
    `An answer such as ${quote(choices[0]?.answers[0] ?? '')} could be ${cause}.`,
    readings,
  );
}
