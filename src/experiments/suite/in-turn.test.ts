import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { inTurn } from './in-turn.ts';

const ITEMS = [0, 1, 2, 3, 4, 5, 6];

it('fills its lanes and no more, and gives each item what was prepared for it', async () => {
  const seen: number[] = [];
  const busy = { now: 0, most: 0 };
  await inTurn(
    ITEMS,
    3,
    async (item) => 10 * item,
    async (item, prepared) => {
      seen[item] = prepared;
      busy.most = Math.max(busy.most, ++busy.now);
      await sleep(item % 3);
      busy.now--;
    },
  );
  expect(seen).toEqual(ITEMS.map((item) => 10 * item));
  expect(busy.most).toBe(3);
});

it('after a failure starts nothing, and lets what has started end', async () => {
  const ended: number[] = [];
  const done = inTurn(
    ITEMS,
    3,
    async () => undefined,
    async (item) => {
      if (item === 1) throw new Error('It broke.');
      ended.push(await sleep(5, item));
    },
  );
  await expect(done).rejects.toThrow('It broke.');
  expect(ended.toSorted()).toEqual([0, 2]);
});
