import { group } from 'd3-array';

/** No group is empty, which its type says. They keep the order of their first items. */
export const groupBy = <T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> =>
  group(items, (item) => keyOf(item)) as Map<K, [T, ...T[]]>;

export function sumOf<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

export const sum = (values: Iterable<number>): number => sumOf(values, (value) => value);

export function meanOf<T>(items: readonly T[], valueOf: (item: T) => number): number | null {
  return items.length === 0 ? null : sumOf(items, valueOf) / items.length;
}

/** 0 to `count` - 1. */
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export function distinct<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The same order in every locale: numbers by size, then text by code unit. */
export function ascending(a: number | string, b: number | string): number {
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1;
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Sorts by place in `order`. What it does not name comes last. */
export function inOrderOf(order: readonly string[]): (a: string, b: string) => number {
  const place = (item: string): number => (order.includes(item) ? order.indexOf(item) : order.length);
  return (a, b) => place(a) - place(b) || ascending(a, b);
}

/** Deals the items into at most `count` hands, as cards are dealt. */
export function deal<T>(items: readonly T[], count: number): T[][] {
  let next = 0;
  return [...groupBy(items, () => next++ % count).values()];
}

/** Adds to a cache that holds only the `most` last used. */
export function remember<V>(cache: Map<string, V>, key: string, value: V, most: number): V {
  cache.delete(key);
  cache.set(key, value);
  for (const old of [...cache.keys()].slice(0, -most)) cache.delete(old);
  return value;
}
