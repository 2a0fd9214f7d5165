import type { CallOptions, Usage } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import type { Complete, CompletionRequest } from './completer.ts';

// wllama crashes when a result names a token that is not valid UTF-8 alone, and every vocabulary has such tokens.
// So nothing here asks for the top tokens: a bias lifts the wanted ones above all others, and only they are named.
const LIFT = 200;

const lifted = (tokens: readonly number[]): [number, number][] => tokens.map((token) => [token, LIFT]);

function notFinite(): EngineError {
  const remedy = 'Run it on the CPU or on the other engine, or choose another build.';
  return new EngineError('self_check', `This model's logits are not finite on this device. ${remedy}`);
}

/**
 * wllama has no tokenizer call. But the server tokenizes the texts of a logit bias, and can echo its settings.
 * The request needs some `prompt`, which takes the cache.
 */
export async function tokenize(
  complete: Complete,
  texts: string[],
  signal?: AbortSignal,
  prompt = 'x',
): Promise<number[][]> {
  const extra = {
    verbose: true,
    grammar: 'root ::= "x"',
    logit_bias: texts.map((text, index) => [text, -1 - index]),
  };
  const { chunks } = await complete({ prompt, maxTokens: 1, extra }, { signal });
  const echoed = chunks.last.__verbose?.generation_settings?.logit_bias ?? [];
  return texts.map((_, index) => echoed.filter(({ bias }) => bias === -1 - index).map(({ token }) => token));
}

/** How the next token would fall if only these distinct tokens could come. The shares add up to 1. */
export async function sharesOf(
  complete: Complete,
  request: Pick<CompletionRequest, 'prompt' | 'reuse'>,
  tokens: readonly number[],
  options?: CallOptions,
): Promise<{ shares: number[]; usage: Usage }> {
  const extra = {
    logit_bias: lifted(tokens),
    samplers: ['top_k'],
    top_k: tokens.length,
    temperature: 1,
    logprobs: tokens.length,
    post_sampling_probs: true,
  };
  const { chunks, usage } = await complete({ ...request, maxTokens: 1, extra }, options);
  const top = chunks.firstToken?.choices[0]?.logprobs?.content[0]?.top_probs ?? [];
  const shares = tokens.map((token) => top.find(({ id }) => id === token)?.prob ?? 0);
  if (!(Math.abs(shares.reduce((sum, share) => sum + share, 0) - 1) < 0.01)) throw notFinite();
  return { shares, usage };
}

/** The log-probabilities of these tokens after a prompt. One that underflows is minus infinity. */
export async function logprobsOf(
  complete: Complete,
  prompt: string,
  tokens: readonly number[],
  options: CallOptions,
): Promise<{ logprobs: Map<number, number>; usage: Usage }> {
  const { shares, usage } = await sharesOf(complete, { prompt }, tokens, options);
  // The likeliest one's own probability, read from the cached prompt, gives the scale for all.
  const largest = Math.max(...shares);
  const extra = { logit_bias: lifted(tokens.filter((_, index) => shares[index] === largest)), logprobs: 1 };
  const { chunks } = await complete({ prompt, maxTokens: 1, reuse: true, extra }, { signal: options.signal });
  const scale = chunks.firstToken?.choices[0]?.logprobs?.content[0]?.logprob;
  if (typeof scale !== 'number') throw notFinite();
  const logprobs = new Map(
    tokens.map((token, index) => [token, scale + Math.log((shares[index] ?? 0) / largest)]),
  );
  return { logprobs, usage };
}
