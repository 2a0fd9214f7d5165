import type { Random } from '../random.ts';
import { list } from './words.ts';

/** Gives a different name for every whole number, however large. */
export type Namer = (index: number) => string;

/** The words themselves, then each with a number: `k`, ..., `k2`, ..., `k3`. */
export function numberedNames(words: readonly string[]): Namer {
  return (index) => {
    const round = Math.floor(index / words.length);
    return `${words[index % words.length]}${round === 0 ? '' : round + 1}`;
  };
}

/** The words themselves, then pairs of them, then threes: `maple`, ..., `maple-otter`. */
export function compoundNames(words: readonly string[], separator: string): Namer {
  const name: Namer = (index) => {
    const word = words[index % words.length] as string;
    const rest = Math.floor(index / words.length);
    return rest === 0 ? word : `${word}${separator}${name(rest - 1)}`;
  };
  return name;
}

const OPENINGS = list(
  'Al Bel Bran Cal Cor Dal Dun El Fen Gal Hal Kel Lan Mar Nor Or Pen Ran Sel Tal Val Wes',
);
const ENDINGS = list('by dale den field ford gate ham land ley mont more port ridge son stone ton wick wood');

/** A name for a town or a firm, such as Kelford. Two draws may give the same one. */
export function inventName(random: Random): string {
  return random.pick(OPENINGS) + random.pick(ENDINGS);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
