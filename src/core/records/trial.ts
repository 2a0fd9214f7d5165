import { z } from 'zod';
import { samplingSchema } from '../../engines/sampling.ts';
import { OUTCOMES } from '../scoring/verdict.ts';
import { ANSWER_KINDS, MODES } from '../tasks/task.ts';

const count = z.int().nonnegative();
const milliseconds = z.number().nonnegative();

/** Derived from the id and the reply. It is a cache, good while `scorer` is the current scorer's version. */
const gradeSchema = z.object({
  scorer: z.int(),
  outcome: z.enum(OUTCOMES),
  score: z.number().nullable(),
  answer: z.string().nullable(),
  diagnosis: z
    .object({
      kind: z.string(),
      detail: z.string(),
      step: count.optional(),
      span: z.tuple([count, count]).readonly().optional(),
    })
    .optional(),
  /** Beside a diagnosis: the share of random wrong answers that would get each kind. */
  luck: z.record(z.string(), z.number()).optional(),
  /** What analysis needs of the sample. Null when it was never generated, being far too long. */
  sample: z
    .object({
      kind: z.enum(ANSWER_KINDS),
      target: z.string(),
      chance: z.number(),
      sensitivity: count.optional(),
      depth: count.optional(),
      pair: z.string().optional(),
      context: z.string().optional(),
      prior: z.number().optional(),
      ideal: z.string().optional(),
    })
    .nullable(),
});

/** A judge's verdict on an answer that no rule settled, or the user's on any. `error` is a verdict that could not be had or read. */
const judgementSchema = z.object({
  by: z.enum(['judge', 'user']),
  at: z.iso.datetime(),
  verdict: z.enum(['correct', 'wrong', 'error']),
  /** For a judge: its name, its model's id, and its raw reply or the engine's error. */
  name: z.string().optional(),
  model: z.string().optional(),
  reply: z.string().optional(),
});

/** One model's reply to one sample in one mode. */
export const trialSchema = z.object({
  /** The sample's id. */
  id: z.string().min(1),
  mode: z.enum(MODES),
  endedAt: z.iso.datetime(),
  ...gradeSchema.shape,
  /** The raw reply, which continues `decoding.answerPrefix`. Null when the engine gave none. */
  reply: z.string().nullable(),
  finish: z.enum(['stop', 'length']).nullable(),
  /** In `likelihood` mode: the natural log of each candidate's probability. */
  logprobs: z.record(z.string(), z.number()).optional(),
  /** Oldest first. `outcome` and `score` follow them. */
  judgements: z.array(judgementSchema).optional(),
  /** Why there is no reply. */
  error: z.object({ kind: z.string(), message: z.string() }).optional(),
  decoding: z
    .object({
      ...samplingSchema.shape,
      /** Null when a server was sent none. */
      temperature: z.number().nullable(),
      seed: count.optional(),
      maxTokens: count,
      think: z.boolean(),
      answerPrefix: z.string().optional(),
      fields: z.record(z.string(), z.unknown()).optional(),
    })
    .nullable(),
  usage: z
    .object({
      promptTokens: count,
      cachedTokens: count,
      replyTokens: count,
      prefillMs: milliseconds,
      decodeMs: milliseconds,
    })
    .nullable(),
  /** Null when no engine was asked. A resumed run can change engine version, back end and device. */
  engine: z
    .object({
      version: z.string(),
      backend: z.string(),
      threads: count.nullable(),
      build: z.string(),
      window: count.nullable(),
      chatTemplate: z.boolean(),
      selfCheck: z.object({ difference: z.number(), tolerance: z.number(), barrier: z.boolean() }).nullable(),
      memoryBytes: count.optional(),
      loadMs: milliseconds,
      downloadMs: milliseconds.optional(),
      compileMs: milliseconds.optional(),
    })
    .nullable(),
  device: z.string(),
});

export type Grade = z.infer<typeof gradeSchema>;
export type Judgement = z.infer<typeof judgementSchema>;
export type Trial = z.infer<typeof trialSchema>;

/** A run holds at most one trial for each key. */
export function trialKey({ id, mode }: Pick<Trial, 'id' | 'mode'>): string {
  return `${id} ${mode}`;
}

/** A server's version ends with its address, which is no part of the release, and is not to be published. */
export const engineRelease = ({ version }: { version: string }): string => version.replace(/ at \S+$/, '');
