import { QUESTIONS } from '../questions.ts';
import type { Settings, Task } from '../task.ts';
import { LEVELS, type Level } from './levels.ts';
import { SETTINGS } from './settings.ts';

const DESCRIPTIONS: Record<Level, Pick<Task, 'title' | 'summary' | 'caveat'>> = {
  'r-trivial': {
    title: 'Values that never change',
    summary: 'Each variable is set once, and later steps only repeat its value.',
  },
  aperiodic: {
    title: 'Overwriting values',
    summary: 'Steps give variables new values, so only the last one counts.',
  },
  soluble: {
    title: 'Adding to values',
    summary: "Steps add to a variable's own value and wrap around, so every one of them counts.",
  },
  'general-finite': {
    title: 'Swapping values',
    summary: 'Steps swap the values of two variables, so their order counts too.',
    caveat: ({ variables }: Settings) =>
      Number(variables) < 5
        ? `Swaps of ${variables} variables are only soluble. Use five or more for a general finite problem.`
        : undefined,
  },
};

/** The four levels, after AllenAI's StateBench. One seed and index give all of them the same trace. */
export const LADDER_TASKS: readonly Task[] = [1, 2].flatMap((version) =>
  LEVELS.map((level): Task => ({
    id: `ladder/${level}`,
    version,
    family: 'ladder',
    capability: 'tracking',
    ...DESCRIPTIONS[level],
    settings: { ...SETTINGS, questions: QUESTIONS },
    difficulty: 'steps',
    defaultTokens: null,
  })),
);
