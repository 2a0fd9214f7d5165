import { z } from 'zod';
import { OUTCOMES } from '../../core/scoring/verdict.ts';

export const TALK_VERSION = 1;
export const MOST_TALK_ITEMS = 100;

const itemSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('scene'),
    /** The query of the scene's link. */
    query: z.string(),
    /** How each model did at the last rehearsal. */
    seen: z.array(z.object({ model: z.string(), outcome: z.enum(OUTCOMES) })),
  }),
  z.object({ kind: z.literal('story'), story: z.string() }),
]);

/** A talk, as it is stored and as it is exported. It holds replies and no model, so it cannot start a download. */
export const talkSchema = z.object({
  format: z.literal('longtrack-talk'),
  version: z.literal(TALK_VERSION),
  id: z.string().min(1),
  title: z.string(),
  items: z.array(itemSchema).max(MOST_TALK_ITEMS),
  /** The rehearsal, a recording for each model. A recording has its own version, and is checked when it is read. */
  recordings: z.array(z.unknown()).max(2),
});

export type Talk = z.infer<typeof talkSchema>;
export type TalkItem = z.infer<typeof itemSchema>;
