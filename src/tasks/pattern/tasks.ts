import type { Task } from '../task.ts';
import { EVENTS } from './events.ts';
import { FLAKY_TESTS } from './flaky-tests.ts';
import { MARKET } from './market.ts';
import { PREFERENCES } from './preferences.ts';

export const PATTERN_TASKS: readonly Task[] = [FLAKY_TESTS, PREFERENCES, MARKET, EVENTS].flat();
