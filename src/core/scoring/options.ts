import { labelFinder } from './labels.ts';
import { isEnglishWord, mentionsOf, mergeMentions, type Finder, WORD } from './mention.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const USUAL_OPTIONS = 4;
const LETTER = new RegExp(
  String.raw`(?:\b(?<named>option|choice|letter) )?(?<!${WORD}['./-]?)(?<letter>[a-z])(?!['./-]?${WORD})`,
  'gi',
);

/** The letter of each option. With no texts given, there are taken to be four. */
export function optionLetters(choices: readonly string[]): string[] {
  return ALPHABET.slice(0, choices.length || USUAL_OPTIONS);
}

/** Finds options by letter or by text, and gives their letters. */
export function optionFinder(choices: readonly string[]): Finder {
  const letters = choices.length > 0 ? optionLetters(choices) : ALPHABET;
  const findTexts = labelFinder(choices);
  const findLetters: Finder = (text) =>
    mentionsOf(text, LETTER, ({ groups: { named, letter = '' } = {} }, after, before) => {
      const capital = letter.toUpperCase();
      if (!letters.includes(capital)) return undefined;
      // In mid-sentence the article is never a capital.
      const isCapitalA = letter === 'A' && /[a-z,] $/.test(before);
      return named || isCapitalA || !isEnglishWord(letter, after) ? capital : undefined;
    });
  return (text) => {
    const texts = findTexts(text).map((mention) => ({
      ...mention,
      value: letters[choices.indexOf(mention.value ?? '')] ?? null,
    }));
    return mergeMentions(findLetters(text), texts);
  };
}
