import { quote } from '../../core/input-error.ts';
import type { CallOptions, Engine, Likelihood, Usage } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import { type Complete, sharesMost } from './completer.ts';
import { logprobsOf, tokenize } from './next-token.ts';

/** Stands for the end of the prompt: alone, a text would get a leading space from some tokenizers. */
const ANCHOR = 'x';

export interface Start {
  candidate: string;
  token: number;
  /** The space token that comes before `token`, if the tokenizer keeps it apart. */
  space: number | undefined;
}

function indistinct(cause: string): EngineError {
  return new EngineError('indistinct', `${cause} Use fewer values, or another mode.`);
}

/** Takes the tokens of the anchor and a space, and those of the anchor, a space and each candidate. */
function startsOf(candidates: readonly string[], [blank = [], ...texts]: number[][]): Start[] {
  const at = blank.length - 1;
  const starts = candidates.map((candidate, index) => {
    const tokens = texts[index] ?? [];
    const space = tokens[at] === blank[at] ? blank[at] : undefined;
    const token = tokens[space === undefined ? at : at + 1];
    if (token === undefined || blank.slice(0, at).some((id, place) => id !== tokens[place])) {
      throw indistinct(`This model's tokenizer gives ${quote(candidate)} no first token of its own.`);
    }
    return { candidate, token, space };
  });
  const owners = new Map<string, string>();
  for (const { candidate, token, space } of starts) {
    const other = owners.get(`${space} ${token}`);
    if (other !== undefined) {
      throw indistinct(`To this model, ${quote(other)} and ${quote(candidate)} start with the same token.`);
    }
    owners.set(`${space} ${token}`, candidate);
  }
  return starts;
}

export function likelihoodOn(complete: Complete): Engine['likelihood'] {
  const known = new Map<string, number[]>();
  let previous = '';

  return async ({ prompt, candidates }, options = {}): Promise<Likelihood> => {
    const texts = ['', ...candidates].map((candidate) => `${ANCHOR} ${candidate}`);
    if (texts.some((text) => !known.has(text))) {
      // On the last question's prompt, tokenizing leaves their shared context in the cache.
      const held = sharesMost(previous, prompt) ? previous : undefined;
      const tokens = await tokenize(complete, texts, options.signal, held);
      texts.forEach((text, index) => known.set(text, tokens[index] ?? []));
    }
    const starts = startsOf(
      candidates,
      texts.map((text) => known.get(text) ?? []),
    );
    const onProgress: CallOptions['onProgress'] = (step) =>
      step.phase === 'prefill' && options.onProgress?.(step);
    const after = (text: string, tokens: number[]): ReturnType<typeof logprobsOf> =>
      logprobsOf(complete, text, [...new Set(tokens)], { ...options, onProgress });

    const apart = starts.filter(({ space }) => space !== undefined);
    // When every candidate needs the space token, the space is simply the end of the prompt.
    const direct =
      apart.length < starts.length
        ? await after(
            prompt,
            starts.map(({ space, token }) => space ?? token),
          )
        : undefined;
    const spaced =
      apart.length > 0
        ? await after(
            `${prompt} `,
            apart.map(({ token }) => token),
          )
        : undefined;
    const first = direct ?? spaced;
    if (!first) throw indistinct('There are no candidates.');
    previous = prompt;
    const entries = starts.map(({ candidate, token, space }): [string, number] => [
      candidate,
      (direct?.logprobs.get(space ?? token) ?? 0) +
        (space === undefined ? 0 : (spaced?.logprobs.get(token) ?? 0)),
    ]);
    const usage: Usage = { ...first.usage, replyTokens: 0, decodeMs: 0 };
    return { logprobs: Object.fromEntries(entries.filter(([, logprob]) => Number.isFinite(logprob))), usage };
  };
}
