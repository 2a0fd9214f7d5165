import { sumOf } from '../../core/lists.ts';
import type { Run } from '../../core/records/run.ts';
import { questionCount } from '../../core/tasks/questions.ts';
import type { Mode } from '../../core/tasks/task.ts';
import type { Model } from '../../engines/model.ts';
import { isPastWindow } from '../../session/window.ts';
import { type Pace, trialSeconds } from './pace.ts';
import type { SizedCell } from './sized-cell.ts';

/** So many samples of one length, in one mode. */
export interface Work {
  samples: number;
  /** What the engine has to read of each: only the question, where the context is in its cache. */
  tokens: number;
  /** What it finds in its cache before those. */
  cached?: number;
  mode: Mode;
}

type Planned = Pick<Run, 'model' | 'modes' | 'budget' | 'suite'>;

/** What the model has to read. Samples past its window are no work. */
export function workOf(cells: readonly SizedCell[], run: Planned): Work[] {
  return cells.flatMap((sized) => run.modes.flatMap((mode) => workFrom(0, sized, mode, run)));
}

/** What is left once `done` trials have ended. They end in the order of `remainingSteps`, so their number tells which. */
export function workLeft(cells: readonly SizedCell[], run: Planned, done: number): Work[] {
  const askedBefore = (round: number, { cell }: SizedCell): number =>
    Math.min(run.suite.count, Math.ceil(round / questionCount(cell)) * questionCount(cell));
  const trialsBefore = (round: number): number =>
    run.modes.length * sumOf(cells, (sized) => askedBefore(round, sized));

  let [round, past] = [0, run.suite.count];
  while (past - round > 1) {
    const middle = Math.floor((round + past) / 2);
    if (trialsBefore(middle) <= done) round = middle;
    else past = middle;
  }
  let inRound = done - trialsBefore(round);
  return cells.flatMap((sized) =>
    run.modes.flatMap((mode) => {
      const before = askedBefore(round, sized);
      const ended = Math.min(inRound, askedBefore(round + 1, sized) - before);
      inRound -= ended;
      return workFrom(before + ended, sized, mode, run);
    }),
  );
}

export function workSeconds(
  work: readonly Work[],
  { model, budget }: Pick<Run, 'model' | 'budget'>,
  pace: Pace,
): number {
  return sumOf(
    work,
    ({ samples, tokens, mode, cached }) => samples * trialSeconds(tokens, mode, budget, model, pace, cached),
  );
}

/** A recurrent layer cannot go back to where the last question began, and a server may or may not keep a cache. */
function hasPrefixCache({ engine, architecture }: Model): boolean {
  return engine !== 'endpoint' && architecture === 'transformer';
}

/** One cell's samples in one mode, from index `first` on. */
function workFrom(first: number, sized: SizedCell, mode: Mode, run: Planned): Work[] {
  const { cell, tokens, sampleTokens, questionTokens = tokens } = sized;
  const { count } = run.suite;
  if (sampleTokens) {
    return sampleTokens
      .slice(first, count)
      .filter((own) => !isPastWindow(own, mode, run))
      .map((own) => ({ samples: 1, tokens: own, mode }));
  }
  if (first >= count || isPastWindow(tokens, mode, run)) return [];
  const sharing = hasPrefixCache(run.model) ? questionCount(cell) : 1;
  const contexts = Math.ceil(count / sharing) - Math.ceil(first / sharing);
  return [
    { samples: contexts, tokens, mode },
    { samples: count - first - contexts, tokens: questionTokens, cached: tokens - questionTokens, mode },
  ].filter(({ samples }) => samples > 0);
}
