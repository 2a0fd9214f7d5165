import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** One reproducible stream of draws. */
export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** A number in [0, 1). */
  fraction(): number;
  pick<T>(items: readonly T[]): T;
  /** `count` different items, in random order. */
  some<T>(items: readonly T[], count: number): T[];
  shuffle<T>(items: readonly T[]): T[];
}

/** A sample's streams are independent, so that more padding or other wording never changes its content. */
export interface Streams {
  /** Names the family, seed and index. */
  key: string;
  content: Random;
  wording: Random;
  padding: Random;
  /** A further stream. Each call starts it afresh. */
  named(name: string): Random;
}

export function streamsFor(family: string, seed: number, index: number): Streams {
  const key = `${family}:${seed}:${index}`;
  const named = (name: string): Random => randomFrom(`${key}:${name}`);
  return { key, content: named('content'), wording: named('wording'), padding: named('padding'), named };
}

export function randomFrom(key: string): Random {
  // The whole state comes from a hash: from a small numeric seed, the first draws would follow the seed.
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(key, lane)));
  const int = (min: number, max: number): number => uniformInt(generator, min, max);

  function some<T>(items: readonly T[], count: number): T[] {
    if (count > items.length) throw new RangeError(`Cannot draw ${count} of ${items.length} items.`);
    const pool = [...items];
    for (let i = 0; i < count; i++) {
      const j = int(i, pool.length - 1);
      [pool[i], pool[j]] = [pool[j] as T, pool[i] as T];
    }
    return pool.slice(0, count);
  }

  return {
    int,
    fraction: () => (generator.next() >>> 0) / 2 ** 32,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError('Cannot pick from an empty list.');
      return items[int(0, items.length - 1)] as T;
    },
    some,
    shuffle: (items) => some(items, items.length),
  };
}

/** 32 bits of `text`, different for each lane. Every character passes through a full avalanche. */
function hash(text: string, lane: number): number {
  let state = Math.imul(lane, 0x9e3779b9);
  for (let i = 0; i < text.length; i++) {
    state = (state + text.charCodeAt(i) + lane) | 0;
    state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
  }
  return state;
}
