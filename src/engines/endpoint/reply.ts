import { z } from 'zod';
import { repeatsThinking, showsThinking } from '../../core/thinking-marks.ts';
import type { CallOptions, Generation } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import type { Reader } from './client.ts';
import { TransientError } from './faults.ts';
import { type Counts, countsSchema, usageOf } from './usage.ts';

export interface Reply extends Pick<Generation, 'text' | 'finish' | 'usage'> {
  /** Whether the model thought, in the open or out of sight. */
  thought: boolean;
  /** All of it came in the reasoning field. */
  onlyThought: boolean;
}

const words = z.string().nullish();
const part = z.object({ text: words, thinking: z.array(z.object({ text: words })).nullish() });
const message = z.object({
  content: z.union([words, z.array(part)]).optional(),
  reasoning_content: words,
  reasoning: words,
  refusal: words,
});
const chunkSchema = countsSchema.extend({
  choices: z
    .array(z.object({ delta: message.nullish(), message: message.nullish(), finish_reason: words }))
    .nullish(),
});

const STOPS = ['stop', 'eos', 'eos_token', 'end_turn', 'stop_sequence'];
const LENGTHS = ['length', 'max_tokens'];
const PROGRESS_EVERY_MS = 50;

/** Reads a chat completion, streamed or whole. Only one that the model itself ended, or its budget did, is a reply. */
export function replyReader(
  onProgress: CallOptions['onProgress'],
  endOf?: (text: string) => number | undefined,
  toOpenAi = (value: unknown): unknown => value,
): Reader<Reply> {
  const started = performance.now();
  const counts: Counts = {};
  let firstAt: number | undefined;
  let reportedAt = -Infinity;
  let pieces = 0;
  let thinking = '';
  let spoken = '';
  let reason = '';
  let end: number | undefined;

  const text = (): string =>
    thinking.trim() ? `<think>${thinking}${spoken && `</think>${spoken}`}` : spoken;

  function add({ content, reasoning_content, reasoning }: z.infer<typeof message>): void {
    const before = thinking.length + spoken.length;
    thinking += reasoning_content || reasoning || '';
    for (const one of Array.isArray(content) ? content : [{ text: content }]) {
      spoken += one.text ?? '';
      thinking += one.thinking?.map((thought) => thought.text).join('') ?? '';
    }
    if (thinking.length + spoken.length === before) return;
    const now = performance.now();
    firstAt ??= now;
    pieces++;
    if (now - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = now;
    onProgress?.({ phase: 'decode', done: pieces, text: text() });
  }

  return {
    take(value) {
      const chunk = chunkSchema.safeParse(toOpenAi(value)).data;
      if (!chunk) throw new EngineError('failed', 'The server sent something that is not a chat completion.');
      counts.usage = chunk.usage ?? counts.usage;
      counts.timings = chunk.timings ?? counts.timings;
      const [choice] = chunk.choices ?? [];
      const said = choice?.delta ?? choice?.message;
      if (said) add(said);
      reason ||= said?.refusal ? 'refusal' : (choice?.finish_reason?.toLowerCase() ?? '');
      // Most servers count only at the end, and without a count a cut prompt would pass unseen.
      if (endOf && !reason && usageOf(counts, 0, 0).promptTokens > 0) end = endOf(text());
    },

    hasEnough: () => end !== undefined,

    result() {
      const now = performance.now();
      const hidden = counts.usage?.completion_tokens_details?.reasoning_tokens ?? 0;
      // A reply that came in one piece does not show when its writing began.
      const decodeMs = pieces > 1 ? now - (firstAt ?? now) : 0;
      const finish = end === undefined ? finishOf(reason) : 'stop';
      if (finish === 'length' && repeatsThinking(thinking, spoken)) spoken = '';
      return {
        text: text().slice(0, end),
        finish,
        usage: usageOf(counts, (firstAt ?? now) - started, decodeMs),
        thought: hidden > 0 || showsThinking(text()),
        onlyThought: thinking.trim() !== '' && spoken.trim() === '',
      };
    },
  };
}

/** A model that writes only its end token has still written one. */
export function isVoid({ text, thought, usage }: Reply): boolean {
  return text === '' && !thought && usage.replyTokens === 0;
}

export const voidReply = (): TransientError =>
  new TransientError('The server sent a reply with no content and no tokens.');

function finishOf(reason: string): Reply['finish'] {
  if (STOPS.includes(reason)) return 'stop';
  if (LENGTHS.includes(reason)) return 'length';
  if (reason === '') throw new TransientError('The stream was cut short before the reply ended.');
  if (/model_length|context/.test(reason)) {
    throw new EngineError('too_long', "The reply ran into the end of the server's window.");
  }
  if (/filter|refusal|safety/.test(reason)) {
    throw new EngineError('failed', "The server's content filter blocked the reply.");
  }
  throw new TransientError(`The server broke off the reply (${reason.replace(/\W/g, '').slice(0, 30)}).`, {
    attempts: 2,
  });
}
