import { entryOf } from '../engines/catalogue/catalogue.ts';
import { type Mirrors, withMirrors } from '../engines/catalogue/mirror.ts';
import type { CallOptions, Engine, EngineInfo, LoadRequest } from '../engines/engine.ts';
import { EngineError, type Stage } from '../engines/engine-error.ts';
import type { Model } from '../engines/model.ts';
import { sleep } from '../engines/sleep.ts';
import { CHECK_WINDOW, checkKnownAnswers } from './known-answers.ts';

/** What the page and the command line each supply. */
export interface EngineProvider {
  /** `budget` is the room for a server's model that cannot stop thinking. */
  createEngine(model: Model, budget: number | undefined): Engine;
  mirrors(): Mirrors;
  usesGpu(model: Model): boolean;
  /** Called before each load, with any mirror applied. If it throws, so does the load. */
  beforeLoad?(model: Model, signal: AbortSignal | undefined): Promise<void>;
  /** Called after each load, before any check. If it throws, so does the load. */
  onLoad?(info: EngineInfo): void;
  /** How long a server that has answered before may stay away. */
  outageMs?: number;
  /** The addresses of those servers. */
  reached: Set<string>;
}

export interface Loaded {
  engine: Engine;
  info: EngineInfo;
}

export interface Loading extends CallOptions {
  createEngine(): Engine;
  skipsKnownAnswers?: boolean;
  /** Throws if what was loaded must not be used. */
  accept(loaded: Loaded): Promise<void>;
}

const OUTAGE_MS = 10 * 60_000;
const WAIT_MS = { first: 500, longest: 5000 };

/** A checked engine. A lost device gets one more try, and a server that has answered before is waited for. */
export async function loadEngine(
  request: LoadRequest,
  provider: EngineProvider,
  loading: Loading,
): Promise<Loaded> {
  const { signal, onProgress } = loading;
  const { source } = request.model;
  const address = source.kind === 'endpoint' ? source.url : '';
  const started = Date.now();
  for (let tries = 1; ; tries++) {
    try {
      const loaded = await attempt(request, provider, loading);
      provider.reached.add(address);
      return loaded;
    } catch (thrown) {
      if (!(thrown instanceof EngineError)) throw thrown;
      if (thrown.kind === 'device_lost' && tries === 1) continue;
      if (thrown.kind !== 'outage' || !provider.reached.has(address)) throw thrown;
      const away = Date.now() - started;
      const server = `The server at ${new URL(address).host}`;
      if (away >= (provider.outageMs ?? OUTAGE_MS)) {
        throw new EngineError(
          'failed',
          `${server} has been away for ${Math.round(away / 1000)} s. ${thrown.message}`,
        );
      }
      const waitMs = Math.min(WAIT_MS.first * 2 ** (tries - 1), WAIT_MS.longest);
      onProgress?.({ phase: 'waiting', reason: `${server} does not answer`, until: Date.now() + waitMs });
      await sleep(waitMs, signal);
    }
  }
}

async function attempt(request: LoadRequest, provider: EngineProvider, loading: Loading): Promise<Loaded> {
  const { signal, onProgress } = loading;
  const model = withMirrors(request.model, provider.mirrors());
  const isQuantised = (request.kvCache ?? 'f16') !== 'f16';
  // A quantised cache can really ruin a model, which is for the trials to show. So the known answers get a plain one.
  if (isQuantised && entryOf(model)) {
    const plain = { ...request, kvCache: undefined, window: CHECK_WINDOW };
    await (await attempt(plain, provider, { ...loading, accept: async () => undefined })).engine.dispose();
  }
  await provider.beforeLoad?.(model, signal);
  const engine = loading.createEngine();
  // An engine looks at the device before it downloads anything.
  let stage: Stage = 'limits';
  try {
    const info = await engine.load(
      { ...request, model },
      {
        signal,
        onProgress(progress) {
          const { phase } = progress;
          if (phase === 'download' || phase === 'load' || phase === 'self-check') stage = phase;
          onProgress?.(progress);
        },
      },
    );
    provider.onLoad?.(info);
    await loading.accept({ engine, info });
    stage = 'known-answers';
    if (!isQuantised && !loading.skipsKnownAnswers) await checkKnownAnswers(engine, model, info, signal);
    return { engine, info };
  } catch (thrown) {
    await engine.dispose();
    throw thrown instanceof EngineError ? Object.assign(thrown, { stage }) : thrown;
  }
}
