import type { Task } from '../task.ts';
import { CODEBASE } from './codebase.ts';
import { EXPERIMENTS } from './experiments.ts';
import { LEDGER } from './ledger.ts';
import { WORLD } from './world.ts';

export const TRACKING_TASKS: readonly Task[] = [CODEBASE, EXPERIMENTS, LEDGER, WORLD].flat();
