import type { RunOptions, RunResult } from './library/run-options.ts';

export { InputError } from './core/input-error.ts';
export { generate, type GenerateOptions, type GivenTask } from './library/generate.ts';
export { loadTasks } from './library/node-part.ts';
export { report } from './library/report.ts';
export { type GivenReply, score } from './library/score.ts';
export { defineTask, type Draft, type DraftRequest, type TaskDefinition } from './own-tasks/definition.ts';
export type { Report } from './library/report-figures.ts';
export type { RunOptions, RunResult };
export type { Trial } from './core/records/trial.ts';
export type { Verdict } from './core/scoring/verdict.ts';
export type { Random } from './core/tasks/random.ts';
export type { Sample } from './core/tasks/sample.ts';

/** Runs samples on a model. A sample that gets no reply is a trial with an error, which no score counts. */
export async function run(options: RunOptions): Promise<RunResult> {
  // So that a program which only generates or scores never loads an engine.
  return (await import('./library/run.ts')).run(options);
}
