import { range } from '../../../src/core/lists.ts';
import type { Level } from '../../../src/core/tasks/ladder/levels.ts';
import { findTask } from '../../../src/core/tasks/registry.ts';
import type { Settings } from '../../../src/core/tasks/task.ts';
import { draw, type Draw } from '../../../src/own-tasks/checks/samples.ts';
import { statementsIn } from './ladder-solver.ts';

export const ladder = (level: Level, options: Draw, version?: number) =>
  draw(findTask(`ladder/${level}`, version), options);

export const SHAPES: Settings[] = [
  { steps: 1 },
  { steps: 12 },
  { steps: 9, variables: 2, values: 2 },
  { steps: 12, resets: 3 },
  { steps: 20, entities: 'dynamic', resets: 1, variables: 3 },
  { steps: 12, entities: 'dynamic', values: 5, ask: 'state' },
  { steps: 6, ask: 'state', resets: 1 },
];
export const CASES = SHAPES.flatMap((settings) => range(15).map((index) => ({ settings, index })));

/** The cups format has one line for each starting value and each step. */
export function readCups(level: Level, settings: Settings, index: number, version?: number) {
  const sample = ladder(level, { settings: { ...settings, format: 'cups' }, index }, version);
  const lines = sample.context.split('\n').slice(2).map(statementsIn);
  const variables = Number(settings.variables ?? 5);
  return { sample, start: lines.slice(0, variables).flat(), steps: lines.slice(variables) };
}
