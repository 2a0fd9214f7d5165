import { sharedLength } from '../../core/shared-length.ts';
import type { CallOptions } from '../engine.ts';
import { EngineError, throwIfStopped } from '../engine-error.ts';
import { isSound } from './logits.ts';
import type { Runtime } from './runtime.ts';

/** Stop is heard between slices. The size is fixed, because it moves the last digits of the logits. */
const SLICE_TOKENS = 512;

/**
 * A shorter start that two prompts share, such as a template and its instructions, is read again. It costs little,
 * and an ordinary sample's logits then do not depend on which one came before it.
 */
const FEWEST_CACHED = 128;

export function slicesOf(tokens: number[]): number[][] {
  if (tokens.length === 0) throw new EngineError('failed', 'The prompt is empty.');
  return Array.from({ length: Math.ceil(tokens.length / SLICE_TOKENS) }, (_, index) =>
    tokens.slice(index * SLICE_TOKENS, (index + 1) * SLICE_TOKENS),
  );
}

/** Reads what the cache lacks of a prompt. Only the last slice's logits leave the GPU. */
export async function prefill(
  runtime: Runtime,
  prompt: number[],
  { signal, onProgress }: CallOptions,
): Promise<{ logits: Float32Array; cachedTokens: number }> {
  // The last token is always fed, since no logits are kept.
  const shared = runtime.canDrop ? sharedLength(prompt.slice(0, -1), runtime.held) : 0;
  const cachedTokens = shared < FEWEST_CACHED ? 0 : shared;
  const slices = slicesOf(prompt.slice(cachedTokens));
  const last = slices.pop() ?? [];
  const report = (done: number): void => onProgress?.({ phase: 'prefill', done, total: prompt.length });

  report(cachedTokens);
  const logits = await runtime.guard(async () => {
    await runtime.keep(cachedTokens);
    // Each slice is queued while the one before it runs, so the GPU never stands idle for a wait.
    let running = Promise.resolve();
    try {
      for (const slice of slices) {
        throwIfStopped(signal);
        await runtime.append(slice);
        const [before, done] = [running, runtime.held.length];
        // A fault is the guard's to report.
        running = runtime.finished().then(
          () => report(done),
          () => undefined,
        );
        await before;
      }
      return await feed(runtime, last, signal);
    } finally {
      await running;
    }
  });
  report(prompt.length);
  return { logits, cachedTokens };
}

export async function feed(runtime: Runtime, tokens: number[], signal?: AbortSignal): Promise<Float32Array> {
  throwIfStopped(signal);
  const logits = await runtime.feed(tokens);
  if (!isSound(logits)) {
    // Whatever spoilt them may be in the cache, where the next question would find it.
    await runtime.keep(0);
    throw new EngineError(
      'failed',
      'The GPU gave logits that are blank or not finite. Try the f32 build of the model, or the GGUF engine.',
    );
  }
  throwIfStopped(signal);
  return logits;
}
