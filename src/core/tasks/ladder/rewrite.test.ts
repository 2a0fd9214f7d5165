import { describe, expect, it } from 'vitest';
import { CASES, ladder, readCups } from '../../../../tests/tasks/kits/ladder-samples.ts';
import { follow } from '../../../../tests/tasks/kits/ladder-solver.ts';
import { LEVELS } from './levels.ts';
import { FORMATS } from './settings.ts';

describe.each([
  [1, ['aperiodic', 'soluble', 'general-finite']],
  [2, ['aperiodic', 'general-finite']],
] as const)('pairing in version %i', (version, alike) => {
  it(`gives every format the same answer, and ${alike} too, at any length`, () => {
    for (const { settings, index } of CASES) {
      const samples = LEVELS.map((level) =>
        FORMATS.map((format, i) =>
          ladder(level, { settings: { ...settings, format }, index, tokens: i % 2 ? 1500 : null }, version),
        ),
      );
      const values = ({ target }: { target: string }) => target.replace(/[^ =]+=/g, '');
      expect(new Set(samples.flat().map(({ facts }) => facts!.pair)).size).toBe(1);
      for (const formats of samples) expect(new Set(formats.map(values)).size).toBe(1);
      expect(new Set(alike.map((level) => values(samples[LEVELS.indexOf(level)]![0]!))).size).toBe(1);
    }
  });

  it(`passes through the same states at ${alike}`, () => {
    for (const { settings, index } of CASES) {
      const [aperiodic, ...others] = alike.map((level) => {
        const { start, steps } = readCups(level, settings, index, version);
        return steps.map((_, i) =>
          follow([...start, ...steps.slice(0, i + 1).flat()], Number(settings.values ?? 10)),
        );
      });
      expect(others).toEqual(others.map(() => aperiodic));
    }
  });

  it('keeps different traces apart, and pairs nothing when steps fill the length', () => {
    const pairs = CASES.map((options) => ladder('soluble', options, version).facts!.pair);
    expect(new Set(pairs).size).toBe(CASES.length);
    expect(pairs).not.toContain(ladder('soluble', CASES[0]!, 3 - version).facts!.pair);
    expect(ladder('soluble', { settings: { steps: 'fill' }, tokens: 512 }).facts!.pair).toBeUndefined();
  });
});
