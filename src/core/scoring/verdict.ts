import type { Diagnosis } from '../tasks/task.ts';

/** Outcomes that count for or against the model. */
const SCORED_OUTCOMES = ['correct', 'wrong', 'no_answer', 'out_of_budget'] as const;
/** Outcomes that say nothing about the model, and are shown as missing. */
export const MISSING_OUTCOMES = ['too_long', 'error', 'unjudged'] as const;
export const OUTCOMES = [...SCORED_OUTCOMES, ...MISSING_OUTCOMES] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function isScored(outcome: Outcome): boolean {
  return (SCORED_OUTCOMES as readonly Outcome[]).includes(outcome);
}

export interface Verdict {
  outcome: Outcome;
  /** 1 or 0; for a probability, 1 minus its squared error; null when the outcome is not scored. */
  score: number | null;
  /** What the model committed to, in normal form. */
  answer: string | null;
  diagnosis?: Diagnosis;
}

/** Stored verdicts carry this, and are recomputed when it differs. Raise it with any change to a verdict. */
export const SCORER_VERSION = 4;
