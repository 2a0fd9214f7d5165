import type { Verdict } from '../core/scoring/verdict.ts';
import { type Asker, replyOf } from './ask.ts';
import type { BeliefPlan } from './belief-plan.ts';
import type { Scene } from './scene.ts';

/** What the model believes after one step. */
export interface Belief {
  step: number;
  /** By value: its share of the probability that the model gives to all the values. */
  shares: number[];
  /** The probability that it gives to all the values together, and not to some other word. */
  mass: number;
  verdict: Verdict;
}

/** Asks each question of the plan in turn. An engine's failure ends it, thrown, and never becomes a belief. */
export async function* beliefs(
  scene: Scene,
  { questions }: BeliefPlan,
  { responder, service, signal }: Asker,
): AsyncGenerator<Belief> {
  for (const { step, request } of questions) {
    const answer = await responder.ask(request, { signal });
    if ('error' in answer) throw answer.error;
    const reply = replyOf(answer.result, 'likelihood');
    const chances = request.candidates.map((value) => Math.exp(reply.logprobs?.[value] ?? -Infinity));
    const mass = chances.reduce((sum, chance) => sum + chance, 0);
    const shares = chances.map((chance) => (mass > 0 ? chance / mass : 0));
    yield { step, shares, mass, verdict: await service.gradeAfter(scene, step, reply) };
  }
}

/**
 * One sentence on a chart, and the first step at which the model's likeliest value was not the truth. The chart asks
 * in plain text and the reply in a chat, so beside the reply's verdict it blames a step only where the two agree.
 */
export function driftOf(all: readonly Belief[], ofReply?: Verdict): { step?: number; sentence: string } {
  // With no likeliest value, as when a server lists none of them, nothing was measured at that step.
  const known = all.filter(({ verdict }) => verdict.outcome !== 'no_answer');
  const at = known.findIndex(({ verdict }) => verdict.outcome !== 'correct');
  const [before, first, last] = [known[at - 1], known[at], known.at(-1)];
  if (
    ofReply &&
    last &&
    last === all.at(-1) &&
    (last.verdict.outcome === 'correct') !== (ofReply.outcome === 'correct')
  ) {
    const how = last.verdict.outcome === 'correct' ? 'right' : 'wrong';
    return { sentence: `Asked in plain text it ends ${how}, unlike its reply.` };
  }
  if (ofReply?.diagnosis && first?.step === 0) {
    return { sentence: 'Plain text is a poor guide here: it gives another value at the start.' };
  }
  if (!first) {
    if (known.length === all.length) return { sentence: 'It is right each time it is asked.' };
    return {
      sentence: known.length > 0 ? 'It is right each time it favours a value.' : 'It favours no value.',
    };
  }
  const { step } = first;
  if (!before) {
    if (first !== all[0]) return { step, sentence: `It is off by step ${step}.` };
    return { step, sentence: step === 0 ? 'It is off before any step.' : 'It is off from the start.' };
  }
  const when = step === before.step + 1 ? `at step ${step}` : `between steps ${before.step} and ${step}`;
  return { step, sentence: `It first loses track ${when}.` };
}
