import { z } from 'zod';
import { InputError } from '../core/input-error.ts';
import { trialSchema } from '../core/records/trial.ts';
import { randomFrom } from '../core/tasks/random.ts';
import type { CallOptions, Generation } from '../engines/engine.ts';
import type { EngineRequest } from '../engines/engine.ts';
import { EngineError, throwIfStopped } from '../engines/engine-error.ts';
import { possible } from '../experiments/suite/trials.ts';
import type { Responder } from './responder.ts';

const VERSION = 1;
const usage = trialSchema.shape.usage.unwrap();

const resultSchema = z.union([
  z.object({
    text: z.string(),
    finish: z.enum(['stop', 'length']),
    usage,
    sent: trialSchema.shape.decoding.unwrap().optional(),
  }),
  z.object({ logprobs: z.record(z.string(), z.number()), usage }),
]);

/** One model's raw replies. It holds no grade: those come from today's scorer when it is played. */
const recordingSchema = z.object({
  version: z.literal(VERSION),
  /** The model's name. */
  model: z.string().min(1),
  /** Null until the first reply. */
  engine: trialSchema.shape.engine
    .unwrap()
    .extend({ backend: z.enum(['webgpu', 'wasm', 'server']) })
    .nullable(),
  recordedAt: z.iso.datetime(),
  /** By `requestKey`. */
  results: z.record(z.string(), resultSchema),
});

export type Recording = z.infer<typeof recordingSchema>;

export function emptyRecording(model: string, date = new Date()): Recording {
  return { version: VERSION, model, engine: null, recordedAt: date.toISOString(), results: {} };
}

/** Throws an `InputError` for anything but a recording that this release can play. */
export function parseRecording(data: unknown): Recording {
  const { version = VERSION } = z.object({ version: z.number() }).safeParse(data).data ?? {};
  if (version > VERSION) {
    throw new InputError(
      `This recording is of version ${version}, and this release reads ${VERSION}. Update Longtrack.`,
    );
  }
  const parsed = recordingSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const place = parsed.error.issues[0]?.path.join('.') || 'its top';
  throw new InputError(`This recording is damaged at ${place}. Record it again.`);
}

/**
 * 96 bits of all that decides a reply. Recordings are stored by it, so it can never change.
 * The tasks' own hash serves, since a page on a hall's plain http has no Web Crypto.
 */
export function requestKey(request: EngineRequest): string {
  const deciding =
    'candidates' in request
      ? [request.prompt, request.candidates]
      : [request.prompt, request.answerPrefix ?? '', request.think, request.maxTokens];
  const random = randomFrom(JSON.stringify(deciding));
  const part = (): string => random.int(0, 0xffffff).toString(16).padStart(6, '0');
  return Array.from({ length: 4 }, part).join('');
}

export const hasRecorded = ({ results }: Recording, request: EngineRequest): boolean =>
  requestKey(request) in results;

/** Answers as `responder` does, and adds each reply to `recording`. An engine's failure is no reply, and is left out. */
export function recordInto(recording: Recording, responder: Responder): Responder {
  return {
    name: responder.name,
    recorded: responder.recorded,
    async ask(request, options) {
      const answer = await responder.ask(request, options);
      if ('error' in answer) return answer;
      const { result } = answer;
      recording.engine ??= answer.info;
      recording.results[requestKey(request)] =
        'logprobs' in result ? { ...result, logprobs: possible(result.logprobs) } : result;
      return answer;
    },
  };
}

/** What a replay throws for a request that it lacks. */
export class NotRecorded extends EngineError {
  constructor(model: string) {
    super('failed', `This was not recorded from ${model}. Load a model to ask it live.`);
  }
}

export interface ReplayOptions {
  /** The pause before each word of a reply. Default: 30. With 0 a reply comes at once. */
  wordMs?: number;
}

/** Answers from the recording alone, and streams each reply through `onProgress`. With none, it answers at once. */
export function replay(recording: Recording, { wordMs = 30 }: ReplayOptions = {}): Responder {
  async function stream({ text, usage }: Generation, { signal, onProgress }: CallOptions): Promise<void> {
    if (!onProgress) return;
    const words = wordMs > 0 ? (text.match(/\s*\S+\s*|\s+/g) ?? []) : [text];
    for (let count = 1; count <= words.length; count++) {
      // Not `sleep`, since a recording must play in a browser that has no `AbortSignal.any`.
      if (wordMs > 0) await new Promise((resolve) => setTimeout(resolve, wordMs));
      throwIfStopped(signal);
      const done = Math.ceil((usage.replyTokens * count) / words.length);
      onProgress({ phase: 'decode', done, text: words.slice(0, count).join('') });
    }
  }

  return {
    name: recording.model,
    recorded: true,
    async ask(request, options = {}) {
      throwIfStopped(options.signal);
      const result = recording.results[requestKey(request)];
      if (!result || !recording.engine) throw new NotRecorded(recording.model);
      if ('text' in result) await stream(result, options);
      return { info: recording.engine, result };
    },
  };
}
