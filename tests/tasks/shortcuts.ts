import type { Task } from '../../src/core/tasks/task.ts';
import type { Drawn } from '../../src/own-tasks/checks/samples.ts';
import { scoreShortcuts } from '../../src/own-tasks/checks/shortcuts.ts';
import { kitFor } from './kit.ts';

export function shortcutScores(task: Task, count: number, sampleAt: (index: number) => Drawn) {
  const { chance, scores } = scoreShortcuts(task, kitFor(task), count, sampleAt);
  if (!('first value' in scores) && !kitFor(task).exempt?.[task.id]?.['first value'])
    throw new Error('The kit needs a `mentions` that finds values.');
  return { chance, scores };
}
