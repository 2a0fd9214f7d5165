import { messageOf } from '../../core/input-error.ts';
import type { CallOptions } from '../../engines/engine.ts';
import { EngineError, throwIfStopped } from '../../engines/engine-error.ts';
import type { Fault } from './choice.ts';

export interface WatchedCall extends CallOptions {
  signal: AbortSignal;
  /** To be called at each trial, and at any other sign that the set-up has not hung. */
  onLife(): void;
}

class Hang extends Error {}

export interface TimeLimits {
  silentSeconds: number;
  isOver(): boolean;
}

const TICK_MS = 250;

/**
 * Does the work until it ends or its time does. It rejects with a `Hang` if the work shows no sign of life for
 * `silentSeconds`. Ticks are counted, and not the clock's seconds, so that a machine's sleep is no server's fault.
 */
export async function watched<T>(
  work: (call: WatchedCall) => Promise<T>,
  { signal: stop, onProgress }: CallOptions,
  limits: TimeLimits,
): Promise<T | undefined> {
  const ender = new AbortController();
  let silentTicks = 0;
  let waitsFor = '';
  const timer = setInterval(() => {
    if (limits.isOver()) ender.abort();
    else if (++silentTicks * TICK_MS >= 1000 * limits.silentSeconds) {
      ender.abort(
        new Hang(`It gave no sign of life for ${Math.round(limits.silentSeconds)} s. ${waitsFor}`.trim()),
      );
    }
  }, TICK_MS);
  try {
    return await work({
      signal: AbortSignal.any(stop ? [stop, ender.signal] : [ender.signal]),
      onProgress(progress) {
        if (progress.phase === 'waiting') waitsFor = `${progress.reason}.`;
        else if (progress.phase !== 'load') silentTicks = 0;
        onProgress?.(progress);
      },
      onLife() {
        [silentTicks, waitsFor] = [0, ''];
        if (limits.isOver()) ender.abort();
      },
    });
  } catch (thrown) {
    throwIfStopped(stop);
    if (!ender.signal.aborted) throw thrown;
    if (ender.signal.reason instanceof Hang) throw ender.signal.reason;
    return undefined;
  } finally {
    clearInterval(timer);
  }
}

const NO_ROOM = /out of memory|not fit in memory|failed to allocate|unable to allocate|cannot allocate/i;

export function faultOf(thrown: unknown): Fault {
  const message = messageOf(thrown);
  if (thrown instanceof Hang) return { kind: 'hangs', message };
  const isTooLong = thrown instanceof EngineError && thrown.kind === 'too_long';
  return { kind: isTooLong || NO_ROOM.test(message) ? 'does_not_fit' : 'failed', message };
}
