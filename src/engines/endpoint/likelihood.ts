import { quote } from '../../core/input-error.ts';
import type { Engine } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import type { Count, CutCheck } from './cut-prompt.ts';
import type { NextTokens } from './next-tokens.ts';

/** Text that could still become a candidate, and its probability after the prompt. */
interface Path {
  text: string;
  probability: number;
}

const MOST_STEPS = 12;

/**
 * A server's tokenizer is unknown, so candidates are matched by text. A token that only starts one is
 * followed up, since " a" is seldom the start of " attic", and a digit often comes after a space of its own.
 */
export function likelihoodOn(next: NextTokens, checkWhole: CutCheck): Engine['likelihood'] {
  return async ({ prompt, candidates }, options = {}) => {
    checkDistinct(candidates);
    const first = await next(prompt, options);
    const count: Count = async (opening, ending) =>
      (await next(opening + prompt + ending, options)).usage.promptTokens;
    await checkWhole(prompt, first.usage.promptTokens, count);

    const found = new Map<string, number>();
    const open: Path[] = [];
    function extend(path: Path, tokens: [string, number][]): void {
      for (const [token, logprob] of tokens) {
        const text = path.text + token;
        const probability = path.probability * Math.exp(logprob);
        if (token === '' || probability === 0) continue;
        const whole = candidates.find((candidate) => ` ${candidate}` === text);
        if (whole !== undefined) found.set(whole, (found.get(whole) ?? 0) + probability);
        else if (candidates.some((candidate) => ` ${candidate}`.startsWith(text)))
          open.push({ text, probability });
      }
    }

    extend({ text: '', probability: 1 }, first.tokens);
    // Nothing likely leads to a candidate, so they are ranked as if the space had been written.
    if (found.size === 0 && open.length === 0) open.push({ text: ' ', probability: 1 });
    for (let step = 0; step < MOST_STEPS; step++) {
      const [best = 0, second = 0] = [...found.values()].sort((a, b) => b - a);
      const undecided = open.reduce((sum, { probability }) => sum + probability, 0);
      const path = open.sort((a, b) => a.probability - b.probability).pop();
      if (!path || second + undecided < best) break;
      extend(path, (await next(prompt + path.text, options)).tokens);
    }
    const logprobs = [...found].map(
      ([candidate, probability]) => [candidate, Math.log(probability)] as const,
    );
    return { logprobs: Object.fromEntries(logprobs), usage: first.usage };
  };
}

/** In order, a text comes right before those that start with it. */
function checkDistinct(candidates: readonly string[]): void {
  candidates.toSorted().forEach((candidate, at, sorted) => {
    const longer = sorted[at + 1];
    if (!longer?.startsWith(candidate)) return;
    const cause = `${quote(longer)} starts with ${quote(candidate)}, so a server's logprobs cannot tell them apart.`;
    throw new EngineError('indistinct', `${cause} Use fewer values, or another mode.`);
  });
}
