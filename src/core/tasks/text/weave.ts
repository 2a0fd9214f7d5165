import { estimateTokens } from '../length.ts';
import type { Random } from '../random.ts';
import type { Span } from '../task.ts';
import type { Page } from './page.ts';

export const POSITIONS = ['spread', 'start', 'middle', 'end'] as const;
export type Position = (typeof POSITIONS)[number];

export interface WeaveOptions {
  /** Adds one piece of padding to the page. */
  pad(): void;
  /** Lines of the user's own text, which are then the padding. */
  ownText?: () => string;
  /** Decides the gaps, so give it the padding stream. */
  random: Random;
  /** Default: `spread`. */
  position?: Position;
  /** Tokens to leave for what the caller adds afterwards. */
  keep?: number;
  /** What the page charges for each item, where the caller knows already. */
  costs?: readonly number[];
}

const SHARE_BEFORE = { start: 0, middle: 0.5, end: 1 };

/**
 * Adds `items` in order, with padding around them up to the page's length, and returns their spans.
 * Throws an `InputError` that names the least length if the items alone do not fit.
 */
export function weave(page: Page, items: readonly string[], options: WeaveOptions): Span[] {
  const { ownText, random, position = 'spread', keep = 0 } = options;
  // The page's density was measured on the task's own wording, and does not hold for the user's.
  const addOwn = (line: string): Span => page.add(line, estimateTokens(line) + 1);
  const pad = ownText ? () => addOwn(ownText()) : options.pad;
  const costs = options.costs ?? items.map((item) => page.cost(item));
  let toCome = costs.reduce((sum, cost) => sum + cost, keep);
  page.require(toCome);
  const padding = Math.max(0, page.room - toCome);

  const spans = items.map((item, i) => {
    const before = position === 'spread' ? (i + random.fraction()) / items.length : SHARE_BEFORE[position];
    if (position === 'spread' || i === 0) page.fill(pad, toCome + padding * (1 - before));
    const cost = costs[i] as number;
    toCome -= cost;
    return page.add(item, cost);
  });
  if (position !== 'end' || items.length === 0) page.fill(pad, keep);
  return spans;
}

/** Mixes the lists into one. Each keeps its order, and is spread over the whole as `weave` would spread it. */
export function interleave<T>(lists: readonly (readonly T[])[], random: Random): T[] {
  const places = lists.map((items) => items.map((_, i) => (i + random.fraction()) / items.length));
  const taken = lists.map(() => 0);
  const heads = places.map((own) => own[0] ?? Infinity);
  const mixed: T[] = [];
  for (;;) {
    let next = 0;
    for (let list = 1; list < heads.length; list++)
      if ((heads[list] as number) < (heads[next] as number)) next = list;
    if ((heads[next] ?? Infinity) === Infinity) return mixed;
    const at = (taken[next] as number)++;
    mixed.push(lists[next]?.[at] as T);
    heads[next] = places[next]?.[at + 1] ?? Infinity;
  }
}
