import fc from 'fast-check';
import { expect, it } from 'vitest';
import { randomFrom, streamsFor, type Random } from './random.ts';

const drawsOf = (random: Random) => Array.from({ length: 4 }, () => random.int(0, 1e9)).join();

it('gives each family, seed, index and stream draws of its own, the same each time', () => {
  const all = () =>
    [
      streamsFor('a', 0, 1),
      streamsFor('a', 1, 0),
      streamsFor('b', 0, 1),
      streamsFor('a', 1, 11),
      streamsFor('a', 11, 1),
    ].flatMap(({ content, wording, padding, named }) =>
      [content, wording, padding, named('more')].map(drawsOf),
    );
  expect(new Set(all()).size).toBe(20);
  expect(all()).toEqual(all());
});

it('has a first draw that does not follow the seed', () => {
  const counts = new Array(16).fill(0);
  const first = (seed: number) => streamsFor('a', seed, 0).content.int(0, 3);
  for (let seed = 0; seed < 4000; seed++) counts[first(seed) * 4 + first(seed + 1)]++;
  for (const count of counts) expect(Math.abs(count - 250)).toBeLessThan(60);
});

it('stays within bounds, and draws different items', () => {
  fc.assert(
    fc.property(fc.string(), fc.uniqueArray(fc.integer(), { minLength: 1 }), (key, items) => {
      const random = randomFrom(key);
      expect([-1, 0, 1]).toContain(random.int(-1, 1));
      expect(Math.floor(random.fraction())).toBe(0);
      expect(items).toContain(random.pick(items));
      expect(new Set(random.some(items, items.length - 1)).size).toBe(items.length - 1);
      expect(random.shuffle(Object.freeze(items)).sort()).toEqual(items.toSorted());
    }),
  );
});

it('shuffles into every order equally often', () => {
  const random = randomFrom('orders');
  const orders = Array.from({ length: 6000 }, () => random.shuffle([1, 2, 3]).join(''));
  for (const order of ['123', '132', '213', '231', '312', '321']) {
    expect(Math.abs(orders.filter((drawn) => drawn === order).length - 1000)).toBeLessThan(100);
  }
});

it('refuses to draw what is not there', () => {
  expect(() => randomFrom('').pick([])).toThrow(RangeError);
  expect(() => randomFrom('').some([1], 2)).toThrow(RangeError);
});
