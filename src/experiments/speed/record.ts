import { z } from 'zod';
import { trialSchema } from '../../core/records/trial.ts';
import { deviceSchema } from '../../engines/device/device.ts';
import { modelSchema } from '../../engines/model.ts';

/** Raise it with any change to what is timed or how, the pinned build included. Scores compare only within one. */
export const PROTOCOL = 1;

/** The one build and engine whose score is the headline. The file is known by its content, whatever its address. */
export const HEADLINE = {
  model: 'qwen2.5-0.5b-q8_0',
  build: 'sha256:ca59ca7f13d0e15a8cfa77bd17e65d24f6844b554a7b6c12e07a5f89ff76844e',
  engine: 'wllama 3.13.0',
} as const;

export const speedSettingsSchema = z.object({
  /** Prompt lengths in the model's own tokens, ascending. */
  depths: z.array(z.int().positive()).min(1).max(16),
  repeats: z.int().min(1).max(100),
  replyTokens: z.int().min(2).max(4096),
  /** Whether the fixed samples are asked. */
  answers: z.boolean(),
  /** 0 for no sustained test. */
  sustainedSeconds: z.int().min(0).max(86_400),
  climb: z.boolean(),
  /** `gguf` only: stay on the CPU though there is a GPU. */
  cpuOnly: z.boolean(),
  /** `gguf` only. Null leaves it to the engine. */
  threads: z.int().min(1).max(256).nullable(),
});

export type SpeedSettings = z.infer<typeof speedSettingsSchema>;

export const DEFAULT_SPEED_SETTINGS: SpeedSettings = {
  depths: [512, 2048, 4096],
  repeats: 5,
  replyTokens: 32,
  answers: true,
  sustainedSeconds: 0,
  climb: false,
  cpuOnly: false,
  threads: null,
};

export const SUSTAINED_SECONDS = 600;

const milliseconds = z.number().nonnegative().max(1e12);

/** One prompt and its reply, timed. */
const passSchema = z.object({
  stage: z.enum(['warm-up', 'repeat', 'sustained', 'climb']),
  /** Counts from 0 within the stage. A repeat has a pass at each depth. */
  round: z.int().nonnegative(),
  /** The prompt's length as it was asked for. */
  depth: z.int().positive(),
  /** Since the model was first loaded. */
  startMs: milliseconds,
  /** By the engine's own counters. */
  usage: trialSchema.shape.usage.unwrap(),
  /** By the caller's clock. Null when the engine reported no token before its last. */
  firstTokenMs: milliseconds.nullable(),
  wallMs: milliseconds,
  /** The tab was hidden for some of the pass. */
  hidden: z.boolean(),
  /** Null when the browser does not say. */
  charging: z.boolean().nullable(),
});

const climbEndSchema = z.object({
  /**
   * `window` is the model's own limit, `hidden` a collapse that a hidden tab could explain, and `interrupted` a tab
   * or process that ended without warning.
   */
  reason: z.enum(['window', 'memory', 'collapse', 'hidden', 'error', 'stopped', 'interrupted']),
  /** The depth that was being tried. Null when there was none left to try. */
  depth: z.int().positive().nullable(),
  message: z.string().optional(),
});

/** One measurement of one model on one machine. It holds raw timings only: `summarizeSpeed` derives the rest. */
export const speedSchema = z.object({
  id: z.string().min(1),
  createdAt: z.iso.datetime(),
  release: z.string(),
  protocol: z.int().positive(),
  model: modelSchema,
  settings: speedSettingsSchema,
  /** As the user gave them. Either may be empty. */
  machine: z.object({ name: z.string(), powerMode: z.string() }),
  device: deviceSchema,
  engine: trialSchema.shape.engine.unwrap(),
  /** A measurement under way is saved as `interrupted`, which is what it will be if its tab is killed. */
  status: z.enum(['done', 'stopped', 'failed', 'interrupted']),
  /** Why it failed. */
  error: z.string().optional(),
  passes: z.array(passSchema),
  /** The fixed samples. `reply` is null where the engine gave none, and `answer` where the reply holds none. */
  answers: z.array(z.object({ id: z.string(), reply: z.string().nullable(), answer: z.string().nullable() })),
  /** Null until a climb starts. */
  climbEnd: climbEndSchema.nullable(),
});

export type Pass = z.infer<typeof passSchema>;
export type ClimbEnd = z.infer<typeof climbEndSchema>;

export interface SpeedRecord extends z.infer<typeof speedSchema> {
  /** Set by this browser's store on a result that came from a file. No file holds it. */
  imported?: true;
}
