/** From the easiest up. Each is the end of a task's id. */
export const LEVELS = ['r-trivial', 'aperiodic', 'soluble', 'general-finite'] as const;
export type Level = (typeof LEVELS)[number];
