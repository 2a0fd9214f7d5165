import type { CallOptions } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import { type Chat, onlyWaits } from './chat.ts';
import { Rejection } from './faults.ts';
import type { Reply } from './reply.ts';
import type { Server } from './server.ts';

/** How a server continues a reply that has been started for it. */
export interface Prefill {
  /** Its reply starts with the prefix again. */
  repeats: boolean;
  /** See `ChatRequest`. */
  emptyThinking: boolean;
}

const QUESTION = 'What is 2 + 3? Answer with the number only.';
/** One token to any tokenizer. */
const OPENING = 'A';
const SYSTEM = 'Be brief.';
const SHORT = { prompt: QUESTION, think: false, maxTokens: 2 };

/**
 * A server that continues the opening counts just that much more. One that takes it for a finished turn
 * adds the tokens that close it and start another. Unknown servers' counts cannot be trusted so far.
 * Undefined if it does not continue. Throws if a system message is wanted, and the template leaves it out.
 */
export async function findPrefill(
  chat: Chat,
  { dialect, ollamaApi }: Server,
  withSystem: boolean,
  call: CallOptions,
): Promise<Prefill | undefined> {
  if (!dialect.showsTemplate) return undefined;
  const options = onlyWaits(call);
  const request = { ...SHORT, system: withSystem ? SYSTEM : undefined };
  const plain = (await chat(request, options)).usage.promptTokens;
  if (withSystem && plain > 0) {
    const longer = await chat({ ...request, system: `${SYSTEM} ${SYSTEM}` }, options);
    if (longer.usage.promptTokens === plain) {
      const cause = "The model's chat template on this server leaves out a system message";
      throw new EngineError('unsupported', `${cause}. Run it without one.`);
    }
  }
  // Before a prefix, Ollama writes Qwen3.5's empty thinking block only if thinking is on.
  for (const emptyThinking of ollamaApi ? [false, true] : [false]) {
    const started = await chat({ ...request, answerPrefix: OPENING, emptyThinking }, options).catch(
      (thrown: unknown) => (thrown instanceof Rejection ? undefined : Promise.reject(thrown)),
    );
    if (!started || started.thought) continue;
    const added = started.usage.promptTokens - plain;
    if (added === 1 || added === 2) return { repeats: started.text.startsWith(OPENING), emptyThinking };
  }
  return undefined;
}

/** A template may open the thinking for the model, and then only a reply that gets to its end shows it. */
export function wholeReply(chat: Chat, think: boolean, maxTokens: number, call: CallOptions): Promise<Reply> {
  return chat({ ...SHORT, think, maxTokens }, onlyWaits(call));
}

/** Shares one probe among all who ask, and makes it again if it failed. */
export function once<T>(probe: (call: CallOptions) => Promise<T>): (call: CallOptions) => Promise<T> {
  let result: Promise<T> | undefined;
  return (call) =>
    (result ??= probe(call).catch((thrown: unknown) => {
      result = undefined;
      throw thrown;
    }));
}
