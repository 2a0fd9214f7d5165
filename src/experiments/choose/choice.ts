import { z } from 'zod';
import { cellSchema } from '../../core/records/run.ts';
import { MODES } from '../../core/tasks/task.ts';

export const SETUP_COUNT = { fewest: 2, most: 12 };
export const DEFAULT_MAX_LOSS = 5;
export const DEFAULT_MINUTES = 30;

const faultSchema = z.object({ kind: z.enum(['does_not_fit', 'hangs', 'failed']), message: z.string() });

const memorySchema = z.object({
  bytes: z.number().positive(),
  /** What the engine says that it allocated; a sum from the model's size; or a server's size of the weights alone. */
  source: z.enum(['engine', 'estimate', 'weights']),
});

/** What was asked, and the little that cannot be read from the runs. */
export const choiceSchema = z.object({
  /** The first is the reference. */
  labels: z.array(z.string()),
  /** The labels of those whose server is started for each turn, with an empty cache. */
  started: z.array(z.string()).optional(),
  cells: z.array(cellSchema),
  /** The settings that the user gave. They are left as they are. */
  fixed: z.array(z.string()),
  mode: z.enum(MODES),
  budget: z.int().positive(),
  seed: z.int().nonnegative(),
  /** The most accuracy that a set-up may lose and be as good, as a share. */
  maxLoss: z.number(),
  /** The most samples a cell. */
  count: z.int().positive().nullable(),
  /** The cells as the pilot left them, and what it has to say of them. */
  plan: z.object({ cells: z.array(cellSchema), notes: z.array(z.string()) }).optional(),
  /** These two go by the set-up's place. */
  faults: z.array(faultSchema.nullable()),
  memory: z.array(memorySchema.nullable()),
});

export type Choice = z.infer<typeof choiceSchema>;
export type Plan = NonNullable<Choice['plan']>;
export type Fault = z.infer<typeof faultSchema>;
export type Memory = z.infer<typeof memorySchema>;

/** Each set-up has a run that decides, and may have a small one in `likelihood` mode. The reference has a pilot too. */
export interface RunKey {
  place: number;
  kind: 'main' | 'likelihood' | 'pilot';
}

export const RUN_KINDS: readonly RunKey['kind'][] = ['main', 'likelihood', 'pilot'];

export const DOING: Record<RunKey['kind'], string> = {
  pilot: 'finding the difficulty',
  main: 'answering',
  likelihood: 'giving log-probabilities',
};
