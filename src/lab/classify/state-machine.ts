/** States are 0 to `states` - 1. A move lists the next state for each of them. */
export interface StateMachine {
  states: number;
  moves: Readonly<Record<string, readonly number[]>>;
}

/** From easiest to hardest, spelt as in the ladder's task ids. */
export const LEVELS = ['r-trivial', 'aperiodic', 'soluble', 'general-finite'] as const;
export type Level = (typeof LEVELS)[number];
