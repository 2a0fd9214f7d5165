import type { Played } from './script/problem.ts';

export interface Holder {
  name: string;
  value: number;
}

/** The true state after a step. A variable keeps its place, and a newcomer takes the first that is empty. */
export interface Frame {
  places: readonly (Holder | null)[];
  /** What the step did. The starting state has none. */
  kind?: 'swap' | 'add' | 'set';
  /** The places that the step named, in its order. */
  named: readonly number[];
}

/** The starting state, then one frame for each step. */
export function framesOf({ telling: { name }, trace }: Played): Frame[] {
  const placed: (number | null)[] = trace.start.map((_, variable) => variable);
  const now = [...trace.start];
  const places = (): Frame['places'] =>
    placed.map((variable) =>
      variable === null ? null : { name: name(variable), value: now[variable] as number },
    );
  const frames: Frame[] = [{ places: places(), named: [] }];
  for (const { kind, changes, dropped } of trace.steps) {
    const named = new Set<number>();
    if (dropped !== undefined) {
      named.add(placed.indexOf(dropped));
      placed[placed.indexOf(dropped)] = null;
    }
    for (const { variable, before, after } of changes) {
      if (before === null) placed[placed.includes(null) ? placed.indexOf(null) : placed.length] = variable;
      now[variable] = after;
      named.add(placed.indexOf(variable));
    }
    frames.push({ places: places(), kind, named: [...named] });
  }
  return frames;
}
