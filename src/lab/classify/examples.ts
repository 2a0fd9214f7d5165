import type { StateMachine } from './state-machine.ts';

/** The state is the cup that hides the ball, and a move swaps two neighbouring cups. */
function cups(count: number): StateMachine {
  const places = Array.from({ length: count }, (_, place) => place);
  const swaps = places.slice(1).map((right) => {
    const left = right - 1;
    return [`swap ${left} and ${right}`, places.with(left, right).with(right, left)] as const;
  });
  return { states: count, moves: Object.fromEntries(swaps) };
}

export const EXAMPLE_STATE_MACHINES: readonly { title: string; machine: StateMachine }[] = [
  {
    title: 'Write-once latch',
    machine: { states: 3, moves: { 'write 1': [1, 1, 2], 'write 2': [2, 1, 2] } },
  },
  { title: 'Flip-flop', machine: { states: 2, moves: { set: [1, 1], reset: [0, 0] } } },
  { title: 'Counter', machine: { states: 5, moves: { 'add 1': [1, 2, 3, 4, 0] } } },
  { title: 'Four cups', machine: cups(4) },
  { title: 'Five cups', machine: cups(5) },
];
