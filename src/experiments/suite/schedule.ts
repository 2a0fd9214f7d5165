import { plannedTrials, type RunRecord } from '../../core/records/run.ts';
import { type Trial, trialKey } from '../../core/records/trial.ts';
import { questionCount } from '../../core/tasks/questions.ts';
import { formatId } from '../../core/tasks/sample-id.ts';
import type { Mode } from '../../core/tasks/task.ts';
import { lengthLimit } from '../../engines/model.ts';

export interface Step {
  id: string;
  mode: Mode;
  /** The cell's place in the suite. */
  cell: number;
  index: number;
}

/** The `too_long` trials that a server would take if its window were raised. No window is past the trained length. */
export function pastServerWindow({ run: { model }, trials }: RunRecord): Trial[] {
  if (model.engine !== 'endpoint') return [];
  return trials.filter(
    ({ outcome, engine }) => outcome === 'too_long' && engine && (engine.window ?? 0) < lengthLimit(model),
  );
}

/** Whether resuming the run could add to it. */
export function canResume(record: RunRecord): boolean {
  if (record.run.search) return true;
  const settled = record.trials.filter(({ outcome }) => outcome !== 'error').length;
  return settled - pastServerWindow(record).length < plannedTrials(record.run);
}

/**
 * What is left to do, in rounds of one sample a cell, so that a run stopped early is still balanced.
 * The questions on one context all come in the round of the first, a mode at a time, so that an engine finds
 * the context in its cache.
 * Earlier errors come last: a sample that always fails must not keep the others waiting. So do the trials of `again`.
 */
export function remainingSteps({ run, trials }: RunRecord, again: readonly Trial[] = []): Step[] {
  const outcomes = new Map(trials.map((trial) => [trialKey(trial), trial.outcome]));
  for (const trial of again) outcomes.set(trialKey(trial), 'error');
  const fresh: Step[] = [];
  const retries: Step[] = [];
  for (let round = 0; round < run.suite.count; round++) {
    for (const [place, cell] of run.suite.cells.entries()) {
      const questions = questionCount(cell);
      if (round % questions > 0) continue;
      const end = Math.min(round + questions, run.suite.count);
      for (const mode of run.modes) {
        for (let index = round; index < end; index++) {
          const id = formatId({ cell, seed: run.seed, index });
          const outcome = outcomes.get(trialKey({ id, mode }));
          if (outcome === undefined) fresh.push({ id, mode, cell: place, index });
          else if (outcome === 'error') retries.push({ id, mode, cell: place, index });
        }
      }
    }
  }
  return fresh.concat(retries);
}
