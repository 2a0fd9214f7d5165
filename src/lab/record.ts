import { z } from 'zod';

export const PROBLEMS = ['first-value', 'last-value', 'parity', 'counter', 'swaps'] as const;
export const ARCHITECTURES = [
  'transformer',
  'transformer-nope',
  'deltanet-positive',
  'deltanet',
  'hybrid-positive',
  'hybrid',
] as const;
export const WIDTHS = [16, 32, 64] as const;
export const TRAIN_LENGTHS = [16, 32, 64, 128, 256] as const;
export const UPDATES = { min: 10, max: 100_000 } as const;
export const LONGEST_TEST = 64_000;
/** Significant bits of a number in the state. The most is a 32-bit float's, and rounds nothing. */
export const BITS = { min: 2, max: 24 } as const;

/** Raise it with any change to a problem, a model or the way it is trained: stored weights depend on them. */
export const TRAINING_VERSION = 1;

/** All that decides the weights. */
export const recipeSchema = z.object({
  problem: z.enum(PROBLEMS),
  arch: z.enum(ARCHITECTURES),
  width: z.literal(WIDTHS),
  trainLength: z.literal(TRAIN_LENGTHS),
  updates: z.int().min(UPDATES.min).max(UPDATES.max),
  seed: z.int().nonnegative(),
});

/** The share of right answers in the last eighth of `sequences` sequences of `length` steps. */
const scoreSchema = z.object({
  length: z.int().positive().max(LONGEST_TEST),
  accuracy: z.number().min(0).max(1),
  sequences: z.int().positive(),
});

/** What one move does to one head's state, along its key and across it. Layers and heads count from 1. */
const eigenvalueSchema = z.object({
  layer: z.int().positive(),
  head: z.int().positive(),
  move: z.string(),
  along: z.number().min(-1).max(1),
  across: z.number().min(0).max(1),
});

export const trainingSchema = z.object({
  version: z.literal(TRAINING_VERSION),
  id: z.string().min(1),
  createdAt: z.iso.datetime(),
  recipe: recipeSchema,
  /** What worked out the gradients. Tests always run on WASM. */
  backend: z.enum(['wasm', 'webgpu']),
  /** Of training alone, without tests and pauses. */
  seconds: z.number().nonnegative(),
  /** Each is the mean since the one before. */
  losses: z.array(z.object({ update: z.int().positive(), loss: z.number().nonnegative() })),
  scores: z.array(scoreSchema).min(1),
  /** The same tests with the recurrent state rounded after every step. */
  rounded: z.array(z.object({ bits: z.int().min(BITS.min).max(BITS.max), scores: z.array(scoreSchema) })),
  eigenvalues: z.array(eigenvalueSchema),
  /** In the order of `layoutOf`. */
  weights: z.array(z.number()),
});

export type ProblemId = (typeof PROBLEMS)[number];
export type ArchitectureId = (typeof ARCHITECTURES)[number];
export type Recipe = z.infer<typeof recipeSchema>;
export type Score = z.infer<typeof scoreSchema>;
export type Eigenvalue = z.infer<typeof eigenvalueSchema>;
export type Training = z.infer<typeof trainingSchema>;

export const DEFAULT_BUDGET = { width: 32, trainLength: 64, updates: 2000 } as const;

/** Training a recipe again replaces its result, so that no seed counts twice. */
export const recipeId = ({ problem, arch, width, trainLength, updates, seed }: Recipe): string =>
  [problem, arch, width, trainLength, updates, seed].join(':');
