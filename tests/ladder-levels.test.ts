import { describe, expect, test } from 'vitest';
import { makeCell } from '../src/core/tasks/cell.ts';
import { generateSample } from '../src/core/tasks/sample.ts';
import { formatId } from '../src/core/tasks/sample-id.ts';
import type { Settings } from '../src/core/tasks/task.ts';
import { classifyMachine, type StateMachine } from '../src/lab/classify/classify.ts';

const VALUES = 10;
const UNSET = VALUES;

/** The assignments of generated programs. Nothing below sees more of the generator than this text. */
function programs(level: string, settings: Settings = {}): [name: string, expression: string][][] {
  const cell = makeCell(`ladder/${level}`, {
    settings: { format: 'code', values: VALUES, steps: 200, ...settings },
  });
  return Array.from({ length: 60 }, (_, index) => {
    const { input } = generateSample(formatId({ cell, seed: 0, index }));
    const lines = /```python\n(.*)\n```/s.exec(input)![1]!.split('\n');
    return lines.map((line) => line.split(' = ') as [string, string]);
  });
}

/**
 * The state is one variable's value, and a move is a line that assigns to it. A move's table is what running the
 * programs shows; where no program makes that move from a state, the state stays.
 */
function valueMachine(level: string, settings?: Settings): StateMachine {
  const seen = new Map<string, Map<number, number>>();
  for (const program of programs(level, settings)) {
    const values = new Map<string, number>();
    for (const [name, expression] of program) {
      const move = expression.replace(`(${name} + `, '(own + ');
      const [, constant, amount, modulus] = /^(\d+)$|^\(own \+ (\d+)\) % (\d+)$/.exec(move) ?? [];
      if ((constant ?? amount) === undefined)
        throw new Error(`${name} = ${expression} reads another variable.`);
      const before = values.get(name) ?? UNSET;
      values.set(name, constant ? Number(constant) : (before + Number(amount)) % Number(modulus));
      seen.set(move, (seen.get(move) ?? new Map()).set(before, values.get(name)));
    }
  }
  const tableOf = (next: Map<number, number>) =>
    Array.from({ length: VALUES + 1 }, (_, state) => next.get(state) ?? state);
  return {
    states: VALUES + 1,
    moves: Object.fromEntries([...seen].map(([move, next]) => [move, tableOf(next)])),
  };
}

/** The state is the variable that holds one ball, and a move is three copies through the scratch variable. */
function positionMachine(variables: number): StateMachine {
  const moves: Record<string, number[]> = {};
  for (const program of programs('general-finite', { variables })) {
    const names = program.slice(0, variables).map(([name]) => name);
    for (let line = variables; line < program.length; line += 3) {
      const balls = new Map(names.map((name, place) => [name, place]));
      for (const [name, source] of program.slice(line, line + 3)) balls.set(name, balls.get(source)!);
      const move = names.map((_, ball) => names.findIndex((name) => balls.get(name) === ball));
      expect(move).not.toContain(-1);
      moves[move.join()] = move;
    }
  }
  return { states: variables, moves };
}

describe("one variable's value", () => {
  test.each([
    ['r-trivial', 'a latch for each value', 1 + VALUES],
    ['aperiodic', 'a constant for each value', 1 + VALUES],
    ['soluble', 'the rotations, each with or without a first value', VALUES + VALUES * VALUES],
  ])('is %s in the task of that name: %s', (level, _, size) => {
    expect(classifyMachine(valueMachine(level))).toMatchObject({ level, size });
  });

  test.each(['r-trivial', 'aperiodic', 'soluble'])('stays %s with resets', (level) => {
    expect(classifyMachine(valueMachine(level, { resets: 16, steps: 400 })).level).toBe(level);
  });

  test('cannot be followed alone at the top level', () => {
    expect(() => valueMachine('general-finite')).toThrow(/reads another variable/);
  });
});

test.each([
  [4, 'soluble', 24],
  [5, 'general-finite', 120],
  [6, 'general-finite', 720],
])("one ball's position among %i swapped variables is %s", (variables, level, size) => {
  expect(classifyMachine(positionMachine(variables))).toMatchObject({ level, size });
});
