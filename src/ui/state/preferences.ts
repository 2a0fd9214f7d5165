import { z } from 'zod';
import type { Mirrors } from '../../engines/catalogue/mirror.ts';
import type { Pace } from '../../experiments/suite/pace.ts';
import { Remembered } from './remembered.svelte.ts';

export const mirrors = new Remembered<Mirrors>(
  'mirrors',
  z.object({ models: z.string(), libraries: z.string() }),
  { models: '', libraries: '' },
);

export const chosenModelId = new Remembered('model', z.string(), '');

/** Null leaves it to the device. */
export const ggufOnGpu = new Remembered('ggufOnGpu', z.boolean().nullable(), null);

const byPhase = z.object({ prefill: z.number(), decode: z.number() });

/** What each model's last run or speed measurement on this machine found. */
export const paces = new Remembered<Record<string, Pace>>(
  'paces',
  z.record(
    z.string(),
    z.object({
      prefillMs: z.number(),
      decodeMs: z.number(),
      measured: z.boolean(),
      growth: byPhase.optional(),
    }),
  ),
  {},
);

/** For the GPU and the CPU: the times of the last speed measurement here, over those that were guessed for it. */
export const guessFactors = new Remembered(
  'guessFactors',
  z.object({ gpu: byPhase.optional(), cpu: byPhase.optional() }),
  {},
);

/** As the user gave them on the Hardware page. */
export const machine = new Remembered('machine', z.object({ name: z.string(), powerMode: z.string() }), {
  name: '',
  powerMode: '',
});
