import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { ladder, readCups, SHAPES } from '../../../../tests/tasks/kits/ladder-samples.ts';
import { follow, readLadder } from '../../../../tests/tasks/kits/ladder-solver.ts';
import { InputError } from '../../input-error.ts';
import { estimateTokens } from '../length.ts';
import { likelihoodPrompt } from '../prompts.ts';
import { findTask } from '../registry.ts';
import type { Settings } from '../task.ts';
import { LEVELS } from './levels.ts';
import { FORMATS } from './settings.ts';

const hasPython = spawnSync('python3', ['--version']).status === 0;

it.skipIf(!hasPython && !process.env.CI)(
  'writes Python that runs and leaves the target (needs python3)',
  () => {
    const samples = LEVELS.flatMap((level) =>
      [...SHAPES, { steps: 'fill', entities: 'dynamic' }].flatMap((shape) =>
        ['neutral', 'notes', 'lookalike'].map((padding, index) =>
          ladder(level, { settings: { ...shape, padding, examples: index }, tokens: 4096, index }),
        ),
      ),
    );
    const programs = samples.map(({ context, facts }) => [
      /```python\n([^`]*)```$/.exec(context)![1],
      facts!.asked,
    ]);
    const run = `
import json, sys
for code, asked in json.load(sys.stdin):
    scope = {}
    exec(code, scope)
    print(scope[asked[0]] if len(asked) == 1 else ", ".join(f"{name}={scope[name]}" for name in asked))`;
    const printed = execFileSync('python3', ['-c', run], {
      input: JSON.stringify(programs),
      encoding: 'utf8',
    });
    expect(printed.trim().split(/\r?\n/)).toEqual(samples.map(({ target }) => target));
  },
);

describe('settings', () => {
  it.each([
    ['start', 0, 0.1],
    ['middle', 0.45, 0.55],
    ['end', 0.9, 1],
  ])('puts the steps at the %s', (position, from, to) => {
    const { evidence, context } = ladder('soluble', { settings: { position }, tokens: 8192 });
    expect(evidence[0]![0] / context.length).toBeGreaterThan(from);
    expect(evidence.at(-1)![1] / context.length).toBeLessThan(to);
  });

  it.each(FORMATS)('fills a long %s with steps, however long the names grow', (format) => {
    const tokens = 200_000;
    const { prompt } = ladder('general-finite', {
      settings: { format, steps: 'fill', entities: 'dynamic' },
      tokens,
    });
    expect(Math.abs(estimateTokens(prompt) / tokens - 0.885)).toBeLessThan(0.03);
  });

  it('never sets a variable to a second value at r-trivial, nor uses a dropped one at any level', () => {
    for (const level of LEVELS) {
      const { start, steps } = readCups(level, { steps: 600, entities: 'dynamic', resets: 4 }, 0);
      const dropped = new Set<string | undefined>();
      const first = new Map<string, string | undefined>();
      for (const { meaning, x, y, n } of [...start, ...steps.flat()]) {
        expect(dropped.has(x) || dropped.has(y)).toBe(false);
        if (!first.has(x)) first.set(x, n);
        if (meaning === 'drop') dropped.add(x);
        else if (level === 'r-trivial') expect([meaning, n]).toEqual(['set', first.get(x)]);
      }
      expect(dropped.size).toBe(119);
    }
  });

  it('makes as many resets as asked', () => {
    const { steps } = readCups('general-finite', { resets: 3 }, 0);
    expect(steps.flat().filter(({ meaning }) => meaning === 'set')).toHaveLength(3);
  });

  it.each(FORMATS)(
    'answers its worked examples rightly in %s, and leaves the problem as it was',
    (format) => {
      for (const level of LEVELS) {
        const { context, prompt, facts } = ladder(level, { settings: { format, examples: 4 } });
        const [opening, problem] = context.split('Now the real one:\n') as [string, string];
        const examples = opening.split('Example:\n').slice(1);
        expect(examples).toHaveLength(4);
        for (const example of examples) {
          const [, body, answer] = /^(.*\?)\n.* (\d+)\.\s*$/s.exec(example)!;
          const { asked, statements } = readLadder(body!);
          expect(follow(statements, readLadder(prompt).values).get(asked[0]!)).toBe(Number(answer));
          expect(statements.map(({ x }) => x)).not.toContain(facts!.asked![0]);
        }
        expect(ladder(level, { settings: { format } }).context.endsWith(problem)).toBe(true);
      }
    },
  );

  it.each<[Settings, RegExp]>([
    [{ variables: 12 }, /values to at least 12/],
    [{ values: 5, resets: 1 }, /values to at least 6/],
    [{ steps: 2, resets: 3 }, /steps to at least 3/],
    [{ steps: 'fill' }, /needs a length/],
  ])('refuses %o', (settings, message) => {
    expect(() => ladder('soluble', { settings })).toThrow(InputError);
    expect(() => ladder('soluble', { settings })).toThrow(message);
  });

  it('says why a cell has no likelihood mode', () => {
    expect(() => likelihoodPrompt(ladder('soluble', { settings: { values: 11 } }))).toThrow(
      /values to 10 or fewer/,
    );
    expect(() => likelihoodPrompt(ladder('soluble', { settings: { ask: 'state' } }))).toThrow(/ask=one/);
    expect(likelihoodPrompt(ladder('soluble', {})).choices).toHaveLength(10);
  });

  it('warns that swaps of fewer than five variables are soluble', () => {
    const { caveat } = findTask('ladder/general-finite');
    expect(caveat!({ variables: 4 })).toMatch(/only soluble/);
    expect(caveat!({ variables: 5 })).toBeUndefined();
  });
});
