import { makeCell } from '../../core/tasks/cell.ts';
import { directPrompt } from '../../core/tasks/prompts.ts';
import { generateProblem } from '../../core/tasks/sample.ts';
import { formatId } from '../../core/tasks/sample-id.ts';
import type { Problem, Settings, Task } from '../../core/tasks/task.ts';

export interface Draw {
  settings?: Settings;
  tokens?: number | null;
  seed?: number;
  index?: number;
}

export type Drawn = Problem & { id: string; tokens: number | null; prompt: string };

/** A task that fills every length past its end would fit none. */
const MOST_DOUBLED = 128 * 1024;

export function draw(task: Task, { settings, tokens, seed = 0, index = 0 }: Draw = {}): Drawn {
  const cell = makeCell(task.id, { settings, tokens, version: task.version });
  const id = formatId({ cell, seed, index });
  const problem = generateProblem(id);
  return { ...problem, id, tokens: cell.tokens, prompt: directPrompt(problem) };
}

/** The least length that an error names. */
export function minimumIn(error: unknown): number | undefined {
  const least = /at least (\d+) tokens/.exec(String(error))?.[1];
  return least === undefined ? undefined : Number(least);
}

/** As `draw`, but doubles a length that is too small for the settings. */
export function drawFitting(task: Task, options: Draw & { tokens: number }): Drawn {
  try {
    return draw(task, options);
  } catch (error) {
    if (minimumIn(error) === undefined || options.tokens >= MOST_DOUBLED) throw error;
    return drawFitting(task, { ...options, tokens: options.tokens * 2 });
  }
}
