import { InputError } from '../../../core/input-error.ts';
import type { Question } from '../../../core/tasks/source.ts';

export type Key = Pick<Question, 'kind' | 'targets' | 'match' | 'choices' | 'freeForm'>;

/** A leading zero marks a code, such as 007, and not a quantity. */
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?%?$/;
const PAIRS = [
  ['yes', 'no'],
  ['true', 'false'],
];
const FEW_WORDS = 6;

export const isNumber = (text: string): boolean => NUMBER.test(text);

export function needed(text: string, what: string): string {
  if (!/\S/.test(text)) throw new InputError(`It has no ${what}. Fill it in, or remove the row.`);
  return text;
}

export function someAnswers(answers: string[]): string[] {
  needed(answers[0] ?? '', 'answer');
  return [...new Set(answers)];
}

export const textKey = (targets: string[], freeForm = true): Key => ({
  kind: 'text',
  targets,
  match: 'any',
  freeForm,
});

export const labelKey = (targets: string[], choices: readonly string[]): Key => ({
  ...textKey(targets, false),
  kind: 'label',
  choices: [...choices],
});

/** A rule settles a number, or yes or no. Anything else may be worded in many ways. */
export function guessKey(answers: string[]): Key {
  const targets = someAnswers(answers);
  if (targets.every(isNumber)) {
    const trimmed = targets.map((target) => target.replace(/(?:\.0+|(\.\d*[1-9])0+)(%?)$/, '$1$2'));
    return { ...textKey(trimmed, false), kind: 'number' };
  }
  const word = targets.join().toLowerCase();
  const pair = PAIRS.find((words) => words.includes(word));
  return pair ? labelKey([word], pair) : textKey(targets);
}

/** The sentence that ends a prompt. Direct mode leaves no room for a reply that explains first. */
export function instructionFor({ kind, targets, choices = [] }: Key): string {
  if (kind === 'option') return 'Answer with the letter only.';
  if (kind === 'number') return 'Answer with the number only.';
  if (kind === 'label' && choices.length <= 3) return `Answer with ${choices.join(' or ')} only.`;
  const isShort = targets.some((target) => target.split(/\s+/).length <= FEW_WORDS);
  return `Answer with ${isShort ? 'a few words' : 'a sentence or two'} only.`;
}
