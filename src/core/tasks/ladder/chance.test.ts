import { expect, it } from 'vitest';
import { ladder } from '../../../../tests/tasks/kits/ladder-samples.ts';
import { range } from '../../lists.ts';
import { chanceOf } from './chance.ts';

const shape = { values: 20, resets: 0, entities: 'fixed', ask: 'state' } as const;

it('is one in as many as there are variables, for one of them', () => {
  expect(chanceOf('soluble', { ...shape, ask: 'one', variables: 8, steps: 3 })).toBe(1 / 8);
});

it.each([3, 4, 5])('is the share of the likeliest order of %i variables', (variables) => {
  const pairs = [...Array(variables).keys()].flatMap((a) => [...Array(a).keys()].map((b) => [a, b] as const));
  let shares = new Map([['01234'.slice(0, variables), 1]]);
  for (let steps = 1; steps <= 12; steps++) {
    const next = new Map<string, number>();
    for (const [order, share] of shares) {
      for (const [a, b] of pairs) {
        const swapped = [...order].with(a, order[b]!).with(b, order[a]!).join('');
        next.set(swapped, (next.get(swapped) ?? 0) + share / pairs.length);
      }
    }
    shares = next;
    expect(chanceOf('general-finite', { ...shape, variables, steps })).toBeCloseTo(
      Math.max(...shares.values()),
      5,
    );
  }
});

it('settles at two in all the orders, since the count of swaps rules out half', () => {
  expect(chanceOf('aperiodic', { ...shape, variables: 16, steps: 64_000 }) * 20_922_789_888_000).toBeCloseTo(
    2,
    4,
  );
});

it.each([{ steps: 1 }, { steps: 2 }, { steps: 1, resets: 1 }, { steps: 4, variables: 16, values: 20 }])(
  'is what the last value in the text earns after a few steps, at %j',
  (settings) => {
    const samples = range(1000).map((index) => ladder('aperiodic', { settings, index }));
    const gain = samples.reduce(
      (sum, { context, target, chance }) => sum + Number(context.match(/\d+/g)!.at(-1) === target) - chance,
      0,
    );
    expect(Math.abs(gain / samples.length)).toBeLessThan(0.04);
  },
);

it('counts two sums to guess in the whole state after an odd number of steps', () => {
  const chances = [1, 2].map((steps) => ladder('soluble', { settings: { steps, ask: 'state' } }).chance);
  expect(chances[0]).toBeCloseTo(0.1 / 81, 6);
  expect(chances[1]).toBe(0.1);
});
