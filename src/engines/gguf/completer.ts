import pLimit from 'p-limit';
import { messageOf } from '../../core/input-error.ts';
import type { CallOptions, GenerateRequest, Generation, Usage } from '../engine.ts';
import { EngineError, throwIfStopped } from '../engine-error.ts';
import type { Chunk, Server } from './server.ts';

export interface CompletionRequest {
  /** Fed as it is, after a BOS token if the model wants one. */
  prompt: string;
  maxTokens: number;
  /** Whether the cached prompt may be built on. Default: when the two are mostly the same. */
  reuse?: boolean;
  /** The length to keep of a reply that needs no more. */
  endOf?: (text: string) => number | undefined;
  /** More fields for the server. */
  extra?: Record<string, unknown>;
}

export interface Completion extends Generation {
  chunks: { firstToken?: Chunk; last: Chunk };
  /** The reply is blank, or ends on one token over and over. */
  degenerate: boolean;
}

export type Complete = (request: CompletionRequest, options?: CallOptions) => Promise<Completion>;

/** What the cache holds after a call that failed. No prompt starts with it. */
const UNKNOWN = '\0';

/** Thrown to cancel a request whose reply is long enough. */
const ENOUGH = new Error('Enough.');

const GREEDY = {
  temperature: 0,
  top_k: 1,
  repeat_penalty: 1,
  presence_penalty: 0,
  frequency_penalty: 0,
  dry_multiplier: 0,
  xtc_probability: 0,
  mirostat: 0,
  // Any text. It passes over a token that would break UTF-8, which crashes wllama.
  grammar: 'root ::= .*',
};

/** What takes the place of `GREEDY`'s fields. llama.cpp's own order has the temperature last, and a min-p. */
export function samplingFields({ sampling, seed = 0 }: GenerateRequest): Record<string, unknown> {
  if (!sampling) return {};
  const { temperature = 1, topK = 0, topP = 1, presencePenalty = 0 } = sampling;
  const samplers = ['penalties', 'temperature', 'top_k', 'top_p'];
  return { samplers, temperature, top_k: topK, top_p: topP, presence_penalty: presencePenalty, seed };
}

/**
 * Before the server gives up over half of a cached prompt, it copies that prompt's state to the heap, and keeps
 * up to 8 GiB of such copies in a heap of 4. So a prompt that is not mostly the same starts from a wiped cache.
 */
export function sharesMost(cached: string, prompt: string): boolean {
  const needed = Math.ceil(Math.max(0.75 * cached.length, 0.25 * prompt.length));
  return cached.length >= needed && prompt.startsWith(cached.slice(0, needed));
}

function tooLong(promptTokens: number, maxTokens: number, window: number): EngineError {
  const cause = `${promptTokens} tokens of prompt and ${maxTokens} of reply do not fit a window of ${window}.`;
  return new EngineError(
    'too_long',
    `${cause} Choose a shorter length, or a model trained on longer inputs.`,
  );
}

/** Completions, one after another. A stopped one rejects at once, while its last batch still runs. */
export function completer(server: Server, window: number): Complete {
  let cached = '';
  const inTurn = pLimit(1);

  async function run(request: CompletionRequest, options: CallOptions): Promise<Completion> {
    const { prompt, maxTokens, reuse = sharesMost(cached, prompt), endOf, extra } = request;
    const { signal = new AbortController().signal, onProgress } = options;
    throwIfStopped(signal);
    if (cached && !reuse) await server.wipe();
    const pieces: string[] = [];
    let text = '';
    let firstToken: Chunk | undefined;
    let lastChunk: Chunk | undefined;
    let end: number | undefined;

    // Throwing from here cancels the request.
    function take(chunk: Chunk): void {
      throwIfStopped(signal);
      lastChunk = chunk;
      const { prompt_progress: prefill, choices, usage } = chunk;
      if (prefill) {
        if (prefill.total + maxTokens > window) throw tooLong(prefill.total, maxTokens, window);
        return onProgress?.({ phase: 'prefill', done: prefill.processed, total: prefill.total });
      }
      const piece = choices[0]?.text ?? '';
      text += piece;
      if (usage) return;
      firstToken ??= chunk;
      end = endOf?.(text);
      if (end !== undefined) throw ENOUGH;
      onProgress?.({ phase: 'decode', done: pieces.push(piece), text });
    }

    const body = {
      prompt,
      max_tokens: maxTokens,
      cache_prompt: true,
      return_progress: true,
      timings_per_token: endOf !== undefined,
    };
    cached = UNKNOWN;
    try {
      await server.stream({ ...GREEDY, ...body, ...extra }, take, signal);
    } catch (thrown) {
      const counted = /\((\d+) tokens\) (exceeds|is larger than) the \w+ context/.exec(messageOf(thrown));
      if (thrown !== ENOUGH) throw counted ? tooLong(Number(counted[1]), maxTokens, window) : thrown;
    }
    cached = prompt + text;
    if (!lastChunk) throw brokeOff();
    const usage = usageOf(lastChunk);
    const finish = end !== undefined || lastChunk.choices[0]?.finish_reason === 'stop' ? 'stop' : 'length';
    if (finish === 'length' && (!lastChunk.usage || usage.replyTokens < maxTokens)) throw brokeOff();
    const degenerate = !text.trim() || (finish === 'length' && new Set(pieces.slice(-3)).size === 1);
    return { text: text.slice(0, end), finish, usage, degenerate, chunks: { firstToken, last: lastChunk } };
  }

  return (request, options = {}) => {
    const work = inTurn(() => run(request, options));
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(new EngineError('stopped', 'Stopped.'));
      options.signal?.addEventListener('abort', stop);
      work.then(resolve, reject).finally(() => options.signal?.removeEventListener('abort', stop));
    });
  };
}

function brokeOff(): EngineError {
  return new EngineError('failed', 'llama.cpp broke off before the end of the reply. Run the trial again.');
}

/** Only the last chunk of a reply that ran to its end has `usage`. */
function usageOf({ usage, timings }: Chunk): Usage {
  if (!timings) throw brokeOff();
  return {
    promptTokens: usage?.prompt_tokens ?? timings.cache_n + timings.prompt_n,
    cachedTokens: timings.cache_n,
    replyTokens: usage?.completion_tokens ?? timings.predicted_n,
    prefillMs: timings.prompt_ms,
    decodeMs: timings.predicted_ms,
  };
}
