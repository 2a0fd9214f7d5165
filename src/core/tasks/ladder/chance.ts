import type { Level } from './levels.ts';
import type { Telling } from './telling.ts';
import { canNameAll, type Trace, type TraceShape } from './trace.ts';

/** By this many swaps, even 16 variables are as mixed as they will get. */
const MIXED = 256;

/** The accuracy of the best guess that knows the starting values and reads no step. */
export function chanceOf(level: Level, { ask, variables, steps }: TraceShape): number {
  if (ask === 'one' || variables === 2) return 1 / variables;
  if (level === 'r-trivial') return 1 / factorial(variables);
  // The likeliest order after an odd number of swaps is one swap from the start, so one more step undoes it.
  return Number(chanceOfReturn(variables, Math.min(steps + (steps % 2), MIXED)).toPrecision(6));
}

/** The chance of version 2, whose guesser may also skip the question, and whose sums leave the starting values. */
export function chanceOfTrace({ level, settings }: Telling, { steps }: Trace): number {
  const { ask, variables, values } = settings;
  const blind = chanceOf(level, { ...settings, steps: steps.length });
  if (ask === 'state') {
    // An odd number of swaps leaves two sums to guess as well.
    const guessesSums = level === 'soluble' && variables > 2 && steps.length % 2 === 1;
    return guessesSums ? blind / (values - 1) / (values - 1) : blind;
  }
  if (canNameAll({ variables, steps: steps.length })) return blind;
  // The question is mostly about one of the few variables that the steps name.
  const named = new Set(steps.flatMap(({ changes }) => changes.map(({ variable }) => variable)));
  return Math.max(blind, (variables - 1) / (variables * named.size));
}

/**
 * The chance that random swaps leave `size` things as they began. It is a sum over the partitions of `size`,
 * from the characters of the symmetric group (Diaconis and Shahshahani, 1981).
 */
function chanceOfReturn(size: number, swaps: number): number {
  const orders = factorial(size);
  let sum = 0;
  for (const rows of partitions(size, size)) {
    let hooks = 1;
    let content = 0;
    rows.forEach((length, row) => {
      for (let column = 0; column < length; column++) {
        hooks *= length - column + rows.filter((other, below) => below > row && other > column).length;
        content += column - row;
      }
    });
    // Multiplied out, because engines may round `**` differently.
    let term = orders / hooks / hooks;
    for (let i = 0; i < swaps; i++) term *= content / ((size * (size - 1)) / 2);
    sum += term;
  }
  return sum;
}

function* partitions(total: number, largest: number): Generator<number[]> {
  if (total === 0) yield [];
  for (let part = Math.min(total, largest); part > 0; part--) {
    for (const rest of partitions(total - part, part)) yield [part, ...rest];
  }
}

function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}
