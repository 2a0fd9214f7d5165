import type { Random } from '../random.ts';
import type { LadderSettings } from './settings.ts';

export interface Change {
  variable: number;
  /** Null when the step creates the variable. */
  before: number | null;
  after: number;
}

export interface Step {
  /** A `swap` with one change swaps a variable with itself. */
  kind: 'swap' | 'add' | 'set';
  changes: readonly Change[];
  /** The variable that makes way for the one that this step creates. */
  dropped?: number;
}

/** Variables are numbered as they are created. Except after additions, those alive at one time hold different values. */
export interface Trace {
  /** The values of the variables that exist before the first step. */
  start: readonly number[];
  steps: readonly Step[];
  /** The variables alive at the end. */
  alive: readonly number[];
  /** Each variable's last value. */
  final: readonly number[];
  asked: readonly number[];
}

export type TraceShape = Pick<LadderSettings, 'variables' | 'values' | 'resets' | 'entities' | 'ask'> & {
  steps: number;
};

const STEPS_PER_NEWCOMER = 5;
/** Resets can wipe out every starting value, and then no number of tries would find one in place. */
const TRIES = 24;

/** Draws a trace of swaps, in which the asked variable ends on its first value only by chance. */
export function drawTrace(shape: TraceShape, version: number, random: Random): Trace {
  // Otherwise, seeing that no step names the variable would answer much of a short trace.
  const mustBeNamed = version > 1 && canNameAll(shape);
  const endsAsItBegan = random.int(1, shape.variables) === 1;
  for (let tries = 1; ; tries++) {
    const { first, ...trace } = drawSteps(shape, random);
    if (shape.ask === 'state') return { ...trace, asked: trace.alive };
    const fitting = trace.alive.filter(
      (id) => (trace.final[id] === first[id]) === endsAsItBegan && (!mustBeNamed || isNamed(id, trace.steps)),
    );
    if (fitting.length > 0) return { ...trace, asked: [random.pick(fitting)] };
    if (tries === TRIES) return { ...trace, asked: [random.pick(trace.alive)] };
  }
}

/** Whether there are enough steps to name every variable. */
export function canNameAll({ steps, variables }: Pick<TraceShape, 'steps' | 'variables'>): boolean {
  return 2 * steps >= variables;
}

function isNamed(id: number, steps: readonly Step[]): boolean {
  return steps.findLast(({ changes }) => changes.some(({ variable }) => variable === id)) !== undefined;
}

function drawSteps(shape: TraceShape, random: Random): Omit<Trace, 'asked'> & { first: number[] } {
  const unused = random.shuffle(Array.from({ length: shape.values }, (_, value) => value));
  const start = unused.splice(0, shape.variables);
  const alive = start.map((_, variable) => variable);
  const first = [...start];
  const now = [...start];
  const swapOf = shape.entities === 'fixed' ? sharedSwaps(shape) : makeSwap;
  const valueOf = (variable: number): number => now[variable] as number;

  function exchangeForUnused(value: number): number {
    if (unused.length === 0) return value;
    return unused.splice(random.int(0, unused.length - 1), 1, value)[0] as number;
  }

  function assign(variable: number, after: number): Change {
    const before = now[variable] ?? null;
    now[variable] = after;
    return { variable, before, after };
  }

  function swap(slot: number): Step {
    // Two variables have only one swap, so the count of steps alone would give the answer away.
    const withItself = alive.length === 2 && random.int(0, 1) === 0;
    const other = withItself ? slot : (slot + random.int(1, alive.length - 1)) % alive.length;
    const a = alive[slot] as number;
    const b = alive[other] as number;
    const step = swapOf(a, b, valueOf(a), valueOf(b));
    for (const { variable, after } of step.changes) now[variable] = after;
    return step;
  }

  function reset(slot: number): Step {
    const variable = alive[slot] as number;
    return { kind: 'set', changes: [assign(variable, exchangeForUnused(valueOf(variable)))] };
  }

  function replace(slot: number): Step {
    const dropped = alive[slot] as number;
    const change = assign(now.length, exchangeForUnused(valueOf(dropped)));
    alive[slot] = change.variable;
    first.push(change.after);
    return { kind: 'set', changes: [change], dropped };
  }

  let resets = shape.resets;
  let newcomers =
    shape.entities === 'dynamic' ? Math.ceil((shape.steps - resets - 1) / STEPS_PER_NEWCOMER) : 0;
  const steps: Step[] = [];
  for (let left = shape.steps; left > 0; left--) {
    const slot = random.int(0, alive.length - 1);
    const lot = resets + newcomers > 0 ? random.int(1, left) : left;
    const draw = lot <= resets ? reset : lot <= resets + newcomers ? replace : swap;
    if (draw === reset) resets--;
    if (draw === replace) newcomers--;
    steps.push(draw(slot));
  }
  return { start, steps, alive: alive.sort((a, b) => a - b), final: now, first };
}

function makeSwap(a: number, b: number, inA: number, inB: number): Step {
  const change = { variable: a, before: inA, after: inB };
  return { kind: 'swap', changes: a === b ? [change] : [change, { variable: b, before: inB, after: inA }] };
}

/** A long trace repeats a few hundred swaps, and one object for each saves most of its time and memory. */
function sharedSwaps({ variables, values }: TraceShape): typeof makeSwap {
  const made = new Map<number, Step>();
  return (a, b, inA, inB) => {
    const key = ((a * variables + b) * values + inA) * values + inB;
    let step = made.get(key);
    if (!step) made.set(key, (step = makeSwap(a, b, inA, inB)));
    return step;
  };
}
