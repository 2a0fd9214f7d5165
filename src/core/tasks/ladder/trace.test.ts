import { describe, expect, it } from 'vitest';
import { ladder } from '../../../../tests/tasks/kits/ladder-samples.ts';
import { range } from '../../lists.ts';
import { LEVELS } from './levels.ts';

const share = <T>(items: T[], test: (item: T) => boolean) => items.filter(test).length / items.length;

describe.each(LEVELS.slice(1))('%s', (level) => {
  it('has the starting value right only by chance, even after one step', () => {
    for (const [variables, steps] of [
      [5, 1],
      [5, 2],
      [2, 1],
      [3, 2],
      [10, 1],
    ] as const) {
      const samples = range(600).map((index) => ladder(level, { settings: { variables, steps }, index }));
      const unchanged = share(
        samples,
        ({ prompt, target, facts }) => prompt.match(`\n${facts!.asked![0]} = (\\d+)`)![1] === target,
      );
      expect(Math.abs(unchanged - 1 / variables)).toBeLessThan(0.06);
    }
  });
});

it('asks about a variable that some step names, from three steps on', () => {
  for (const index of range(200)) {
    expect(ladder('general-finite', { settings: { steps: 3 }, index }).facts!.depth).toBeGreaterThan(0);
  }
});
