import { QUESTIONS } from '../questions.ts';
import type { Task } from '../task.ts';
import { BOUTS } from './bouts.ts';
import { generatePattern } from './generate.ts';
import type { Stage } from './scene.ts';
import { STEADY } from './steady.ts';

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

/** Every version of a task whose context is observations of a pattern, told in the words of `stage`. */
export function patternTasks(about: Pick<Task, 'id' | 'title' | 'summary'>, stage: Stage): Task[] {
  return [STEADY, BOUTS].map((design) => ({
    ...about,
    version: design.version,
    family: about.id,
    capability: 'pattern',
    settings: SETTINGS,
    difficulty: 'rivals',
    defaultTokens: 2048,
    generate: (request) => generatePattern(design, stage, request),
  }));
}
