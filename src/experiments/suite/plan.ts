import { InputError } from '../../core/input-error.ts';
import { sumOf } from '../../core/lists.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import { plannedTrials, type Suite } from '../../core/records/run.ts';
import { questionCount } from '../../core/tasks/questions.ts';
import type { Cell } from '../../core/tasks/sample-id.ts';
import type { Mode } from '../../core/tasks/task.ts';
import type { Model } from '../../engines/model.ts';
import { isPastWindow, windowFor } from '../../session/window.ts';
import type { Pace } from './pace.ts';
import type { SizedCell } from './sized-cell.ts';
import { workOf, workSeconds } from './work.ts';

export interface PlanRequest {
  model: Model;
  pace: Pace;
  suite: Omit<Suite, 'cells'>;
  cells: readonly SizedCell[];
  modes: Mode[];
  budget: number;
}

/** What a run would do, to be shown before it starts. */
export interface Plan {
  /** Without the refused cells. */
  suite: Suite;
  refused: { cell: Cell; reason: string }[];
  /** These stay in the suite, and are recorded as `too_long`. */
  pastWindow: Cell[];
  caveats: string[];
  trials: number;
  promptTokens: number;
  window: number;
  seconds: number;
}

const NO_LIKELIHOOD = 'Its answer is not one of a few candidates, so it has no likelihood mode.';

/** Below this many samples a cell, intervals are too wide to be worth more cells. */
const FEWEST_SAMPLES = 8;
const MOST_SAMPLES = 200;

export function planRun(request: PlanRequest): Plan {
  const { pace, modes } = request;
  const kept = request.cells.filter((sized) => !reasonAgainst(sized, modes));
  const count = Math.min(
    request.suite.count,
    ...kept.map(({ sampleTokens }) => sampleTokens?.length ?? Infinity),
  );
  const suite = { ...request.suite, count, cells: kept.map(({ cell }) => cell) };
  const trials = plannedTrials({ suite, modes });
  if (trials > MAXIMUMS.runTrials) {
    throw new InputError(`That makes ${trials} trials, past the limit of ${MAXIMUMS.runTrials} for one run.`);
  }
  const work = workOf(kept, { ...request, suite });
  return {
    suite,
    refused: request.cells.flatMap((sized) => {
      const reason = reasonAgainst(sized, modes);
      return reason ? [{ cell: sized.cell, reason }] : [];
    }),
    pastWindow: kept
      .filter(({ tokens }) => modes.some((mode) => isPastWindow(tokens, mode, request)))
      .map(({ cell }) => cell),
    caveats: [...new Set(kept.flatMap(({ caveat }) => caveat ?? []))],
    trials,
    promptTokens: sumOf(work, ({ samples, tokens }) => samples * tokens),
    window: windowFor(
      kept.flatMap(({ tokens, sampleTokens }) => sampleTokens?.slice(0, suite.count) ?? tokens),
      request,
    ),
    seconds: workSeconds(work, request, pace),
  };
}

/** As much of the suite as fits the time: the longest cells go until the rest can have enough samples. */
export function fitToTime(request: PlanRequest, seconds: number): Pick<PlanRequest, 'suite' | 'cells'> {
  const roundsOf = (cells: readonly SizedCell[]): number => {
    // The questions on one context are priced together, since they share its prefill.
    const count = Math.max(1, ...cells.map(({ cell }) => questionCount(cell)));
    const plan = planRun({ ...request, cells, suite: { ...request.suite, count } });
    return Math.floor(seconds / plan.seconds) * plan.suite.count;
  };
  let cells = request.cells.filter(
    ({ tokens, sampleTokens }) =>
      sampleTokens || !request.modes.some((mode) => isPastWindow(tokens, mode, request)),
  );
  while (roundsOf(cells) < FEWEST_SAMPLES) {
    const lengths = cells.flatMap((sized) => (reasonAgainst(sized, request.modes) ? [] : sized.tokens));
    const longest = Math.max(...lengths);
    if (longest === Math.min(...lengths)) break;
    cells = cells.filter(({ tokens }) => tokens < longest);
  }
  const count = Math.min(Math.max(roundsOf(cells), 1), MOST_SAMPLES);
  return { cells, suite: { ...request.suite, name: `${request.suite.name}-fitted`, count } };
}

export function reasonAgainst(
  { refusal, hasLikelihood }: SizedCell,
  modes: readonly Mode[],
): string | undefined {
  return refusal ?? (modes.includes('likelihood') && !hasLikelihood ? NO_LIKELIHOOD : undefined);
}
