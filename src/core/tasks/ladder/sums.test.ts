import { expect, it } from 'vitest';
import { CASES, ladder, readCups } from '../../../../tests/tasks/kits/ladder-samples.ts';
import kit from '../../../../tests/tasks/kits/ladder.kit.ts';
import { range } from '../../lists.ts';

it('names the same variables as the swaps, from the same start, and asks about the same ones', () => {
  for (const { settings, index } of CASES) {
    const [sums, overwrites] = (['soluble', 'aperiodic'] as const).map((level) => {
      const { sample, start, steps } = readCups(level, settings, index);
      return [sample.question, start, steps.map((step) => step.map(({ x }) => x))];
    });
    expect(sums).toEqual(overwrites);
  }
});

it('adds every amount but 0', () => {
  const amounts = range(100).flatMap((index) => readCups('soluble', { steps: 4 }, index).steps.flat());
  expect([...new Set(amounts.map(({ n }) => n))].sort().join('')).toBe('123456789');
});

it.each([4, 32])('is given away by the last additions of %i steps in version 1 alone', (steps) => {
  const read = kit.readers['ladder/soluble']['last additions'];
  const [old, current] = [1, 2].map((version) => {
    const samples = range(200).map((index) => ladder('soluble', { settings: { steps }, index }, version));
    return samples.filter(({ prompt, target }) => read(prompt) === target).length / samples.length;
  });
  expect(old).toBeGreaterThan(0.5);
  expect(current).toBeLessThan(0.25);
});
