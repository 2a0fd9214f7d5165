import { type Run } from '../../core/records/run.ts';
import { type Setup, weightsOf } from '../../core/records/setup.ts';
import { estimateMemory } from '../../engines/catalogue/memory.ts';
import type { CallOptions, EngineInfo } from '../../engines/engine.ts';
import { type Host } from '../../session/host.ts';
import { type Session } from '../../session/session.ts';
import type { Memory, RunKey } from './choice.ts';
import { type TimeLimits, watched, type WatchedCall } from './watch.ts';

/** What a run of a choice is to hold, besides its set-up. */
export type RunPlan = Pick<Run, 'suite' | 'modes' | 'budget' | 'seed'>;

/** A set-up whose turn it is. */
export interface ReadySetup {
  setup: Setup;
  host: Host;
  /** Stores the run, and gives it the trials that it lacks, on this host. It rejects as `runSuite` does. */
  runTrials(key: RunKey, plan: RunPlan, host: Host, call: WatchedCall): Promise<void>;
  /** Of a server that was started for it. */
  memoryBytes?(): number | undefined;
  close?(): Promise<void>;
}

export interface SwitcherHost extends CallOptions {
  /** Makes a set-up ready, as by starting its server. The one before has been closed. */
  prepare(place: number, call: WatchedCall): Promise<ReadySetup>;
}

/** Has one set-up ready at a time, and leaves it only when another's turn comes. */
export class SetupSwitcher {
  readonly #host: SwitcherHost;
  readonly #onMemory: (place: number, memory: Memory) => Promise<void>;
  /** A server's session takes no memory here and is kept, since a new one would ask a dozen finished samples again. */
  readonly #sessions = new Map<number, KeptSession>();
  #current: { place: number; ready: ReadySetup } | undefined;

  constructor(host: SwitcherHost, onMemory: (place: number, memory: Memory) => Promise<void>) {
    [this.#host, this.#onMemory] = [host, onMemory];
  }

  get setup(): ReadySetup['setup'] | undefined {
    return this.#current?.ready.setup;
  }

  async runTrials(key: RunKey, plan: RunPlan, limits: TimeLimits): Promise<void> {
    const { place } = key;
    if (this.#current?.place !== place) {
      await this.#leave();
      const ready = await watched((call) => this.#host.prepare(place, call), this.#host, limits);
      if (!ready) return;
      this.#current = { place, ready };
    }
    const { ready } = this.#current;
    const session = this.#sessions.get(place) ?? keptSession();
    this.#sessions.set(place, session);
    await watched((call) => ready.runTrials(key, plan, session.on(ready.host), call), this.#host, limits);
  }

  async close(): Promise<void> {
    await this.#leave();
    await Promise.all([...this.#sessions.values()].map((session) => session.close()));
  }

  async #leave(): Promise<void> {
    if (!this.#current) return;
    const { place, ready } = this.#current;
    this.#current = undefined;
    const session = this.#sessions.get(place);
    try {
      const memory = memoryOf(ready, session?.info());
      if (memory) await this.#onMemory(place, memory);
      if (ready.setup.model.engine !== 'endpoint') await session?.close();
    } finally {
      await ready.close?.();
    }
  }
}

function memoryOf({ setup, memoryBytes }: ReadySetup, info: EngineInfo | undefined): Memory | undefined {
  const stated = memoryBytes?.() ?? info?.memoryBytes;
  if (stated) return { bytes: stated, source: 'engine' };
  if (!info) return undefined;
  if (info.backend !== 'server')
    return { bytes: estimateMemory(setup.model, info.window ?? 0), source: 'estimate' };
  const weights = Number(/^:\d+:(\d+)$/.exec(weightsOf(info.build) ?? '')?.[1]);
  return weights > 0 ? { bytes: weights, source: 'weights' } : undefined;
}

/** A host whose session outlasts each run, so that the model is loaded once for many. */
interface KeptSession {
  on(host: Host): Host;
  /** Of its last load. */
  info(): EngineInfo | undefined;
  close(): Promise<void>;
}

function keptSession(): KeptSession {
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
