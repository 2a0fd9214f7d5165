import { InputError } from '../core/input-error.ts';
import { withJudgements } from '../core/records/judgement.ts';
import { plannedTrials, type Run, type RunRecord } from '../core/records/run.ts';
import { setupKey, sortedJson } from '../core/records/setup.ts';
import { trialKey } from '../core/records/trial.ts';
import { cellKey } from '../core/tasks/sample-id.ts';
import type { Store } from './store.ts';

export interface Imported {
  runId: string;
  /** How many trials are new, or have new judgements. */
  added: number;
}

/**
 * Adds a run from a file. If the run is here already, the file can only fill its gaps: a stored reply is
 * never replaced, so importing twice, or importing an older export, changes nothing.
 */
export async function importRun(store: Store, { run, trials }: RunRecord): Promise<Imported> {
  const stored = await store.runs.get(run.id);
  if (stored && design(stored.run) !== design(run)) {
    throw new InputError(
      'A different run is stored under the id in this file. Export and delete that run, then import this one.',
    );
  }
  const here = new Map(stored?.trials.map((trial) => [trialKey(trial), trial]));
  const added = trials.flatMap((trial) => {
    const known = here.get(trialKey(trial));
    const isAnswered = known?.outcome === 'too_long' && trial.reply !== null;
    if (!known || isAnswered || (known.outcome === 'error' && trial.outcome !== 'error')) return trial;
    const merged = known.reply === trial.reply ? withJudgements(known, trial.judgements ?? []) : known;
    return merged === known ? [] : merged;
  });
  await store.runs.save({ run: stored ? covering(stored.run, run) : run, trials: added });
  return { runId: run.id, added: added.length };
}

/** Each copy may have been extended in its own way since they parted, and the suite must hold the trials of both. */
function covering(stored: Run, imported: Run): Run {
  const larger = plannedTrials(stored) >= plannedTrials(imported) ? stored : imported;
  const suites = [larger.suite, stored.suite, imported.suite];
  const cells = new Map(suites.flatMap(({ cells }) => cells).map((cell) => [cellKey(cell), cell]));
  const count = Math.max(stored.suite.count, imported.suite.count);
  const label = stored.label ?? imported.label;
  return {
    ...larger,
    ...(label && { label }),
    suite: { ...larger.suite, cells: [...cells.values()], count },
  };
}

/** A label can be given later, so it does not count. */
function design(run: Run): string {
  const { createdAt, modes, budget, seed, thinkingSampling } = run;
  return sortedJson([
    createdAt,
    setupKey({ ...run, label: undefined }),
    thinkingSampling,
    modes,
    budget,
    seed,
  ]);
}
