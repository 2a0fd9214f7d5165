import { estimateMemory } from '../../engines/catalogue/memory.ts';
import type { CallOptions, EngineInfo } from '../../engines/engine.ts';
import { weightsOf } from '../../core/records/setup.ts';
import type { Memory, RunKey } from './choice.ts';
import {
  type KeptSession,
  keptSession,
  type Limits,
  type RunPlan,
  type Visit,
  type VisitCall,
  watched,
} from './visit.ts';

export interface VisitorHost extends CallOptions {
  /** Makes a set-up ready, as by starting its server. The one before has been closed. */
  visit(place: number, call: VisitCall): Promise<Visit>;
}

/** Has one set-up ready at a time, and leaves it only when another's turn comes. */
export class Visitor {
  readonly #host: VisitorHost;
  readonly #onMemory: (place: number, memory: Memory) => Promise<void>;
  /** A server's session takes no memory here and is kept, since a new one would ask a dozen finished samples again. */
  readonly #sessions = new Map<number, KeptSession>();
  #current: { place: number; visit: Visit } | undefined;

  constructor(host: VisitorHost, onMemory: (place: number, memory: Memory) => Promise<void>) {
    [this.#host, this.#onMemory] = [host, onMemory];
  }

  get setup(): Visit['setup'] | undefined {
    return this.#current?.visit.setup;
  }

  async runTrials(key: RunKey, plan: RunPlan, limits: Limits): Promise<void> {
    const { place } = key;
    if (this.#current?.place !== place) {
      await this.#leave();
      const visit = await watched((call) => this.#host.visit(place, call), this.#host, limits);
      if (!visit) return;
      this.#current = { place, visit };
    }
    const { visit } = this.#current;
    const session = this.#sessions.get(place) ?? keptSession();
    this.#sessions.set(place, session);
    await watched((call) => visit.runTrials(key, plan, session.on(visit.host), call), this.#host, limits);
  }

  async close(): Promise<void> {
    await this.#leave();
    await Promise.all([...this.#sessions.values()].map((session) => session.close()));
  }

  async #leave(): Promise<void> {
    if (!this.#current) return;
    const { place, visit } = this.#current;
    this.#current = undefined;
    const session = this.#sessions.get(place);
    try {
      const memory = memoryOf(visit, session?.info());
      if (memory) await this.#onMemory(place, memory);
      if (visit.setup.model.engine !== 'endpoint') await session?.close();
    } finally {
      await visit.close?.();
    }
  }
}

function memoryOf({ setup, memoryBytes }: Visit, info: EngineInfo | undefined): Memory | undefined {
  const stated = memoryBytes?.() ?? info?.memoryBytes;
  if (stated) return { bytes: stated, source: 'engine' };
  if (!info) return undefined;
  if (info.backend !== 'server')
    return { bytes: estimateMemory(setup.model, info.window ?? 0), source: 'estimate' };
  const weights = Number(/^:\d+:(\d+)$/.exec(weightsOf(info.build) ?? '')?.[1]);
  return weights > 0 ? { bytes: weights, source: 'weights' } : undefined;
}
