import { z } from 'zod';
import { cellSchema } from '../../core/records/run.ts';
import type { Cell } from '../../core/tasks/sample-id.ts';
import type { Mode } from '../../core/tasks/task.ts';
import { type Model, modelSchema } from '../../engines/model.ts';
import { KV_CACHES } from '../../engines/sampling.ts';
import type { TypedSetup } from '../../session/typed-setup.ts';
import { keptOnReload } from '../state/kept-on-reload.ts';

export const MODE_CHOICES = {
  direct: ['direct'],
  likelihood: ['likelihood'],
  reasoning: ['reasoning'],
  thinking: ['direct', 'reasoning'],
} satisfies Record<string, Mode[]>;

export const DATASET = 'dataset';

/** What the Run page's form holds. An empty number box is null. It is kept between pages and runs. */
class Draft {
  /** Models that run after the chosen one, on the same samples. */
  queued: Model[] = $state.raw([]);
  suite = $state('quick');
  /** The id of the stored dataset, when the suite is `DATASET`. */
  dataset = $state('');
  ownCells: Cell[] = $state.raw([]);
  modes: keyof typeof MODE_CHOICES = $state('direct');
  /** Empty leaves it to each model. */
  budget = $state('');
  /** The system prompt and the sampling are for every model. The rest is for the chosen one. */
  setup: TypedSetup = $state({});
  count: number | null = $state(null);
  minutes: number | null = $state(null);
  seed: number | null = $state(null);
}

const [text, box] = [z.string(), z.number().nullable()];

export const draft = keptOnReload(
  'run',
  new Draft(),
  z.object({
    queued: z.array(modelSchema),
    suite: text,
    dataset: text,
    ownCells: z.array(cellSchema),
    modes: z.enum(Object.keys(MODE_CHOICES) as Draft['modes'][]),
    budget: text,
    // The extra request fields are left out, since they may hold a key.
    setup: z
      .object({
        label: text,
        system: text,
        kvCache: z.enum(KV_CACHES),
        quantization: text,
        temperature: box,
        topP: box,
        topK: box,
        presencePenalty: box,
      })
      .partial(),
    count: box,
    minutes: box,
    seed: box,
  }),
);
