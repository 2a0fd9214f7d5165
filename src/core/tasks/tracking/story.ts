import type { Random } from '../random.ts';

/** One line of a history. */
export interface Entry {
  text: string;
  /** Only on the lines that decide the answer: what the answer is after this one. The first is step 0. */
  value?: string;
  /** The answer needs this line, though it is not a step. */
  supports?: boolean;
  /** The answer of a reader who misreads this step, or who takes this line for one. */
  lure?: string;
}

/** What happens to a few entities that no other story names, so that stories can be mixed in any way. */
export interface Story {
  asked: string;
  target: string;
  entries: Entry[];
  /** How many steps would change the answer if each were removed alone. Version 1 does not count them. */
  sensitivity?: number;
}

/** Ways to say one thing. */
export type Phrasings<Parts extends unknown[]> = readonly ((...parts: Parts) => string)[];

/** Draws a name that it has not given before. */
export type NameSource = (random: Random) => string;

/**
 * Names made of one word from each of three lists. Once three quarters are used, a new round begins, which `spell`
 * must show in the name, so names never run out. Give long lists: later rounds look unlike the asked story's names.
 */
export function freshNames(
  [firsts, seconds, thirds]: readonly [readonly string[], readonly string[], readonly string[]],
  spell: (first: string, second: string, third: string, round: number) => string,
): NameSource {
  const count = firsts.length * seconds.length * thirds.length;
  /** One bit for each name. */
  const taken = new Uint8Array(Math.ceil(count / 8));
  let used = 0;
  let round = 1;
  return (random) => {
    if (used++ >= count * 0.75) {
      taken.fill(0);
      used = 1;
      round++;
    }
    let index: number;
    do index = random.int(0, count - 1);
    while ((taken[index >> 3] as number) & (1 << (index & 7)));
    taken[index >> 3] = (taken[index >> 3] as number) | (1 << (index & 7));
    const rest = Math.floor(index / firsts.length);
    const third = thirds[Math.floor(rest / seconds.length)] as string;
    return spell(
      firsts[index % firsts.length] as string,
      seconds[rest % seconds.length] as string,
      third,
      round,
    );
  };
}
