import { range } from '../core/lists.ts';
import type { Random } from '../core/tasks/random.ts';
import type { StateMachine } from './classify/state-machine.ts';
import type { ProblemId } from './record.ts';

function machine(states: number, moves: [name: string, next: (state: number) => number][]): StateMachine {
  return { states, moves: Object.fromEntries(moves.map(([name, next]) => [name, range(states).map(next)])) };
}

type Move = Parameters<typeof machine>[1][number];

const setOther = range(5).map((value): Move => [`b = ${value}`, (state) => state]);
const setOwn = range(5).map((value): Move => [`a = ${value}`, () => value]);
const add = (states: number): Move[] =>
  range(2).map((amount) => [`add ${amount}`, (state) => (state + amount) % states]);
const swaps = range(5).flatMap((b) =>
  range(b).map((a): Move => [`swap ${a + 1} and ${b + 1}`, (cup) => (cup === a ? b : cup === b ? a : cup)]),
);

export const MACHINES: Readonly<Record<ProblemId, StateMachine>> = {
  'first-value': machine(5, setOther),
  'last-value': machine(5, [...setOwn, ...setOther]),
  parity: machine(2, add(2)),
  counter: machine(5, add(5)),
  swaps: machine(5, swaps),
};

export const chanceOf = (problem: ProblemId): number => 1 / MACHINES[problem].states;

/** A token for each starting state, then one for each move. */
export function vocabularyOf(problem: ProblemId): number {
  const { states, moves } = MACHINES[problem];
  return states + Object.keys(moves).length;
}

export interface Sequence {
  tokens: Uint8Array;
  /** The state after each token. */
  targets: Uint8Array;
}

/** The first step names a starting state, and every other is a move. All are drawn evenly. */
export function drawSequence(problem: ProblemId, length: number, random: Random): Sequence {
  const { states } = MACHINES[problem];
  const moves = Object.values(MACHINES[problem].moves);
  const [tokens, targets] = [new Uint8Array(length), new Uint8Array(length)];
  let state = random.int(0, states - 1);
  tokens[0] = targets[0] = state;
  for (let step = 1; step < length; step++) {
    const move = random.int(0, moves.length - 1);
    tokens[step] = states + move;
    targets[step] = state = moves[move]?.[state] as number;
  }
  return { tokens, targets };
}
