import { InputError, quote } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import type { Level } from '../../core/tasks/ladder/levels.ts';
import { hardestSubgroup, isSolvable, type Subgroup } from './groups.ts';
import { Monoid } from './monoid.ts';
import type { StateMachine } from './state-machine.ts';

export type { Level, StateMachine };

export interface Classification {
  level: Level;
  /** The number of elements of the transition monoid, identity included. */
  size: number;
  reason: string;
}

/** The machine's monoid, and the name of each of its generators. */
interface NamedMonoid {
  monoid: Monoid;
  names: string[];
}

/** The exact level of a machine. Throws an `InputError` past the limits on states and monoid size. */
export function classifyMachine(machine: StateMachine): Classification {
  checkStates(machine.states);
  const named = transitionMonoid(machine);
  const { size } = named.monoid;
  const trip = findRoundTrip(machine);
  if (!trip) {
    const reason =
      'No moves ever lead back to a state that the machine has left, so every change is for good.';
    return { level: 'r-trivial', size, reason };
  }
  const group = hardestSubgroup(named.monoid);
  if (!group) return { level: 'aperiodic', size, reason: aperiodicReason(trip) };
  if (isSolvable(group)) return { level: 'soluble', size, reason: solubleReason(named, group) };
  return { level: 'general-finite', size, reason: generalReason(named, group) };
}

export function checkStates(states: number): void {
  if (states > MAXIMUMS.machineStates) {
    throw new InputError(
      `${states} states is past the limit of ${MAXIMUMS.machineStates}. Follow one part of the state, such as one variable.`,
    );
  }
}

function transitionMonoid({ states, moves }: StateMachine): NamedMonoid {
  const monoid = new Monoid(states);
  // Moves that keep more states apart go first: they often generate the rest, which then cost nothing.
  const names = Object.entries(moves)
    .map(([name, move]) => ({ name, move, rank: new Set(move).size }))
    .sort((a, b) => b.rank - a.rank)
    .filter(({ move }) => monoid.extend(Uint8Array.from(move)))
    .map(({ name }) => name);
  return { monoid, names };
}

function aperiodicReason({ from, to, out, back }: RoundTrip): string {
  return (
    `${quote(out)} takes state ${from} to ${to} and ${spell(back)} brings it back, so a change can be undone. ` +
    'But any sequence of moves, repeated, comes to rest: none goes round a cycle.'
  );
}

function solubleReason(
  named: NamedMonoid,
  { states, generators: [first = 0], derivedOrders }: Subgroup,
): string {
  const element = named.monoid.at(first);
  const start = states.find((state) => element[state] !== state) ?? 0;
  const cycle = new Set([start]);
  for (const state of cycle) cycle.add(element[state] ?? start);
  return (
    `Repeating ${spellElement(named, first)} goes round the states ${[...cycle, start].join(' → ')}. ` +
    `That is part of a group of ${derivedOrders[0]} permutations, and every group in this machine is solvable.`
  );
}

function generalReason(named: NamedMonoid, { states, generators, derivedOrders }: Subgroup): string {
  const moved = states.filter((state) => generators.some((index) => named.monoid.at(index)[state] !== state));
  const moves = generators.map((index) => spellElement(named, index)).join(', ');
  return (
    `The moves ${moves} shuffle the states ${moved.join(', ')} as a group of ${derivedOrders[0]} permutations. ` +
    `It is not solvable: taking commutators again and again never gets below ${derivedOrders.at(-1)} of them.`
  );
}

function spellElement({ monoid, names }: NamedMonoid, index: number): string {
  return spell(monoid.wordOf(index).map((generator) => names[generator] ?? ''));
}

/** Such as `"a"`, or `("a" 3 times then "b")`. */
function spell(word: readonly string[]): string {
  const runs: { name: string; count: number }[] = [];
  for (const name of word) {
    const last = runs.at(-1);
    if (last?.name === name) last.count++;
    else runs.push({ name, count: 1 });
  }
  const text = runs
    .map(({ name, count }) => quote(name) + (count > 1 ? ` ${count} times` : ''))
    .join(' then ');
  return word.length > 1 ? `(${text})` : text;
}

/** A move that leaves a state, and moves that come back to it. */
interface RoundTrip {
  from: number;
  to: number;
  out: string;
  back: string[];
}

/**
 * The monoid is R-trivial exactly when there is none: if u leaves a state and v returns,
 * the idempotent power e of uv and eu differ at that state, yet each is a prefix of the other.
 */
function findRoundTrip({ states, moves }: StateMachine): RoundTrip | undefined {
  const exits = Array.from({ length: states }, () => new Map<number, string>());
  for (const [name, move] of Object.entries(moves)) {
    move.forEach((to, from) => {
      if (to !== from && !exits[from]?.has(to)) exits[from]?.set(to, name);
    });
  }
  const routes = exits.map((_, start) => shortestRoutes(exits, start));
  const trips = exits.flatMap((exit, from) =>
    [...exit].flatMap(([to, out]) => {
      const back = routes[to]?.get(from);
      return back ? [{ from, to, out, back }] : [];
    }),
  );
  return trips.sort((a, b) => a.back.length - b.back.length)[0];
}

function shortestRoutes(exits: readonly Map<number, string>[], start: number): Map<number, string[]> {
  const routes = new Map<number, string[]>([[start, []]]);
  for (const [state, route] of routes) {
    for (const [next, name] of exits[state] ?? []) {
      if (!routes.has(next)) routes.set(next, [...route, name]);
    }
  }
  return routes;
}
