import type { Random } from '../random.ts';
import type { Telling } from './telling.ts';
import type { Trace } from './trace.ts';

const MOST_GUESSES = 32;

/**
 * Wrong values as a guesser would give them: any that the text mentions. Values that it never mentions would
 * match nothing, and make a model that only copies look as if it followed some of the steps.
 */
export function guessValues({ settings }: Telling, text: string, target: string, random: Random): string[] {
  const mentioned = new Set<string>();
  for (const [number] of text.matchAll(/\b\d+\b/g)) mentioned.add(number);
  const wrong = [...mentioned].filter((number) => number !== target && Number(number) < settings.values);
  return random.some(wrong, Math.min(wrong.length, MOST_GUESSES));
}

/** Wrong states as a guesser would give them: the right values in another order. */
export function guessStates({ name }: Telling, { asked, final }: Trace, random: Random): string[] {
  const values = asked.map((variable) => final[variable]);
  return Array.from({ length: MOST_GUESSES }, () => random.shuffle(values))
    .filter((guess) => guess.some((value, i) => value !== values[i]))
    .map((guess) => asked.map((variable, i) => `${name(variable)}=${guess[i]}`).join(', '));
}
