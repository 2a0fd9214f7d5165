import type { Task } from '../task.ts';
import { CONFIG_TASK } from './config.ts';
import { CONVERSATION_TASKS } from './conversation.ts';
import { EXPERIMENTS_TASKS } from './experiments.ts';
import { NEWSWIRE_TASKS } from './newswire.ts';

export const RECALL_TASKS: readonly Task[] = [
  CONFIG_TASK,
  ...EXPERIMENTS_TASKS,
  ...CONVERSATION_TASKS,
  ...NEWSWIRE_TASKS,
];
