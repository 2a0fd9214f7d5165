import type { EngineRequest, Generation, Likelihood } from '../engines/engine.ts';
import { EngineError } from '../engines/engine-error.ts';

export type Said = Pick<Generation, 'text'> | Pick<Likelihood, 'logprobs'>;

/** A request, and what the model said to it earlier. */
export interface EarlierReply {
  request: EngineRequest;
  said: Said;
}

/** How many of the requests that were made again got the same reply. */
export interface Recheck {
  same: number;
  asked: number;
}

export const MOST_EARLIER_REPLIES = 12;
/** Batching flips a reply here and there, where two tokens are nearly tied. */
const FEWEST_CHANGED = 3;
/** Thinking is compared by its start. */
const THINKING_TOKENS = 64;
/** In nats. Rounding moves a likely candidate by a few hundredths. */
const LOGPROB_GAP = 0.2;

/**
 * A server can be restarted with other weights or another cache, and say nothing of it. So earlier requests are made
 * again. One that gets another reply is made once more: a new model repeats its new reply, and a noisy one does not.
 * `ask` gives undefined for a request that failed.
 */
export async function checkSameModel(
  earlier: readonly EarlierReply[],
  ask: (request: EngineRequest) => Promise<Said | undefined>,
): Promise<Recheck> {
  const counts = { same: 0, changed: 0, noisy: 0 };
  for (const { request, said } of earlier) {
    const isThinking = 'think' in request && request.think;
    const again = isThinking
      ? { ...request, maxTokens: Math.min(request.maxTokens, THINKING_TOKENS) }
      : request;
    const first = await ask(again);
    if (!first) continue;
    if (isAlike(said, first, isThinking)) counts.same++;
    else {
      // A prompt from the cache is rounded otherwise than a new one, and in the same way each time.
      const second = await ask('think' in again ? { ...again, skipsCache: true } : again);
      if (second) counts[isAlike(first, second, isThinking) ? 'changed' : 'noisy']++;
    }
  }
  const { same, changed, noisy } = counts;
  const asked = same + changed + noisy;
  if (changed < Math.min(FEWEST_CHANGED, asked) || changed <= 2 * noisy) return { same, asked };
  throw new EngineError(
    'bad_model',
    `The server's model has changed: asked again, it gives other replies to ${changed} of ${asked} finished samples. Restart the server as it was, or start a new run.`,
  );
}

function isAlike(before: Said, now: Said, isStartOnly: boolean): boolean {
  if ('text' in before && 'text' in now) {
    // A reply that is cut short may end inside a character or a tag.
    const start = now.text.replace(/\uFFFD+$/, '').trim();
    return isStartOnly ? before.text.trim().startsWith(start) : before.text.trim() === now.text.trim();
  }
  if (!('logprobs' in before && 'logprobs' in now)) return false;
  const [best] = Object.entries(before.logprobs).sort(([, a], [, b]) => b - a);
  return !best || Math.abs((now.logprobs[best[0]] ?? -Infinity) - best[1]) <= LOGPROB_GAP;
}
