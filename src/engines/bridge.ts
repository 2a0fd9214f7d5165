import { expose, proxy, wrap } from 'comlink';
import type { CallOptions, Engine, Progress } from './engine.ts';
import { EngineError, engineNotFetched, throwIfStopped } from './engine-error.ts';
import { settle, type Settled } from './settle.ts';

type Call = 'load' | 'generate' | 'likelihood' | 'time';
type Request<C extends Call> = Parameters<Engine[C]>[0];
type Result<C extends Call> = Awaited<ReturnType<Engine[C]>>;

interface WorkerSide {
  call(name: Call, request: unknown, report: (progress: Progress) => unknown): Promise<Settled>;
  abort(): void;
}

/** The worker's half of the bridge. */
export function exposeEngine(engine: Engine): void {
  let current = new AbortController();
  const side: WorkerSide = {
    call(name, request, report) {
      const { signal } = (current = new AbortController());
      return settle((onProgress) => engine[name](request as never, { signal, onProgress }), report);
    },
    abort: () => current.abort(),
  };
  expose(side);
}

/**
 * The page's half. A worker holds one model: a load that fails or is stopped ends the worker, which also
 * stops work that cannot be interrupted, and frees whatever the load had taken.
 */
export function connectEngine(worker: Worker): Engine {
  const side = wrap<WorkerSide>(worker);
  const pending = new Set<(error: EngineError) => void>();
  let ended: EngineError | undefined;

  function end(reason: EngineError): void {
    ended ??= reason;
    worker.terminate();
    for (const reject of pending) reject(reason);
  }

  worker.addEventListener('error', ({ message }) => {
    // An error with no message is of a script that could not be fetched.
    if (!message) return end(engineNotFetched());
    end(new EngineError('device_lost', `The engine's worker died: ${message}. Reload the page and resume.`));
  });

  async function call<C extends Call>(
    name: C,
    request: Request<C>,
    options: CallOptions = {},
  ): Promise<Result<C>> {
    const { signal, onProgress } = options;
    if (ended) throw ended;
    throwIfStopped(signal);
    const abort = (): void =>
      name === 'load' ? end(new EngineError('stopped', 'Stopped.')) : void side.abort();
    // Work that was stopped may still report.
    let settled = false;
    const report = proxy((progress: Progress) => (settled ? undefined : onProgress?.(progress)));
    let interrupt: (error: EngineError) => void = () => undefined;
    signal?.addEventListener('abort', abort);
    try {
      const outcome = await new Promise<Settled>((resolve, reject) => {
        pending.add((interrupt = reject));
        side.call(name, request, report).then(resolve, reject);
      });
      if ('value' in outcome) {
        throwIfStopped(signal);
        return outcome.value as Result<C>;
      }
      const error = new EngineError(outcome.error.kind, outcome.error.message);
      if (name === 'load' || error.kind === 'device_lost') end(error);
      throw error;
    } finally {
      settled = true;
      pending.delete(interrupt);
      signal?.removeEventListener('abort', abort);
    }
  }

  return {
    load: (request, options) => call('load', request, options),
    generate: (request, options) => call('generate', request, options),
    likelihood: (request, options) => call('likelihood', request, options),
    time: (request, options) => call('time', request, options),
    dispose: async () => end(new EngineError('stopped', 'The engine was closed.')),
  };
}
