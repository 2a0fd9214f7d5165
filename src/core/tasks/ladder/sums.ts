import type { Random } from '../random.ts';
import type { Change, Step, Trace } from './trace.ts';

/**
 * Each swap becomes two additions, of amounts of their own. Sums that followed the swaps would never leave the
 * starting values, and the last few amounts would fit only one path through those. A variable still ends on its
 * first value just when the swaps bring that back, so copying it earns the same at every level.
 */
export function freeSums(trace: Trace, values: number, random: Random): Trace {
  const first = [...trace.start];
  const now = [...trace.start];
  const changeOf = sharedChanges(values);
  const changesLeft = new Int32Array(trace.final.length);
  for (const { changes } of trace.steps) {
    for (const { variable, before, after } of changes) {
      if (before === null) first[variable] = after;
      if (before !== after) (changesLeft[variable] as number)++;
    }
  }

  function valueOtherThan(a: number, b: number): number {
    for (;;) {
      const value = Math.floor(random.fraction() * values);
      if (value !== a && value !== b) return value;
    }
  }

  function sum(variable: number, left: number): number {
    const held = now[variable] as number;
    const home = first[variable] as number;
    const returns = trace.final[variable] === home;
    if (returns && left === 0) return home;
    // One addition early, being home would leave nothing to add.
    return valueOtherThan(held, left === (returns ? 1 : 0) ? home : held);
  }

  function retell({ variable, before, after }: Change, kind: Step['kind']): Change {
    const held = now[variable] ?? null;
    if (before !== after) {
      const left = --(changesLeft[variable] as number);
      now[variable] = kind === 'swap' ? sum(variable, left) : after;
    }
    return changeOf(variable, held, now[variable] as number);
  }

  const steps = trace.steps.map(({ kind, changes, dropped }): Step => {
    const one = retell(changes[0] as Change, kind);
    const other = changes[1] && retell(changes[1], kind);
    return { kind: kind === 'swap' ? 'add' : kind, changes: other ? [one, other] : [one], dropped };
  });
  return { ...trace, steps, final: now };
}

/** A long trace repeats a few hundred changes, and one object for each saves much of its time and memory. */
function sharedChanges(values: number): (variable: number, before: number | null, after: number) => Change {
  const made: Change[][] = [];
  return (variable, before, after) => {
    const own = (made[variable] ??= []);
    return (own[(before ?? values) * values + after] ??= { variable, before, after });
  };
}
