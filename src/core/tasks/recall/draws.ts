import type { Random } from '../random.ts';

/** Calls `draw` until it has given `count` values that differ in `keyOf`. */
export function distinct<T>(
  count: number,
  draw: () => T,
  keyOf: (value: T) => unknown = (value) => value,
): T[] {
  const values = new Map<unknown, T>();
  while (values.size < count) {
    const value = draw();
    values.set(keyOf(value), value);
  }
  return [...values.values()];
}

/** A prime above any list's length, so that steps of this size visit every name once. */
const STRIDE = 1_299_709;

/**
 * Each call gives a new name, joined from one word of each list, in an order that looks random.
 * Once every combination is used, they come round again with a number.
 */
export function freshNames(
  random: Random,
  lists: readonly (readonly string[])[],
  join: (words: string[]) => string,
): () => string {
  const size = lists.reduce((product, words) => product * words.length, 1);
  const shuffled = lists.map((words) => random.shuffle(words));
  let place = random.int(0, size - 1);
  let given = 0;
  return () => {
    place = (place + STRIDE) % size;
    let rest = place;
    let turn = 0;
    const name = join(
      shuffled.map((words) => {
        // Each word also turns the next, or the last list would advance in plain steps.
        turn = turn * 7 + (rest % words.length);
        rest = Math.floor(rest / words.length);
        return words[turn % words.length] as string;
      }),
    );
    const round = Math.floor(given++ / size);
    return round === 0 ? name : `${name}-${round + 1}`;
  };
}
