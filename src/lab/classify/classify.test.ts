import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classifyMachine, type StateMachine } from './classify.ts';
import { EXAMPLE_STATE_MACHINES } from './examples.ts';

/** The definitions, word for word, over the whole multiplication table. */
function oracle({ states, moves }: StateMachine) {
  const elements = [Array.from({ length: states }, (_, state) => state)];
  const indices = new Map([[elements[0]!.join(), 0]]);
  for (const element of elements) {
    for (const move of Object.values(moves)) {
      const product = element.map((state) => move[state]!);
      if (!indices.has(product.join())) indices.set(product.join(), elements.push(product) - 1);
    }
    if (elements.length > 200) return undefined;
  }
  const table = elements.map((a) => elements.map((b) => indices.get(a.map((state) => b[state]).join())!));
  const times = (...factors: number[]) => factors.reduce((a, b) => table[a]![b]!);
  const all = elements.map((_, index) => index);
  const size = all.length;

  const rightIdeals = table.map((row) => [...new Set(row)].sort().join());
  if (new Set(rightIdeals).size === size) return { level: 'r-trivial', size };

  const solvable = (group: number[], unit: number): boolean => {
    const inverse = new Map(group.map((a) => [a, group.find((b) => times(a, b) === unit)!]));
    const derived = new Set(
      group.flatMap((a) => group.map((b) => times(inverse.get(a)!, inverse.get(b)!, a, b))),
    );
    for (const a of derived) for (const b of derived) derived.add(times(a, b));
    return derived.size === 1 || (derived.size < group.length && solvable([...derived], unit));
  };
  const groups = all
    .filter((unit) => times(unit, unit) === unit)
    .map((unit) => {
      const local = all.filter((a) => times(unit, a, unit) === a);
      return {
        unit,
        group: local.filter((a) => local.some((b) => times(a, b) === unit && times(b, a) === unit)),
      };
    });
  if (groups.every(({ group }) => group.length === 1)) return { level: 'aperiodic', size };
  return {
    level: groups.every(({ group, unit }) => solvable(group, unit)) ? 'soluble' : 'general-finite',
    size,
  };
}

const range = (length: number) => Array.from({ length }, (_, index) => index);
const machineOf = (...moves: number[][]): StateMachine => ({
  states: moves[0]!.length,
  moves: Object.fromEntries(moves.map((move, index) => [`m${index}`, move])),
});
/** The permutation of `states` states with these cycles. */
const cycles = (states: number, ...list: number[][]) =>
  range(states).map((state) => {
    const cycle = list.find((states) => states.includes(state));
    return cycle ? cycle[(cycle.indexOf(state) + 1) % cycle.length]! : state;
  });

const machines = fc.integer({ min: 1, max: 6 }).chain((states) => {
  const anyMap = fc.array(fc.nat(states - 1), { minLength: states, maxLength: states });
  const moved = Math.min(states, 5);
  const shuffle = fc
    .shuffledSubarray(range(moved), { minLength: moved })
    .map((order) => range(states).map((state) => order[state % moved]!));
  const forwards = anyMap.map((map) => map.map((next, state) => Math.max(next, state)));
  const ordered = anyMap.map((map) => map.toSorted());
  const movesOf = (move: fc.Arbitrary<number[]>) => fc.array(move, { minLength: 1, maxLength: 3 });
  return fc.oneof(...[anyMap, shuffle, forwards, ordered, fc.oneof(shuffle, ordered)].map(movesOf));
});

test('agrees with the definitions on random machines of every level', () => {
  const seen = new Set<string>();
  const agrees = fc.property(machines, (moves) => {
    const expected = oracle(machineOf(...moves));
    fc.pre(expected !== undefined);
    seen.add(expected.level);
    expect(classifyMachine(machineOf(...moves))).toMatchObject(expected);
  });
  fc.assert(agrees, { numRuns: 500 });
  expect(seen.size).toBe(4);
});

test('the examples climb the ladder, each with its reason', () => {
  expect(EXAMPLE_STATE_MACHINES.map(({ machine }) => classifyMachine(machine))).toEqual([
    { level: 'r-trivial', size: 3, reason: expect.stringContaining('for good') },
    {
      level: 'aperiodic',
      size: 3,
      reason: expect.stringContaining('"set" takes state 0 to 1 and "reset" brings'),
    },
    {
      level: 'soluble',
      size: 5,
      reason: expect.stringContaining('"add 1" goes round the states 0 → 1 → 2 → 3 → 4 → 0'),
    },
    { level: 'soluble', size: 24, reason: expect.stringContaining('group of 24') },
    { level: 'general-finite', size: 120, reason: expect.stringMatching(/"swap 3 and 4".*120.*below 60/) },
  ]);
});

test('finds a cycle that only a combination of moves goes round', () => {
  const crossed = classifyMachine(machineOf([2, 3, 4, 4, 4], [4, 4, 1, 0, 4]));
  expect(crossed.level).toBe('soluble');
  expect(crossed.reason).toContain('("m0" then "m1") goes round the states 0 → 1 → 0');
});

test.each([
  ['no moves', { states: 3, moves: {} }, 'r-trivial', 1],
  ['a 64-state counter', machineOf(cycles(64, range(64))), 'soluble', 64],
  [
    'S4 wr C2',
    machineOf(cycles(8, [0, 1]), cycles(8, range(4)), cycles(8, [0, 4], [1, 5], [2, 6], [3, 7])),
    'soluble',
    1152,
  ],
  [
    'PSL(3, 2), which holds no A5',
    machineOf(cycles(7, range(7)), cycles(7, [2, 4], [5, 6])),
    'general-finite',
    168,
  ],
  [
    'A5 on the highest states',
    machineOf(cycles(64, [59, 60, 61]), cycles(64, [61, 62, 63])),
    'general-finite',
    60,
  ],
  ['every map of 4 states', machineOf(cycles(4, [0, 1]), cycles(4, range(4)), [0, 0, 2, 3]), 'soluble', 256],
  [
    'every map of 7 states',
    machineOf(cycles(7, [0, 1]), cycles(7, range(7)), range(7).with(1, 0)),
    'general-finite',
    7 ** 7,
  ],
])('%s', (_, machine, level, size) => {
  expect(classifyMachine(machine)).toMatchObject({ level, size });
});

test('finds a small unsolvable group beside a larger solvable one', () => {
  const sink = 21;
  const only = (states: number[], move: number[]) =>
    move.map((next, state) => (states.includes(state) ? next : sink));
  const a5 = [cycles(22, [0, 1, 2]), cycles(22, [2, 3, 4])].map((move) => only(range(5), move));
  const c63 = only(range(21).slice(5), cycles(22, range(12).slice(5), range(21).slice(12)));
  expect(classifyMachine(machineOf(c63, ...a5))).toMatchObject({ level: 'general-finite', size: 125 });
});

test('refuses what is past a limit, and states it', () => {
  expect(() => classifyMachine(machineOf(range(65)))).toThrow(/limit of 64/);
  expect(() => classifyMachine(machineOf(cycles(10, [0, 1]), cycles(10, range(10))))).toThrow(/1,000,000/);
});
