import type { SelfCheck } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import { totalVariation } from '../self-check.ts';
import type { Complete } from './completer.ts';
import { sharesOf, tokenize } from './next-token.ts';

/** In total variation. Sound models differ by under 0.001, and SmolLM2 135M with a lost cache by 0.97. */
const TOLERANCE = 0.2;

/** What comes next depends on the first slice, so a lost or garbled cache shows. */
const FIRST_SLICE = 'The old lighthouse keeper had one pet, a grey parrot. The storm came.';
const WHOLE = `${FIRST_SLICE} He shut the door and fed his pet, the grey`;
const ENDINGS = ' parrot bird cat dog horse mouse wolf owl seal one old and sky man fish goose';

/** Logits that are NaN make a reply that only looks like a model's failure. This tells the two apart. */
export async function checkFinite(
  complete: Complete,
  prompt: string,
  tokens: number[],
  signal?: AbortSignal,
): Promise<void> {
  await sharesOf(complete, { prompt }, tokens, { signal });
}

/** Feeds the same text whole and on top of a cached slice. It compares the two, and judges neither. */
export async function selfCheck(complete: Complete, signal?: AbortSignal): Promise<SelfCheck> {
  const tokens = [...new Set((await tokenize(complete, [ENDINGS], signal)).flat())];
  const feed = async (prompt: string, reuse: boolean): Promise<number[]> =>
    (await sharesOf(complete, { prompt, reuse }, tokens, { signal })).shares;
  const whole = await feed(WHOLE, false);
  await feed(FIRST_SLICE, false);
  const sliced = await feed(WHOLE, true);
  // Now only the last token is fed again, which takes the kernels that decoding uses.
  const stepped = await feed(WHOLE, true);
  const difference = Math.max(totalVariation(whole, sliced), totalVariation(whole, stepped));
  if (difference <= TOLERANCE) return { difference, tolerance: TOLERANCE, barrier: false };
  const cause = `the same text fed whole and in slices differs by ${difference.toFixed(2)}, over ${TOLERANCE}`;
  const remedy = 'Run it on the CPU or on the other engine.';
  throw new EngineError('self_check', `This device computes the model wrongly: ${cause}. ${remedy}`);
}
