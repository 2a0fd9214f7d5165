import { joinedSystem, samplingOf, type Setup, weightsOf } from '../core/records/setup.ts';
import { decodingOf } from '../engines/decoding.ts';
import type {
  CallOptions,
  Decoding,
  Engine,
  EngineInfo,
  EngineRequest,
  Generation,
  Likelihood,
  Progress,
  TimeRequest,
  Usage,
} from '../engines/engine.ts';
import { EngineError, type EngineErrorKind, throwIfStopped, toEngineError } from '../engines/engine-error.ts';
import { lengthLimit } from '../engines/model.ts';
import { windowWithCheck } from './known-answers.ts';
import { type Loaded, loadEngine, type EngineProvider } from './load-engine.ts';
import { checkSameModel, type EarlierReply, MOST_EARLIER_REPLIES, type Recheck } from './same-model.ts';
import { withWatchdog } from './watchdog.ts';
import { widened } from './window.ts';

export type Answer = {
  info: EngineInfo;
  /** How a reply was asked for. An engine that did otherwise says so in its result. */
  asked?: Decoding;
} & ({ result: Generation | Likelihood } | { error: EngineError });

/** The one owner of a loaded model. It loads it again when its window proves too small, or its device or server is lost. */
export interface Session {
  /** Loads the model, unless it is loaded with a window this large. */
  load(window: number, call?: CallOptions): Promise<EngineInfo>;
  /** A failure of this request comes back as data. A stop is thrown, as is a model that cannot be had or keeps failing. */
  ask(request: EngineRequest, call?: CallOptions): Promise<Answer>;
  time(request: TimeRequest, call?: CallOptions): Promise<Usage>;
  /** Frees the model, and forgets its window and its failures. A later call loads it again. */
  close(): Promise<void>;
}

export interface SessionOptions {
  /** The room for a server's model that cannot stop thinking. */
  budget?: number;
  /** How many requests a server gets at once. */
  concurrency?: number;
  /** Keeps the `gguf` engine off the GPU, whatever the host would do. */
  cpuOnly?: boolean;
  threads?: number;
  /** For work that scores nothing. It then has just the window that it asked for. */
  skipsKnownAnswers?: boolean;
  /** The weights that earlier trials used. Others are refused. */
  build?: string;
  /** Some of those trials, for a server to answer again. */
  earlierReplies?: () => Promise<EarlierReply[]>;
  /** Called when a server has answered them again, and has not plainly changed. */
  onRecheck?: (recheck: Recheck) => void;
  /** Called when a load has passed its checks. */
  onLoad?: (info: EngineInfo) => void;
  /** Gets each load's progress in place of the call's own listener, and then undefined. */
  onLoading?: (progress: Progress | undefined) => void;
}

const MAX_FAILURES = 3;
/** No other request would fare better. */
const FINAL: EngineErrorKind[] = ['stopped', 'server', 'unsupported'];
/** These are about one request, and say nothing of the engine's health. */
const HARMLESS: EngineErrorKind[] = ['too_long', 'indistinct'];

export function openSession(setup: Setup, provider: EngineProvider, options: SessionOptions = {}): Session {
  const { model, system, kvCache, extraBody } = setup;
  const { budget, concurrency = 1, threads, skipsKnownAnswers, onLoading } = options;
  const isServed = model.engine === 'endpoint';
  const plainEngine = (): Engine => provider.createEngine(model, budget);
  // A server has its own time limit.
  const createEngine = isServed ? plainEngine : withWatchdog(plainEngine);
  let weights = options.build && weightsOf(options.build);
  let replies: EarlierReply[] | undefined;
  let window = 0;
  let current: Promise<Loaded> | undefined;
  let failures: EngineError[] = [];

  function withSetup(request: EngineRequest): EngineRequest {
    if ('candidates' in request) return request;
    return {
      ...request,
      system: joinedSystem(system, request.system),
      sampling: samplingOf(setup, request.think),
    };
  }

  const send = (
    engine: Engine,
    request: EngineRequest,
    call: CallOptions,
  ): Promise<Generation | Likelihood> =>
    'candidates' in request ? engine.likelihood(request, call) : engine.generate(request, call);

  async function accept({ engine, info }: Loaded, { signal, onProgress }: CallOptions): Promise<void> {
    weights ??= weightsOf(info.build);
    if (weights !== weightsOf(info.build)) {
      const cause = `The files of ${model.name} are not the ones that this run began with`;
      throw new EngineError('bad_model', `${cause}, so its scores would be mixed. Start a new run.`);
    }
    if (!isServed) return;
    replies ??= (await options.earlierReplies?.()) ?? [];
    const recheck = await checkSameModel(replies, (request) => {
      onProgress?.({ phase: 'self-check' });
      return send(engine, withSetup(request), { signal }).catch((thrown: unknown) => {
        if ([...FINAL, 'outage'].includes(toEngineError(thrown).kind)) throw thrown;
        return undefined;
      });
    });
    if (recheck.asked > 0) options.onRecheck?.(recheck);
  }

  function loaded({ signal, onProgress }: CallOptions): Promise<Loaded> {
    throwIfStopped(signal);
    if (!skipsKnownAnswers) window = windowWithCheck(model, window);
    const cpuOnly = options.cpuOnly || !provider.usesGpu(model);
    return (current ??= loadEngine({ model, window, cpuOnly, threads, kvCache, extraBody }, provider, {
      signal,
      onProgress: onLoading ?? onProgress,
      createEngine,
      skipsKnownAnswers,
      accept: (fresh) => accept(fresh, { signal, onProgress: onLoading ?? onProgress }),
    })
      .then(
        (fresh) => (options.onLoad?.(fresh.info), fresh),
        (thrown: unknown) => {
          current = undefined;
          throw thrown;
        },
      )
      .finally(() => onLoading?.(undefined)));
  }

  /** Of several requests that fail together, only the first gives up the engine that they shared. */
  async function unload(held = current): Promise<void> {
    if (held !== current) return;
    current = undefined;
    await (await held?.catch(() => undefined))?.engine.dispose();
  }

  async function ask(request: EngineRequest, call: CallOptions, mayRetry: boolean): Promise<Answer> {
    const held = loaded(call);
    const { engine, info } = await held;
    const whole = withSetup(request);
    const asked = 'candidates' in whole ? undefined : decodingOf(whole);
    try {
      const result = await send(engine, whole, { signal: call.signal, onProgress: call.onProgress });
      if (replies && replies.length < MOST_EARLIER_REPLIES) replies.push({ request, said: result });
      failures = [];
      return { info, asked, result };
    } catch (thrown) {
      const error = toEngineError(thrown);
      // A server's key may be at fault, and an engine keeps the one that it was made with.
      if (error.kind === 'server') await unload(held);
      if (FINAL.includes(error.kind)) throw error;
      // The window was our guess. Only the trained length may make a sample `too_long`.
      if (error.kind === 'too_long' && !isServed && info.window === window && window < lengthLimit(model)) {
        window = widened(window, lengthLimit(model));
        await unload(held);
        return ask(request, call, mayRetry);
      }
      if (error.kind === 'device_lost' || error.kind === 'outage') {
        await unload(held);
        if (mayRetry) return ask(request, call, false);
      }
      if (!HARMLESS.includes(error.kind)) failures.push(error);
      return { info, asked, error };
    }
  }

  return {
    async load(wanted, call = {}) {
      if (wanted > window && !isServed) await unload();
      window = Math.max(window, wanted);
      return (await loaded(call)).info;
    },
    async ask(request, call = {}) {
      // Requests that are under way together can fail together, from one passing cause.
      if (failures.length < MAX_FAILURES + concurrency - 1) return ask(request, call, true);
      const cause = `The engine failed ${failures.length} times in a row. ${failures.at(-1)?.message}`;
      failures = [];
      throw new EngineError('failed', cause);
    },
    time: async (request, call = {}) => (await loaded(call)).engine.time(request, call),
    async close() {
      [window, failures] = [0, []];
      await unload();
    },
  };
}
