import { describe, expect, it } from 'vitest';
import { CASES, ladder, readCups } from '../../../../tests/tasks/kits/ladder-samples.ts';
import { follow, readLadder, statementsIn } from '../../../../tests/tasks/kits/ladder-solver.ts';
import { range } from '../../lists.ts';
import { LEVELS } from './levels.ts';
import { FORMATS } from './settings.ts';

describe.each(LEVELS)('%s', (level) => {
  it('counts the steps whose removal changes the answer', () => {
    for (const { settings, index } of CASES) {
      const { sample, start, steps } = readCups(level, settings, index);
      const without = (skip: number) => {
        const state = follow(
          [...start, ...steps.filter((_, i) => i !== skip).flat()],
          Number(settings.values ?? 10),
        );
        return sample.facts!.asked!.map((name) => state.get(name)).join();
      };
      expect(steps).toHaveLength(Number(settings.steps));
      const changing = range(steps.length).filter((skip) => without(skip) !== without(-1));
      expect(sample.facts!.sensitivity, sample.id).toBe(changing.length);
    }
  });

  it('counts the steps that the answer passes through', () => {
    for (const { settings, index } of CASES) {
      const { sample, start, steps } = readCups(level, settings, index);
      const depths = new Map<string, number>();
      const seen = [...start];
      for (const statement of steps.flat()) {
        const { meaning, x, y = '', n } = statement;
        const [ofX = 0, ofY = 0] = [depths.get(x), depths.get(y)];
        if (meaning === 'set' && follow(seen, Number(settings.values ?? 10)).get(x) !== Number(n))
          depths.set(x, 1);
        if (meaning === 'add' && n !== '0') depths.set(x, ofX + 1);
        if (meaning === 'swap') depths.set(x, ofY + 1).set(y, ofX + 1);
        seen.push(statement);
      }
      expect(sample.facts!.depth, sample.id).toBe(
        Math.max(...sample.facts!.asked!.map((name) => depths.get(name) ?? 0)),
      );
    }
  });

  it('marks evidence that is enough to answer', () => {
    for (const [i, { settings, index }] of CASES.entries()) {
      const { prompt, evidence } = ladder(level, {
        settings: { ...settings, format: FORMATS[i % 5]! },
        index,
        tokens: 1200,
      });
      const { asked, statements, values } = readLadder(prompt);
      const state = follow(
        evidence.flatMap((span) => statementsIn(prompt.slice(...span))),
        values,
      );
      const truth = follow(statements, values);
      expect(asked.map((name) => state.get(name))).toEqual(asked.map((name) => truth.get(name)));
    }
  });
});
