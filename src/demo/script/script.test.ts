import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeCell } from '../../core/tasks/cell.ts';
import { LEVELS } from '../../core/tasks/ladder/levels.ts';
import { FORMATS } from '../../core/tasks/ladder/settings.ts';
import { generateProblem } from '../../core/tasks/sample.ts';
import { formatId } from '../../core/tasks/sample-id.ts';
import { requestFor } from '../../experiments/suite/requests.ts';
import { stage } from '../staging.ts';
import { problemOf } from './problem.ts';
import { readSteps, writeSteps } from './read-steps.ts';
import { scriptOf } from './script.ts';

const idOf = (level, settings, tokens = null, index = 0) =>
  formatId({ cell: makeCell(`ladder/${level}`, { settings, tokens }), seed: 0, index });

const ids = fc
  .tuple(
    fc.constantFrom(...LEVELS),
    fc.record({
      format: fc.constantFrom(...FORMATS),
      variables: fc.integer({ min: 2, max: 8 }),
      values: fc.constantFrom(10, 30),
      steps: fc.integer({ min: 2, max: 12 }),
      padding: fc.constantFrom('neutral', 'notes', 'lookalike'),
      position: fc.constantFrom('spread', 'start', 'end'),
      ask: fc.constantFrom('one', 'one', 'state'),
      resets: fc.integer({ min: 0, max: 2 }),
      examples: fc.integer({ min: 0, max: 1 }),
      entities: fc.constantFrom('fixed', 'dynamic'),
    }),
    fc.constantFrom(null, 1536),
    fc.nat(1000),
  )
  .map((parts) => idOf(...parts));
const sharedIds = [3, 4, 5].map((index) => [idOf('soluble', { questions: 3 }, 1024, index)]);

const scriptFor = (id) => scriptOf(id, generateProblem(id));
const typed = (steps, format = 'cups', ask = undefined) =>
  stage({ id: idOf('general-finite', { format }), mode: 'direct', budget: 1, steps, ask }).problem;
const tellingOf = (format) => scriptFor(idOf('general-finite', { format })).telling;

describe('a sample that is taken apart', () => {
  test('asks, marks and diagnoses as it did', () => {
    fc.assert(
      fc.property(ids, (id) => {
        const own = generateProblem(id);
        const rebuilt = problemOf(scriptOf(id, own));
        for (const mode of own.completion ? ['direct', 'reasoning', 'likelihood'] : ['direct', 'reasoning']) {
          expect(requestFor(rebuilt, mode, 9)).toEqual(requestFor(own, mode, 9));
        }
        expect([rebuilt.target, rebuilt.evidence]).toEqual([own.target, own.evidence]);
        for (const guess of own.guesses().slice(0, 6))
          expect(rebuilt.diagnose(guess)).toEqual(own.diagnose(guess));
      }),
      { examples: sharedIds },
    );
  });

  test('is the same sample when its steps are typed back in', () => {
    fc.assert(
      fc.property(ids, (id) => {
        const steps = writeSteps(scriptFor(id).lines);
        const { context, target } = stage({ id, mode: 'direct', budget: 1, steps }).problem;
        expect(generateProblem(id)).toMatchObject({ context, target });
      }),
      { examples: sharedIds },
    );
  });

  test('has no script if it is not of the ladder, or too large', () => {
    expect(scriptFor('recall/config@1:tokens=1024:seed=0:index=0')).toBeUndefined();
    expect(scriptFor(idOf('soluble', { steps: 513 }))).toBeUndefined();
    expect(scriptFor(idOf('soluble', { steps: 'fill' }, 1024)).lines.length).toBeGreaterThan(20);
  });
});

describe('typed steps', () => {
  const name = fc.constantFrom('p', 'q', 'r');
  const moves = fc.array(fc.tuple(fc.constantFrom('swap', '=', '+='), name, name, fc.nat(9)), {
    maxLength: 10,
  });
  const write = (some) =>
    [
      'p = 1; q = 1; r = 2',
      ...some.map(([op, a, b, n]) => (op === 'swap' ? `swap ${a} ${b}` : `${a} ${op} ${n}`)),
    ].join('\n');
  function solve(some) {
    const state = { p: 1, q: 1, r: 2 };
    for (const [op, a, b, n] of some) {
      if (op === 'swap') [state[a], state[b]] = [state[b], state[a]];
      else state[a] = op === '=' ? n : (state[a] + n) % 10;
    }
    return String(state.q);
  }

  test('give the truth in every format, and a step is named as skipped only if that explains the answer', () => {
    fc.assert(
      fc.property(moves, fc.constantFrom(...FORMATS), (some, format) => {
        const problem = typed(write(some), format, 'q');
        expect(problem.target).toBe(solve(some));
        for (const answer of problem.choices.filter((choice) => choice !== problem.target)) {
          const { kind, step } = problem.diagnose(answer);
          if (kind === 'skipped_step') expect(solve(some.toSpliced(step - 1, 1))).toBe(answer);
        }
      }),
      { numRuns: 300 },
    );
  });

  test('point out the one line that cannot be read, wherever it is', () => {
    const nonsense = fc.string({ unit: 'grapheme' }).map((text) => `?${text}`);
    fc.assert(
      fc.property(moves, nonsense, fc.nat(), (some, junk, place) => {
        const rows = write(some).split('\n');
        const at = place % (rows.length + 1);
        const { unread } = readSteps(rows.toSpliced(at, 0, junk).join('\n'), tellingOf('story'));
        expect(unread).toEqual([{ line: at + 1, message: expect.stringContaining('cannot be read') }]);
      }),
    );
  });

  test("are put in the format's words, whatever their case, spacing and line ends", () => {
    expect(
      typed('\ufeffA=1\r\n  B = 2 \r\n\r\ncup c hides ball 3\r\nSWAP cups a and b\r\nb += 9').context,
    ).toBe(
      [
        'This is a game of cups and balls. Each cup hides one numbered ball. The numbers run from 0 to 9 and wrap around: after 9 comes 0.',
        '',
        'Cup A hides ball 1.',
        'Cup B hides ball 2.',
        'Cup c hides ball 3.',
        'The dealer swaps the balls under cups A and B.',
        'The ball under cup B is replaced by the ball numbered 9 higher.',
      ].join('\n'),
    );
  });

  test("take a program's swap on three lines", () => {
    expect(typed('x = 1\ny = 2\ntmp = x\nx = y\ny = tmp', 'code', 'x').target).toBe('2');
  });

  test.each([
    ['x = 1\ny = 2\nswap x z', 3, 'There is no z'],
    ['x = 1\ny = 12', 2, 'from 0 to 9'],
    ['x = 1\ny = 2.5', 2, 'cannot be read'],
    ['x = 1\ny = 2\nx = (x + 1) % 7', 3, 'cannot be read'],
    ['x = 1\ny = 2\nx = y', 3, 'cannot be read'],
    ['x = 1\ny = 2; tmp = 3', 2, 'not tmp'],
    ['x = 1', 1, 'two variables'],
    [`x = 1\ny = 2${'\nswap x y'.repeat(513)}`, 515, '512 steps'],
    ['x'.repeat(30_000), 1, 'the limit is'],
  ])('refuse mistake %#', (text, line, message) => {
    expect(readSteps(text, tellingOf('code')).unread).toEqual([
      { line, message: expect.stringContaining(message) },
    ]);
  });
});
