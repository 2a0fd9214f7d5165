import { InputError } from '../../../core/input-error.ts';
import { findColumn, optionColumns } from '../tables/columns.ts';
import { spreadsheetDate } from '../tables/local-values.ts';
import type { Row } from '../tables/table.ts';
import { answerColumn } from './answer-column.ts';
import { instructionFor, needed } from './answers.ts';
import { hasColumns, type Layout, systemColumn } from './layout.ts';
import { findMaterial } from './material.ts';
import { optionColumn } from './option-column.ts';
import { askWithOptions, filledOptions, isLetter, listedOptions, optionsIn } from './options.ts';

const ASKS_FOR_DATE = /^when(?: (?:is|was|were|did|does|will)\b|\?)|\b(?:what|which) date\b/i;

/** Questions and answers under headings of the user's choice. LongBench v2 is such a table. */
export const ownTable: Layout = async (surroundings) => {
  const { table } = surroundings;
  const question = findColumn(table, 'question');
  const answer = findColumn(table, 'answer');
  if (question === undefined || answer === undefined) return undefined;
  const id = findColumn(table, 'id');
  const system = systemColumn(surroundings);
  const lettered = optionColumns(table);
  const listed = findColumn(table, 'choices');
  const material = findMaterial(surroundings, question);
  const plainKey = answerColumn(surroundings, { question, answer, options: lettered });
  const givenOptions = (row: Row): string[] =>
    lettered.length > 0 ? filledOptions(row, lettered) : listedOptions(row, listed);
  const optionKey = await optionColumn(surroundings, answer, givenOptions);

  return {
    format: hasColumns(table, 'choicea', 'context', 'subdomain') ? 'LongBench v2' : 'A table of questions',
    columns: {
      id,
      system,
      question,
      answer,
      options: lettered.length > 0 ? lettered : listed,
      ...material.columns,
    },
    async read(row) {
      const asked = needed(row.text(question), 'question').trim();
      const answers = row.list(answer);
      const given = givenOptions(row);
      const options = given.length === 0 && answers.every(isLetter) ? optionsIn(asked) : given;
      const key = options.length > 0 ? optionKey(answers, options) : plainKey(row);
      const found = await material.of(row);
      if ('missing' in found) return { question: asked, ...found };
      if (table.delimiter && ASKS_FOR_DATE.test(asked)) refuseDayNumber(key.targets.join(), found.text);
      const request = key.kind === 'option' ? askWithOptions(asked, key) : `${asked} ${instructionFor(key)}`;
      const input = found.text ? `${found.text}\n\n${request}` : request;
      const shared = found.text || undefined;
      return { name: row.text(id), system: row.text(system), input, question: asked, ...key, shared };
    },
  };
};

function refuseDayNumber(answer: string, material: string): void {
  const day = spreadsheetDate(answer)?.toISOString().slice(0, 10);
  if (day === undefined || material.includes(answer)) return;
  throw new InputError(
    `The answer ${answer} may be a spreadsheet's number for ${day}. Write the date, or add a unit.`,
  );
}
