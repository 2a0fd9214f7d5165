import { InputError, quote } from '../../../core/input-error.ts';
import type { Row, Table } from '../tables/table.ts';
import { instructionFor, type Key, someAnswers, textKey } from './answers.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LETTER = /^(?:(?:option|choice) )?\(?([a-z])[.):]?$/i;
const LETTERED = /^\(?([A-Z])[.):] +(.+)$/;

export const letterAt = (index: number): string => LETTERS.charAt(index);

export function isLetter(answer: string): boolean {
  return LETTER.test(answer);
}

/** An answer is an option's letter or its text. `lettersThroughout` settles one that could be either. */
export function optionKey(answers: string[], options: string[], lettersThroughout: boolean): Key {
  if (options.length < 2 || options.length > LETTERS.length) {
    throw new InputError(
      `It has ${options.length} of the 2 to 26 options that a question can have. Check them.`,
    );
  }
  const isLettered = options.every((option, index) => LETTERED.exec(option)?.[1] === LETTERS[index]);
  const choices = isLettered ? options.map((option) => option.replace(LETTERED, '$2')) : options;
  const targets = someAnswers(answers).map((answer) => {
    const letter = LETTER.exec(answer)?.[1]?.toUpperCase() ?? '?';
    const byLetter = LETTERS.slice(0, choices.length).includes(letter) ? [letter] : [];
    if (lettersThroughout && byLetter.length > 0) return letter;
    const lettersWhere = (test: (choice: string, own: string) => boolean): string[] =>
      choices.flatMap((choice, index) => (test(choice, LETTERS.charAt(index)) ? LETTERS.charAt(index) : []));
    const exact = lettersWhere(
      (choice, own) => choice === answer || answer.replace(LETTERED, '$1 $2') === `${own} ${choice}`,
    );
    const byText =
      exact.length > 0 ? exact : lettersWhere((choice) => choice.toLowerCase() === answer.toLowerCase());
    const [first, second] = new Set([...byLetter, ...byText]);
    if (first && !second) return first;
    const cause = first ? `could be option ${first} or ${second}` : 'is none of the options';
    const range = `A to ${LETTERS.charAt(choices.length - 1)}`;
    throw new InputError(`The answer ${quote(answer)} ${cause}. Give each answer as a letter, ${range}.`);
  });
  return { ...textKey(targets, false), kind: 'option', choices };
}

function listOptions(choices: readonly string[]): string {
  return choices.map((choice, index) => `${LETTERS.charAt(index)}. ${choice}`).join('\n');
}

/** The options that a prompt ends with, a line each, from A on. */
export function optionsIn(prompt: string): string[] {
  let options: string[] = [];
  for (const line of prompt.slice(-10_000).split('\n')) {
    const [, letter, text = ''] = LETTERED.exec(line.trim()) ?? [];
    if (letter === 'A') options = [];
    if (letter === LETTERS[options.length]) options.push(text);
  }
  return options.length > 1 ? options : [];
}

export function listsOptions(prompt: string, { choices = [] }: Key): boolean {
  return optionsIn(prompt).join('\n') === choices.join('\n');
}

/** The question, its options unless it lists them itself, and how to answer. */
export function askWithOptions(question: string, key: Key): string {
  const options = listsOptions(question, key) ? [] : [listOptions(key.choices ?? [])];
  return [question, ...options, instructionFor(key)].join('\n');
}

export function answersAreLetters({ rows }: Table, key: string): boolean {
  return rows.every((row) => [row.value(key)].flat().map(String).every(isLetter));
}

export function filledOptions(row: Row, columns: readonly string[]): string[] {
  const texts = columns.map((key) => row.text(key).trim());
  return withoutGaps(texts.slice(0, texts.findLastIndex(Boolean) + 1));
}

export function listedOptions(row: Row, key: string | undefined): string[] {
  const value = row.value(key);
  if (Array.isArray(value)) withoutGaps(value.map((item) => String(item ?? '').trim()));
  const [first, ...others] = row.list(key);
  if (first === undefined || others.length > 0) return row.list(key);
  const options = first.split(/\s*[;|\n]\s*/);
  if (options.length > 1) return withoutGaps(options);
  throw new InputError(`The options ${quote(first)} cannot be told apart. Put "|" between them.`);
}

/** Closing a gap would shift the letters. */
function withoutGaps(options: string[]): string[] {
  if (!options.includes('')) return options;
  throw new InputError(`Option ${LETTERS.charAt(options.indexOf(''))} is empty. Fill it in.`);
}
