import type { Random } from '../random.ts';
import { freeSums } from './sums.ts';
import type { Telling } from './telling.ts';
import type { Step, Trace } from './trace.ts';

/** A trace of swaps, told at a level. Aperiodic passes through the same states, as soluble did in version 1. */
export function rewrite(trace: Trace, { level, version, settings }: Telling, random: Random): Trace {
  if (level === 'general-finite') return trace;
  if (level === 'r-trivial') return freeze(trace);
  if (level === 'soluble' && version > 1) return freeSums(trace, settings.values, random);
  const kind = level === 'soluble' ? 'add' : 'set';
  const steps = mapSteps(trace, (step) => (step.kind === 'swap' ? { kind, changes: step.changes } : step));
  return { ...trace, steps };
}

/** Each step names the same variables, but only repeats the values that they were created with. */
function freeze(trace: Trace): Trace {
  const final = [...trace.start];
  const inUse = new Set(final);
  const steps = mapSteps(trace, ({ changes, dropped }) => {
    const frozen = changes.map(({ variable, after }) => {
      const before = final[variable] ?? null;
      if (dropped !== undefined) {
        const freed = final[dropped] as number;
        inUse.delete(freed);
        final[variable] = inUse.has(after) ? freed : after;
        inUse.add(final[variable]);
      }
      return { variable, before, after: final[variable] as number };
    });
    return { kind: 'set', changes: frozen, dropped };
  });
  return { ...trace, steps, final };
}

/** Where no variable comes or goes, a trace shares its step objects, and so does its rewriting. */
function mapSteps({ start, final, steps }: Trace, convert: (step: Step) => Step): Step[] {
  if (final.length > start.length) return steps.map(convert);
  const converted = new Map<Step, Step>();
  return steps.map((step) => {
    let result = converted.get(step);
    if (!result) converted.set(step, (result = convert(step)));
    return result;
  });
}
