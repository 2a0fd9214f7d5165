import type {
  CallOptions,
  FindEnd,
  GenerateRequest,
  Generation,
  Likelihood,
  LikelihoodRequest,
  TimeRequest,
  Usage,
} from '../engine.ts';
import { EngineError, throwIfStopped } from '../engine-error.ts';
import { PASSAGE } from '../filler.ts';
import type { PromptText } from '../prompt-text.ts';
import { throttled } from '../throttled.ts';
import { candidateTokens } from './candidates.ts';
import { logSoftmax } from './logits.ts';
import { feed, prefill, slicesOf } from './prefill.ts';
import type { Runtime } from './runtime.ts';
import { samplerFor } from './sampler.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Loaded {
  runtime: Runtime;
  vocabulary: Vocabulary;
  writePrompt(request: GenerateRequest): PromptText;
  window: number;
}

export async function generate(
  loaded: Loaded,
  request: GenerateRequest,
  findEnd: FindEnd,
  options: CallOptions,
): Promise<Generation> {
  const { runtime, vocabulary } = loaded;
  const { text, opening } = loaded.writePrompt(request);
  const prompt = vocabulary.format.template === null ? vocabulary.encodePlain(text) : vocabulary.encode(text);
  requireRoom(loaded.window, prompt.length, request.maxTokens);

  const started = performance.now();
  const read = await prefill(runtime, prompt, options);
  let { logits } = read;
  const prefilled = performance.now();

  const reply: number[] = [];
  const replyText = (): string => opening + vocabulary.decode(reply);
  // A character may take several tokens, and is not shown until it is whole.
  const report = throttled(() =>
    options.onProgress?.({ phase: 'decode', done: reply.length, text: replyText().replace(/\uFFFD+$/, '') }),
  );
  const pick = samplerFor(request);
  let end: number | undefined;
  const finish = await runtime.guard(async (): Promise<Generation['finish']> => {
    while (reply.length < request.maxTokens) {
      const token = pick(logits);
      reply.push(token);
      if (vocabulary.stopIds.has(token)) return 'stop';
      end = request.expects && findEnd(request, replyText());
      if (end !== undefined) return 'stop';
      report(reply.length);
      if (reply.length < request.maxTokens) logits = await feed(runtime, [token], options.signal);
    }
    return 'length';
  });
  const decodeMs = performance.now() - prefilled;

  const counts = { promptTokens: prompt.length, cachedTokens: read.cachedTokens, replyTokens: reply.length };
  return {
    text: replyText().slice(0, end),
    finish,
    usage: { ...counts, prefillMs: prefilled - started, decodeMs },
  };
}

export async function likelihood(
  { runtime, vocabulary, window }: Loaded,
  request: LikelihoodRequest,
  options: CallOptions,
): Promise<Likelihood> {
  const candidates = candidateTokens(vocabulary, request);
  const prompt = vocabulary.encodePlain(request.prompt);
  const space = candidates.find((candidate) => candidate.space !== undefined)?.space;
  // A space that every candidate has belongs to the prompt. One that only some have counts against them.
  const shared = space !== undefined && candidates.every((candidate) => candidate.space === space);
  if (shared) prompt.push(space);
  requireRoom(window, prompt.length, 1);

  const started = performance.now();
  const { logits, cachedTokens } = await prefill(runtime, prompt, options);
  const next = logSoftmax(logits);
  let afterSpace = next;
  if (space !== undefined && !shared) {
    const later = await runtime.guard(() => feed(runtime, [space], options.signal));
    afterSpace = logSoftmax(later).map((logprob) => logprob + (next[space] ?? NaN));
  }
  const logprobs = candidates.map(({ candidate, token, space }) => {
    const logprob = (space === undefined ? next : afterSpace)[token];
    if (logprob === undefined)
      throw new EngineError('bad_model', 'The tokenizer does not belong to the weights.');
    return [candidate, logprob];
  });

  const counts = { promptTokens: prompt.length, cachedTokens, replyTokens: 0 };
  return {
    logprobs: Object.fromEntries(logprobs),
    usage: { ...counts, prefillMs: performance.now() - started, decodeMs: 0 },
  };
}

/** The speed protocol times WebLLM's own public call, sampler included, after every slice and every token. */
export async function time(
  { runtime, vocabulary, window }: Loaded,
  { promptTokens, replyTokens }: TimeRequest,
  options: CallOptions,
): Promise<Usage> {
  requireRoom(window, promptTokens, replyTokens);
  const passage = vocabulary.encode(PASSAGE);
  const prompt = Array.from({ length: promptTokens }, (_, at) => passage[at % passage.length] ?? 0);
  const sample = (tokens: number[]): Promise<number> => {
    throwIfStopped(options.signal);
    return runtime.sample(tokens);
  };

  const started = performance.now();
  const reportRead = (): void =>
    options.onProgress?.({ phase: 'prefill', done: runtime.held.length, total: promptTokens });
  let token = 0;
  await runtime.guard(() => runtime.keep(0));
  reportRead();
  for (const slice of slicesOf(prompt)) {
    token = await runtime.guard(() => sample(slice));
    reportRead();
  }
  const prefilled = performance.now();
  const report = throttled((done) => options.onProgress?.({ phase: 'decode', done, text: '' }));
  await runtime.guard(async () => {
    for (let done = 1; done < replyTokens; done++) {
      report(done);
      token = await sample([token]);
    }
  });
  const times = { prefillMs: prefilled - started, decodeMs: performance.now() - prefilled };
  return { promptTokens, cachedTokens: 0, replyTokens, ...times };
}

function requireRoom(window: number, promptTokens: number, replyTokens: number): void {
  if (promptTokens + replyTokens <= window) return;
  throw new EngineError(
    'too_long',
    `The prompt has ${promptTokens} tokens and the reply may take ${replyTokens}, but the window holds ${window}.`,
  );
}
