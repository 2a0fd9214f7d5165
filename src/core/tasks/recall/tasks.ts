import { QUESTIONS } from '../questions.ts';
import type { Task } from '../task.ts';
import { OWN_TEXT } from '../text/own-text.ts';
import { POSITION } from './position.ts';

function recallTasks(
  about: Pick<Task, 'id' | 'title' | 'summary' | 'difficulty' | 'settings'>,
  versions = [1, 2],
): Task[] {
  return versions.map((version) => ({
    ...about,
    version,
    family: about.id,
    capability: 'recall',
    settings: { ...about.settings, position: POSITION, text: OWN_TEXT, questions: QUESTIONS },
    defaultTokens: 2048,
  }));
}

export const RECALL_TASKS: readonly Task[] = [
  recallTasks(
    {
      id: 'recall/config',
      title: 'Finding a setting',
      summary: "One setting's value, among configuration files with look-alike keys.",
      difficulty: 'lookalikes',
      settings: {
        lookalikes: {
          summary: 'How many other files set the asked key, and how many similar keys each of them sets.',
          default: 3,
          range: [1, 11],
        },
      },
    },
    [1],
  ),
  recallTasks({
    id: 'recall/experiments',
    title: 'Finding a training run',
    summary: 'The result of the one run in a log that meets several conditions.',
    difficulty: 'conditions',
    settings: {
      conditions: {
        summary: 'How many settings the question names. For each, a few runs match all the others.',
        default: 3,
        range: [1, 8],
      },
    },
  }),
  recallTasks({
    id: 'recall/conversation',
    title: 'Recalling a conversation',
    summary: 'What was suggested the n-th time that a topic came up in a long chat.',
    difficulty: 'repeats',
    settings: {
      repeats: { summary: 'How many times the asked topic comes up.', default: 4, range: [1, 12] },
    },
  }),
  recallTasks({
    id: 'recall/newswire',
    title: 'Finding a fact in the news',
    summary: 'A fact asked in other words than its news item uses. Sometimes no item has it.',
    difficulty: 'lookalikes',
    settings: {
      lookalikes: {
        summary: 'How many other items have the asked kind of place, and how many the asked event.',
        default: 3,
        range: [1, 7],
      },
      absent: {
        summary: 'The percentage of samples in which no item has the fact.',
        default: 20,
        range: [0, 50],
      },
    },
  }),
].flat();
