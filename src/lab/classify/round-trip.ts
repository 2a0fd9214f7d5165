import type { StateMachine } from './state-machine.ts';

/** A move that leaves a state, and moves that come back to it. */
export interface RoundTrip {
  from: number;
  to: number;
  out: string;
  back: string[];
}

/**
 * The monoid is R-trivial exactly when there is none: if u leaves a state and v returns,
 * the idempotent power e of uv and eu differ at that state, yet each is a prefix of the other.
 */
export function findRoundTrip({ states, moves }: StateMachine): RoundTrip | undefined {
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
