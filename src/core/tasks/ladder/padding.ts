import type { Random } from '../random.ts';
import type { Span } from '../task.ts';
import type { Page } from '../text/page.ts';
import { officeNote } from '../text/prose.ts';
import { tellStep, type Telling } from './telling.ts';
import type { Change, Step, Trace } from './trace.ts';

/** A void line that gives a variable a value. */
export interface Decoy {
  value: number;
  span: Span;
}

export interface Padding {
  /** Adds one line to the page. */
  pad(): void;
  /** The last decoy for each variable. */
  decoys: ReadonlyMap<number, Decoy>;
}

export function paddingFor(telling: Telling, trace: Trace, page: Page, random: Random): Padding {
  const { format, settings } = telling;
  const decoys = new Map<number, Decoy>();

  function lookalike(): void {
    const step = drawLookalike(telling, trace, random);
    const span = page.add(random.pick(format.voided)(tellStep(telling, step, random)));
    if (step.kind !== 'set') return;
    for (const { variable, after } of step.changes) decoys.set(variable, { value: after, span });
  }

  const writers = {
    neutral: () => page.add(format.neutral(random)),
    notes: () => page.add(format.note(officeNote(random))),
    lookalike,
  };
  return { pad: writers[settings.padding], decoys };
}

/** Two in three are like the level's own steps, and the rest like its starting values. */
function drawLookalike({ level, settings }: Telling, { alive }: Trace, { int }: Random): Step {
  const top = settings.values - 1;
  const slot = int(0, alive.length - 1);
  const a = alive[slot] as number;
  if (int(0, 2) === 0) return { kind: 'set', changes: [repeat(a, int(0, top))] };

  const b = alive[(slot + int(1, alive.length - 1)) % alive.length] as number;
  switch (level) {
    case 'r-trivial':
      return { kind: 'set', changes: [repeat(a, int(0, top)), repeat(b, int(0, top))] };
    case 'aperiodic':
      return { kind: 'set', changes: [overwrite(a, int(0, top)), overwrite(b, int(0, top))] };
    case 'soluble':
      return { kind: 'add', changes: [raise(a, int(1, top)), raise(b, int(1, top))] };
    case 'general-finite':
      return { kind: 'swap', changes: [repeat(a, 0), repeat(b, 0)] };
  }
}

// A look-alike is never applied, so `before` only has to give the right wording.
const repeat = (variable: number, value: number): Change => ({ variable, before: value, after: value });
const overwrite = (variable: number, after: number): Change => ({ variable, before: -1, after });
const raise = (variable: number, amount: number): Change => ({ variable, before: 0, after: amount });
