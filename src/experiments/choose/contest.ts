import { z } from 'zod';
import { runSchema } from '../../core/records/run.ts';

const nullableNumber = z.number().nullable();
const verdictSchema = z.enum(['a', 'b', 'tied', 'undecided']);

/** Kept as it was decided: adding to the runs afterwards must not change it. Null if there was no pair. */
const decisionSchema = z
  .object({
    pairs: z.number(),
    onlyA: z.number(),
    onlyB: z.number(),
    difference: nullableNumber,
    low: nullableNumber,
    high: nullableNumber,
    p: z.number(),
    verdict: verdictSchema,
    least: nullableNumber.default(null),
    most: nullableNumber.default(null),
    missing: z.number().default(0),
    clusters: z.number().default(0),
    about: z.enum(['new_samples', 'these_documents', 'these_contexts']).default('new_samples'),
    cause: z.enum(['missing', 'few_clusters', 'few_pairs']).nullable().default(null),
    parts: z
      .array(
        z.object({
          by: z.enum(['length', 'capability', 'mode']),
          name: z.string(),
          comparison: z.object({ verdict: verdictSchema }),
        }),
      )
      .default([]),
    morePairs: nullableNumber,
    warnings: z.array(z.string()),
  })
  .nullable();

/** Two models that were set against each other, as version 1 kept them in localStorage. Null if there is none. */
export const contestSchema = z
  .object({
    contest: z.object({
      pilots: z.tuple([runSchema, runSchema]),
      /** The runs that give the verdict. */
      finalIds: z.tuple([z.string(), z.string()]),
    }),
    decision: decisionSchema.optional(),
    /** What a server did that left it without a verdict. */
    fault: z.string().optional(),
  })
  .nullable();
