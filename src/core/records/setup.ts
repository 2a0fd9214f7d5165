import { z } from 'zod';
import { modelSchema } from '../../engines/model.ts';
import { KV_CACHES, type Sampling, samplingSchema } from '../../engines/sampling.ts';

/** What is under test: a model, and all that is set around it. */
export const setupSchema = z.object({
  model: modelSchema,
  /** The user's name for it. To give two runs one label is to say that they are of one set-up. */
  label: z.string().min(1).optional(),
  system: z.string().optional(),
  /** The user's own, for every reply. */
  sampling: samplingSchema.optional(),
  /** The model's default in `reasoning` mode, as it was when the run began. Absent means greedy. */
  thinkingSampling: samplingSchema.optional(),
  kvCache: z.enum(KV_CACHES).optional(),
  /** More fields for each of a server's chat requests. */
  extraBody: z.record(z.string(), z.unknown()).optional(),
  /** What the user says of a server that cannot be asked. */
  declared: z.object({ quantization: z.string().min(1) }).optional(),
});

export type Setup = z.infer<typeof setupSchema>;

/** Undefined means greedy. */
export function samplingOf(
  { sampling, thinkingSampling }: Omit<Setup, 'model'>,
  think: boolean,
): Sampling | undefined {
  const merged = { ...((think && thinkingSampling) || { temperature: 0 }), ...sampling };
  return merged.temperature === 0 ? undefined : merged;
}

export const nameOf = ({ label, model }: Setup): string => label ?? model.name;

export const quantizationOf = ({ declared, model }: Setup): string =>
  declared?.quantization ?? model.quantization;

/** JSON that does not depend on the order of an object's fields. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/**
 * Equal for two set-ups that were given alike. With nothing set it is the model's id. It does not show that the
 * weights were the same, which only trials can.
 */
export function setupKey({ model, label, system, sampling, kvCache, extraBody, declared }: Setup): string {
  const given = { system, sampling, kvCache: kvCache === 'f16' ? undefined : kvCache, extraBody, declared };
  const settings = sortedJson({ label, ...given });
  if (label !== undefined) return settings;
  return settings === '{}' ? model.id : `${model.id} ${settings}`;
}

/** Whether a build is a hash of the weights. Two fine-tunes of one model have the same size. */
export const identifiesWeights = (build: string): boolean => !build.startsWith('served:');

/** What a build says of its weights, whatever they were called. Two that differ are of different weights. */
export function weightsOf(build: string): string | undefined {
  return identifiesWeights(build) ? build : /:\d+:\d+$/.exec(build)?.[0];
}

/** Many chat templates take only one system message, so a dataset's own follows the set-up's in it. */
export function joinedSystem(ofSetup: string | undefined, ofSample: string | undefined): string | undefined {
  return ofSetup && ofSample ? `${ofSetup}\n\n${ofSample}` : (ofSetup ?? ofSample);
}
