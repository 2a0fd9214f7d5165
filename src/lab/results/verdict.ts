import type { Score } from '../record.ts';

/** The accuracy that counts as keeping track. */
export const PASS_MARK = 0.9;
/** To generalise is to keep track at this many times the training length. */
export const GOAL = 8;

export interface Verdict {
  kind: 'did-not-fit' | 'did-not-generalise' | 'generalised';
  /** The length up to which every test from the training length on was passed; 0 if that one was not. */
  holdsTo: number;
  /** No longer test was failed, so it may hold farther. */
  isOpen: boolean;
}

export function verdictOf(scores: readonly Omit<Score, 'sequences'>[], trainLength: number): Verdict {
  const tests = scores.filter(({ length }) => length >= trainLength);
  const failed = tests.findIndex(({ accuracy }) => accuracy < PASS_MARK);
  const holdsTo = (failed < 0 ? tests : tests.slice(0, failed)).at(-1)?.length ?? 0;
  const kind =
    holdsTo === 0 ? 'did-not-fit' : holdsTo < GOAL * trainLength ? 'did-not-generalise' : 'generalised';
  return { kind, holdsTo, isOpen: failed < 0 };
}
