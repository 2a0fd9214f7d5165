import type { CallOptions, EngineInfo } from '../../engines/engine.ts';
import { EngineError, throwIfStopped } from '../../engines/engine-error.ts';
import { messageOf } from '../../core/input-error.ts';
import type { Run } from '../../core/records/run.ts';
import type { Setup } from '../../core/records/setup.ts';
import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import type { Fault, RunKey } from './choice.ts';

/** What a run of a choice is to hold, besides its set-up. */
export type RunPlan = Pick<Run, 'suite' | 'modes' | 'budget' | 'seed'>;

export interface VisitCall extends CallOptions {
  signal: AbortSignal;
  /** To be called at each trial, and at any other sign that the set-up has not hung. */
  onLife(): void;
}

/** A set-up whose turn it is. */
export interface Visit {
  setup: Setup;
  host: Host;
  /** Stores the run, and gives it the trials that it lacks, on this host. It rejects as `runSuite` does. */
  runTrials(key: RunKey, plan: RunPlan, host: Host, call: VisitCall): Promise<void>;
  /** Of a server that was started for it. */
  memoryBytes?(): number | undefined;
  close?(): Promise<void>;
}

/** A host whose session outlasts each run, so that the model is loaded once for many. */
export interface KeptSession {
  on(host: Host): Host;
  /** Of its last load. */
  info(): EngineInfo | undefined;
  close(): Promise<void>;
}

export function keptSession(): KeptSession {
  let session: Session | undefined;
  let info: EngineInfo | undefined;
  return {
    on: (host) => ({
      device: host.device,
      open(setup, options) {
        const onLoad = (loaded: EngineInfo): void => {
          info = loaded;
          options?.onLoad?.(loaded);
        };
        session ??= host.open(setup, { ...options, onLoad });
        return { ...session, close: async () => undefined };
      },
    }),
    info: () => info,
    async close() {
      const held = session;
      session = undefined;
      await held?.close();
    },
  };
}

export class Hang extends Error {}

export interface Limits {
  silentSeconds: number;
  isOver(): boolean;
}

const TICK_MS = 250;

/**
 * Does the work until it ends or its time does. It rejects with a `Hang` if the work shows no sign of life for
 * `silentSeconds`. Ticks are counted, and not the clock's seconds, so that a machine's sleep is no server's fault.
 */
export async function watched<T>(
  work: (call: VisitCall) => Promise<T>,
  { signal: stop, onProgress }: CallOptions,
  limits: Limits,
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
