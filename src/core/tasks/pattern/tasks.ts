import { QUESTIONS } from '../questions.ts';
import type { Task } from '../task.ts';

const SETTINGS: Task['settings'] = {
  rivals: {
    summary: 'How many other outcomes compete with the answer. Each adds a situation that could be asked.',
    default: 3,
    range: [1, 7],
  },
  ask: {
    summary: 'Ask for the commonest outcome of a situation, or for the share of one outcome.',
    default: 'likeliest',
    options: ['likeliest', 'probability'],
  },
  change: {
    summary: 'Whether the pattern changes partway, at a note in the log.',
    default: 'none',
    options: ['none', 'announced'],
  },
  questions: { ...QUESTIONS, range: [1, 8] },
};

export const PATTERN_TASKS: readonly Task[] = [
  {
    id: 'pattern/flaky-tests',
    title: 'Which test fails next',
    summary:
      'Failed CI runs, each with the module that it touched. Each module tends to break its own suite.',
  },
  {
    id: 'pattern/preferences',
    title: 'What someone will choose',
    summary: "A diary of one person's choices, which depend on the kind of day.",
  },
  {
    id: 'pattern/market',
    title: "A share's next move",
    summary: 'Daily moves of a share. Each kind of news tends to bring its own move.',
  },
  {
    id: 'pattern/events',
    title: 'What follows a warning',
    summary: 'An incident log, in which each warning sign tends to lead to its own event.',
  },
].flatMap((about) =>
  [1, 2].map((version) => ({
    ...about,
    version,
    family: about.id,
    capability: 'pattern',
    settings: SETTINGS,
    difficulty: 'rivals',
    defaultTokens: 2048,
  })),
);
