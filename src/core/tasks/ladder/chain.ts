import type { Change, Step, Trace } from './trace.ts';

/** A step that made a variable's final value what it is. */
export interface Link {
  /** Counted from 1. */
  step: number;
  kind: Step['kind'];
  change: Change;
  /** False when a later step repeats the value, so that the answer would survive this one's removal. */
  decisive: boolean;
}

export interface Chain {
  /** From the last step back. */
  links: Link[];
  /** Steps that name the value on its way and leave it as it was. */
  repeats: number[];
  /** The variable whose starting value the chain begins with, unless a step set one. */
  origin?: number;
}

/** Follows a variable's final value back to where it came from, in one pass. */
export function chainOf({ steps }: Trace, asked: number): Chain {
  const links: Link[] = [];
  const repeats: number[] = [];
  let holder = asked;
  let decisive = true;
  for (let step = steps.length; step > 0; step--) {
    const { kind, changes } = steps[step - 1] as Step;
    const first = changes[0];
    const second = changes[1];
    const change = first?.variable === holder ? first : second;
    if (change?.variable !== holder) continue;
    if (change.before === change.after) {
      repeats.push(step);
      if (kind === 'set') decisive = false;
      continue;
    }
    links.push({ step, kind, change, decisive });
    if (kind === 'set') return { links, repeats };
    if (kind === 'swap') holder = ((change === first ? second : first) as Change).variable;
  }
  return { links, repeats, origin: holder };
}

/** How many steps would change the answer if each were removed alone. */
export function sensitivityOf({ steps }: Trace, chains: readonly Chain[]): number {
  const matters = new Uint8Array(steps.length + 1);
  for (const { links } of chains) {
    for (const { step, decisive } of links) if (decisive) matters[step] = 1;
  }
  return matters.reduce((count, flag) => count + flag, 0);
}

export function depthOf(chains: readonly Chain[]): number {
  return Math.max(...chains.map(({ links }) => links.length));
}
