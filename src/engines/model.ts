import { z } from 'zod';

const ENGINE_NAMES = ['webllm', 'gguf', 'endpoint'] as const;

const httpUrl = z.url({ protocol: /^https?$/ });

/** The commit that is fetched where the address says `main`. Files are stored under the address as it stands. */
const revision = z
  .string()
  .regex(/^[0-9a-f]{40}$/)
  .optional();

const modelSource = z.discriminatedUnion('kind', [
  /** An MLC weights folder, and the compiled library that runs it. */
  z.object({
    kind: z.literal('mlc'),
    weights: httpUrl,
    library: httpUrl,
    revision,
    libraryRevision: revision,
  }),
  /** A GGUF file, or the first part of a split one. */
  z.object({ kind: z.literal('url'), url: httpUrl, revision }),
  /** A GGUF from the user's disk, copied into the browser's storage and known by its content. */
  z.object({ kind: z.literal('file'), name: z.string(), sha256: z.string().regex(/^[0-9a-f]{64}$/) }),
  /** The base of an OpenAI-compatible API, and the name by which it knows the model. It never holds a key. */
  z.object({ kind: z.literal('endpoint'), url: httpUrl, model: z.string().min(1) }),
]);

/** One build of one model, for one engine. Another quantisation is another model. Only a server's may have unknowns. */
export const modelSchema = z.object({
  id: z.string().min(1),
  name: z.string().min(1),
  engine: z.enum(ENGINE_NAMES),
  source: modelSource,
  quantization: z.string(),
  parameters: z.number().nullable(),
  downloadBytes: z.number(),
  trainedLength: z.number().int().positive().nullable(),
  /** The window that a server gave the model when it was described, if it tells. */
  servedWindow: z.int().positive().optional(),
  architecture: z.enum(['transformer', 'hybrid', 'recurrent', 'unknown']),
  thinks: z.boolean().nullable(),
  /** What each token of the window adds to memory; 0 for a recurrent model. */
  cacheBytesPerToken: z.number(),
});

export type Model = z.infer<typeof modelSchema>;

/** The most tokens that the model can take. Where that is unknown, its server decides. */
export function lengthLimit({ trainedLength }: Pick<Model, 'trainedLength'>): number {
  return trainedLength ?? Infinity;
}

/** Where a file is fetched from. */
export function atRevision(url: string, revision: string | undefined): string {
  return revision ? url.replace('/main/', `/${revision}/`) : url;
}
