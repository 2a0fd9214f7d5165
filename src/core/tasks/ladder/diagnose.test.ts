import { describe, expect, it } from 'vitest';
import { follow, statementsIn } from '../../../../tests/tasks/kits/ladder-solver.ts';
import { draw } from '../../../own-tasks/checks/samples.ts';
import { range } from '../../lists.ts';
import { findTask } from '../registry.ts';
import type { Settings } from '../task.ts';
import { type Level, LEVELS } from './levels.ts';

/** With many values, an answer seldom matches two things at once. */
function sampleOf(level: Level, index: number, settings: Settings = {}, tokens: number | null = null) {
  const sample = draw(findTask(`ladder/${level}`), {
    settings: { format: 'cups', values: 1000, steps: 8, ...settings },
    index,
    tokens,
  });
  const lines = sample.context.split('\n').filter((line) => statementsIn(line).length > 0);
  const [start, steps] = [lines.slice(0, 5), lines.slice(5)];
  const stateAfter = (taken: string[]) => follow(statementsIn([...start, ...taken].join('\n')), 1000);
  const name = sample.facts!.asked![0]!;
  const explain = (answer: number | string) => {
    const diagnosis = sample.diagnose(String(answer));
    return { ...diagnosis, marked: diagnosis.span && sample.context.slice(...diagnosis.span) };
  };
  return {
    ...sample,
    steps,
    name,
    stateAfter,
    explain,
    valueAfter: (taken: string[]) => stateAfter(taken).get(name)!,
  };
}

describe.each(LEVELS)('%s', (level) => {
  it('names the first thing that an answer matches, as replaying the text finds it', () => {
    const kinds = new Set<string>();
    for (const index of range(40)) {
      const { steps, target, stateAfter, valueAfter, explain } = sampleOf(level, index);
      const earlier = range(steps.length).map((count) => valueAfter(steps.slice(0, count)));
      const skipping = range(steps.length).map((skip) => valueAfter(steps.toSpliced(skip, 1)));
      for (const answer of new Set([...earlier, ...skipping, ...stateAfter(steps).values()])) {
        if (String(answer) === target) continue;
        const found = explain(answer!);
        const stoppedAt = earlier.lastIndexOf(answer!);
        const skipped = skipping.lastIndexOf(answer!);
        if (stoppedAt >= 0)
          expect(found).toMatchObject({ kind: 'stale', step: stoppedAt, marked: steps[stoppedAt] });
        else if (skipped >= 0)
          expect(found).toMatchObject({ kind: 'skipped_step', step: skipped + 1, marked: steps[skipped] });
        else expect(found.kind).toBe('wrong_variable');
        kinds.add(found.kind);
      }
    }
    expect(kinds.size).toBe({ 'r-trivial': 1, aperiodic: 2, soluble: 3, 'general-finite': 3 }[level]);
  });

  it('leaves unexplained what matches nothing', () => {
    for (const answer of ['5000', '-3', '2.5', 'blue', ''])
      expect(sampleOf(level, 0).explain(answer).kind).toBe('unexplained');
  });

  it('finds the look-alike that an answer came from', () => {
    const { context, name, explain } = sampleOf(level, 1, { padding: 'lookalike' }, 4096);
    const [line, value] = [
      ...context.matchAll(
        new RegExp(`^.*: .*[Cc]up ${name} (?:now hides|hides|is|is replaced by) ball (\\d+).*$`, 'gm'),
      ),
    ].at(-1)!;
    expect(explain(value!)).toMatchObject({ kind: 'from_padding', marked: line });
  });
});

it('finds a number that came from a note', () => {
  const { context, explain } = sampleOf('aperiodic', 0, { padding: 'notes' }, 1024);
  const value = /Order (\d+)/.exec(context)![1]!;
  expect(explain(value)).toMatchObject({ kind: 'from_padding', marked: value });
});

it('knows slips of arithmetic, only where there is arithmetic', () => {
  const samples = range(30).map((index) => sampleOf('soluble', index, { steps: 1 }));
  const { target, valueAfter, explain, steps } = samples.find(
    (sample) => sample.valueAfter([]) > Number(sample.target),
  )!;
  const amount = Number(target) + 1000 - valueAfter([]);
  expect(explain(Number(target) + 1000)).toMatchObject({ kind: 'miscomputed', step: 1, marked: steps[0] });
  expect(explain((valueAfter([]) - amount + 1000) % 1000).detail).toMatch(/subtracting/);
  expect(explain(Number(target) + 1).detail).toMatch(/one away/);
  const swaps = sampleOf('general-finite', 0);
  expect(swaps.explain(Number(swaps.target) + 1).kind).toBe('unexplained');
});

it('diagnoses a whole state by its first wrong variable', () => {
  const { stateAfter, steps, explain, guesses, target } = sampleOf('general-finite', 0, { ask: 'state' });
  const oneShort = [...stateAfter(steps.slice(0, -1))].map(([name, value]) => `${name}=${value}`).join(', ');
  expect(explain(oneShort)).toMatchObject({ kind: 'stale', step: 7 });
  expect(guesses!().length).toBeGreaterThan(20);
  expect(guesses!()).not.toContain(target);
});

it('takes for luck the values that the prompt mentions', () => {
  const { stateAfter, guesses, target } = sampleOf('general-finite', 0);
  const others = [...stateAfter([]).values()].map(String).filter((value) => value !== target);
  expect(guesses!().toSorted()).toEqual(others.sort());
  expect(sampleOf('soluble', 0, { steps: 100, resets: 16 }).guesses!()).toHaveLength(32);
});
