import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomFrom } from '../core/tasks/random.ts';
import { minimise } from './minimise.ts';

const upTo = (count) => [...Array(count).keys()];
const any = [() => true];

test('finds the few items that a failure needs, in far fewer tries than there are items', async () => {
  let tries = 0;
  const result = await minimise(upTo(1000), any, async (items) => {
    tries++;
    return [3, 617].every((item) => items.includes(item)) ? 'fails' : 'passes';
  });
  expect(result).toEqual({ items: [3, 617], minimal: true });
  expect(tries).toBeLessThan(60);
});

test('ends on a failure from which no one item can go, however erratic the failure, and asks nothing twice', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 24 }), fc.nat(), async (count, seed) => {
      const fails = (items) => items.length === count || randomFrom(`${seed} ${items}`).int(0, 2) === 0;
      const asked = [];
      const phases = [(item) => item % 2 === 0, (item) => item % 2 === 1];
      const { items, minimal } = await minimise(upTo(count), phases, async (some) => {
        asked.push(some.join());
        return fails(some) ? 'fails' : 'passes';
      });
      expect([minimal, fails(items)]).toEqual([true, true]);
      expect(items.filter((_, at) => fails(items.toSpliced(at, 1)))).toEqual([]);
      expect(new Set(asked).size).toBe(asked.length);
    }),
  );
});

test('does not call a result minimal when a candidate could not be tried', async () => {
  const attempt = async (items) => (!items.includes(5) ? 'passes' : items.length < 2 ? 'unknown' : 'fails');
  expect(await minimise(upTo(8), any, attempt)).toEqual({ items: [4, 5], minimal: false });
});
