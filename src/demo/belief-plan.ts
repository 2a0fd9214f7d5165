import { InputError } from '../core/input-error.ts';
import { estimateTokens } from '../core/tasks/length.ts';
import type { Problem } from '../core/tasks/task.ts';
import type { LikelihoodRequest } from '../engines/engine.ts';
import { MINUTE_OF_TOKENS } from '../experiments/suite/pace.ts';
import { requestFor } from '../experiments/suite/requests.ts';
import { framesOf } from './frames.ts';
import type { Script } from './script/line.ts';
import { play, problemOf } from './script/problem.ts';

export interface BeliefPlan {
  /** The variable that is asked for each time. */
  asked: string;
  /** Its true value after each step, from the starting state on. Null while it does not exist. */
  truths: (number | null)[];
  questions: { step: number; request: LikelihoodRequest }[];
}

const followed = (script: Script): string => {
  const { telling, trace } = play(script);
  return telling.name(trace.asked[0] as number);
};

/** The place of the last line of each step. The last step keeps the padding after it, and so is the whole sample. */
function endsOf({ lines }: Script): number[] {
  const steps = [...lines.keys()].filter((at) => lines[at]?.role === 'step');
  const start = lines.findLastIndex(({ role }) => role === 'start');
  return [...[start, ...steps].slice(0, -1), lines.length - 1];
}

/** The sample as it would be if it ended with this step. */
export function problemAfter(script: Script, step: number): Problem {
  const lines = script.lines.slice(0, (endsOf(script)[step] as number) + 1);
  return problemOf({ ...script, lines, asked: followed(script) });
}

/** A question after every step, or after as many evenly spaced ones as a minute holds. */
export function planBelief(script: Script): BeliefPlan {
  if (script.telling.settings.values > 10) {
    throw new InputError(
      'Values above 9 share their first digit, so their probabilities cannot be told apart.',
    );
  }
  const asked = followed(script);
  const frames = framesOf(play(script));
  const born = frames.findLastIndex(({ places }) => !places.some((holder) => holder?.name === asked)) + 1;
  const truths = frames.map(({ places }, step) =>
    step < born ? null : (places.find((holder) => holder?.name === asked)?.value ?? null),
  );
  const steps = [...frames.keys()].filter(
    (step) => step >= born && (frames[step]?.places.filter(Boolean).length ?? 0) > 1,
  );

  let total = estimateTokens(`${script.head}\n${script.telling.format.lead(asked)}\n\n`);
  const upTo = script.lines.map(({ text }) => (total += estimateTokens(text) + 1));
  const costs = endsOf(script).map((end) => upTo[end] as number);
  const costOf = (some: number[]): number => some.reduce((sum, step) => sum + (costs[step] as number), 0);
  let chosen = steps;
  while (chosen.length > 2 && costOf(chosen) > MINUTE_OF_TOKENS) chosen = evenly(steps, chosen.length - 1);

  const questions = chosen.map((step) => ({
    step,
    request: requestFor(problemAfter(script, step), 'likelihood', 1) as LikelihoodRequest,
  }));
  return { asked, truths, questions };
}

/** `count` of the items, with the first and the last among them. */
function evenly(items: readonly number[], count: number): number[] {
  const stride = (items.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, at) => items[Math.round(at * stride)] as number);
}
