import { InputError, quote } from '../input-error.ts';
import type { AnswerKind } from '../tasks/task.ts';
import type { PromptParts } from './echo.ts';
import { normalText, textFinder } from './free-text.ts';
import { labelFinder } from './labels.ts';
import { plainText } from './markup.ts';
import type { Finder } from './mention.ts';
import { findNumbers, findProbabilities, numbersLike, soleValue } from './numbers.ts';
import { optionFinder } from './options.ts';
import { formatState, parseState } from './state.ts';

/** What a reply is scored against. */
export interface AnswerKey extends PromptParts {
  kind: AnswerKind;
  target: string;
  choices?: readonly string[];
  /** What the question is about. A value stated of these is preferred. */
  asked?: readonly string[];
  /** For `probability`: what an unreadable reply counts as. */
  prior?: number;
}

const EXPECTED: Record<AnswerKind, string> = {
  number: 'one number, such as 7 or -1204.5',
  label: 'one of its "choices"',
  option: 'the letter of one of its "choices"',
  text: 'some text',
  state: 'names with values, such as "a=1, b=2"',
  probability: 'a number from 0 to 1',
};

/** The target in the form that answers take. Throws an `InputError` for one that no reply could match. */
export function normalTarget(key: AnswerKey): string {
  const target = readTarget(key);
  if (target) return target;
  throw new InputError(
    `The target ${quote(key.target)} does not suit the kind ${key.kind}. Give ${EXPECTED[key.kind]}.`,
  );
}

function readTarget({ kind, target, choices = [] }: AnswerKey): string | undefined {
  switch (kind) {
    case 'number':
      return soleValue(target, findNumbers);
    case 'probability':
      return soleValue(target, findProbabilities);
    case 'label':
      return choices.includes(target)
        ? target
        : choices.find((choice) => normalText(choice) === normalText(target));
    case 'option':
      return soleValue(
        target.replace(/[()]/g, ''),
        optionFinder(/^\W*[a-z]\W*$/i.test(target) ? choices.map(() => '') : choices),
      );
    case 'text':
      return normalText(target) || plainText(target);
    case 'state': {
      const state = parseState(target);
      return state && formatState(state);
    }
  }
}

/** How single values of the key's kind are found. A state is read by `readState`. */
export function finderFor({ kind, target, choices = [] }: AnswerKey): Finder {
  switch (kind) {
    case 'number':
      return target.includes('%') ? findNumbers : numbersLike(soleValue(target, findNumbers) ?? target);
    case 'probability':
      return findProbabilities;
    case 'label':
      return labelFinder(choices);
    case 'option':
      return optionFinder(choices);
    default:
      return textFinder(target);
  }
}
