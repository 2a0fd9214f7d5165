import { sharedLength } from '../../core/shared-length.ts';
import type { Complete } from './completer.ts';

/** In characters. `read` is 64 to 128 tokens of most text, and under `fewest` the slow way is still the quicker. */
const TAIL = { fewest: 80, read: 300 };
/** Attention is a small part of the work in a shorter prompt. */
const LONG = 4000;

/**
 * On the CPU, llama.cpp's attention is several times slower a token for a batch of under 64. So where only a short
 * question is new, the cache is first cut back, by asking for a shorter prompt, and a longer tail is read.
 * Only a transformer's cache can be cut for free.
 */
export function inWholeBatches(complete: Complete): Complete {
  let last = '';
  return async (request, options = {}) => {
    const { prompt, reuse } = request;
    const fresh = prompt.length - sharedLength(last, prompt);
    last = prompt;
    const cutAt = prompt.lastIndexOf(' ', prompt.length - TAIL.read);
    if (reuse === false || cutAt < LONG || fresh < TAIL.fewest || fresh >= TAIL.read) {
      return complete(request, options);
    }
    const cut = await complete(
      { prompt: prompt.slice(0, cutAt), maxTokens: 1, reuse },
      { signal: options.signal },
    );
    const whole = await complete(request, options);
    const cachedTokens = Math.min(cut.usage.cachedTokens, whole.usage.cachedTokens);
    const prefillMs = cut.usage.prefillMs + whole.usage.prefillMs;
    return { ...whole, usage: { ...whole.usage, cachedTokens, prefillMs } };
  };
}
