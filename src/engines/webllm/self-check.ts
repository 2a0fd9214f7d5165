import type { SelfCheck } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import { totalVariation } from '../self-check.ts';
import { isSound, logSoftmax } from './logits.ts';
import type { Runtime } from './runtime.ts';

/** In total variation. SmolLM2 135M in f16 on lavapipe differs by 0.012 with the barrier, and 0.57 without. */
const TOLERANCE = 0.1;

/** Each of its last two words has many likely successors, so a small fault moves their probabilities. */
export const CHECK_TEXT =
  'Mara packed a lamp, a rope, a map, a knife and a coat. At the camp she opened her bag and took out the';

/**
 * The end of the text is fed two tokens at a time. Nearly all of their attention then crosses a join between
 * slices, and a fault in the join builds up. Cut only in half, the text barely shows the known race.
 */
const PAIRS = 6;

/** Gives the check's result, or throws if the runtime fails it. */
export async function selfCheck(runtime: Runtime, tokens: number[]): Promise<SelfCheck> {
  const difference = await runtime.guard(() => sliceDifference(runtime, tokens));
  if (!(difference <= TOLERANCE)) throw refusal(difference);
  return { difference, tolerance: TOLERANCE, barrier: runtime.addedBarrier };
}

/**
 * How far the next-token probabilities move when tokens are fed as in a trial, and not all at once: on top of a
 * cache that was rolled back, in slices, and then singly. NaN if any logits are unsound.
 */
async function sliceDifference(runtime: Runtime, tokens: number[]): Promise<number> {
  const whole = async (count: number): Promise<Float32Array> => {
    await runtime.keep(0);
    return runtime.feed(tokens.slice(0, count));
  };
  const last = tokens.length - 1;
  const [beforeLast, afterLast] = [await whole(last), await whole(tokens.length)];
  const head = Math.max(1, last - 2 * PAIRS);
  await (runtime.canDrop ? runtime.keep(head) : whole(head));
  let afterSlices = beforeLast;
  for (let start = head; start < last; start += 2) {
    afterSlices = await runtime.feed(tokens.slice(start, Math.min(start + 2, last)));
  }
  const afterToken = await runtime.feed(tokens.slice(last));
  return Math.max(gap(afterSlices, beforeLast), gap(afterToken, afterLast));
}

function gap(a: Float32Array, b: Float32Array): number {
  if (!isSound(a) || !isSound(b)) return NaN;
  return totalVariation(logSoftmax(a).map(Math.exp), logSoftmax(b).map(Math.exp));
}

function refusal(difference: number): EngineError {
  const finding = Number.isNaN(difference)
    ? 'its logits are blank or not finite'
    : `the same tokens fed whole and in slices differ by ${difference.toFixed(2)}, where ${TOLERANCE} is allowed`;
  return new EngineError(
    'self_check',
    `WebLLM computes wrong numbers on this GPU: ${finding}. Nothing was scored. Use the GGUF engine, or another build of the model.`,
  );
}
