import { Wllama } from '@wllama/wllama';
import wasm from '@wllama/wllama/esm/wasm/wllama.wasm?url';
import compatCode from '@wllama/wllama-compat/wasm/wllama.js?raw';
import compatWasm from '@wllama/wllama-compat/wasm/wllama.wasm?url';
import { messageOf } from '../../core/input-error.ts';
import type { EngineInfo } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import type { KvCache } from '../sampling.ts';
import { backendOf, checkKvCache, gpuFault, loadFailure, memoryIn, oneLine } from './load-log.ts';
import type { Server } from './server.ts';

export interface RuntimeOptions {
  window: number;
  gpu: boolean;
  threads: number;
  kvCache?: KvCache;
}

export interface Runtime extends Server {
  backend: EngineInfo['backend'];
  memoryBytes: number | undefined;
  threads: number;
  addsBos: boolean;
  endsReply(token: number): boolean;
  close(): Promise<void>;
}

/** Progress and Stop come between batches, so the slow CPU takes small ones. */
const BATCH = { gpu: 512, cpu: 128 };

/** Starts llama.cpp's server on these files. All that knows wllama is here. */
export async function startRuntime(parts: Blob[], options: RuntimeOptions): Promise<Runtime> {
  let log: string[] | undefined = [];
  let lastError = '';
  let die: (error: EngineError) => void = () => undefined;
  const death = new Promise<never>((_, reject) => (die = reject));
  death.catch(() => undefined);

  function hear(entry: unknown): void {
    // wllama only logs the death of its own worker, and then waits for it for ever.
    if (entry instanceof Event) return die(crashed(messageOf(entry)));
    if (typeof entry !== 'string') return;
    log?.push(entry);
    const fault = gpuFault(entry);
    if (fault) die(fault);
  }

  function hearError(entry: unknown): void {
    if (typeof entry === 'string' && !entry.startsWith('Stack trace')) lastError = entry;
    hear(entry);
  }

  /** wllama exports no class for a crash: it is a RuntimeError by name, or a bare string. */
  function guarded<T>(work: Promise<T>): Promise<T> {
    lastError = '';
    return Promise.race([death, work]).catch((thrown: unknown) => {
      // llama.cpp failed to write one result, and is still sound.
      if (lastError.includes('invalid UTF-8')) {
        throw new EngineError(
          'failed',
          'The model chose a token that is not valid text, which wllama cannot report.',
        );
      }
      if (typeof thrown !== 'string' && (thrown as Error).name !== 'RuntimeError') throw thrown;
      die(crashed(lastError || messageOf(thrown)));
      return death;
    });
  }

  const wllama = new Wllama(
    { default: wasm },
    { logger: { debug: hear, log: hear, warn: hear, error: hearError } },
  );
  // The default would fetch this build from a CDN.
  wllama.setCompat({ worker: { code: compatCode }, wasm: compatWasm }, 'firefox_safari');
  const { kvCache = 'f16' } = options;
  const batch = options.gpu ? BATCH.gpu : BATCH.cpu;
  try {
    const loading = wllama.loadModel(parts, {
      n_ctx: options.window,
      n_parallel: 1,
      ctx_shift: false,
      n_batch: batch,
      n_ubatch: batch,
      n_threads: options.threads,
      ...(!options.gpu && { n_gpu_layers: 0 }),
      // llama.cpp keeps quantised values only with flash attention.
      ...(kvCache !== 'f16' && { cache_type_k: kvCache, cache_type_v: kvCache, flash_attn: true }),
      warmup: false,
      // We render the prompt, so a template that llama.cpp cannot parse must not fail the load.
      chat_template: 'chatml',
      // Some files ask for an end token after every prompt. llama.cpp wants the list closed by an empty key.
      kv_overrides: { 'tokenizer.ggml.add_eos_token': 'bool:false', '': 'int:0' },
    });
    await Promise.race([death, loading]);
    // A load that failed resolves all the same.
    if (!(wllama.getLoadedContextInfo().n_vocab > 0)) throw loadFailure(log);
    if (kvCache !== 'f16') checkKvCache(log, kvCache);
  } catch (thrown) {
    await wllama.exit();
    throw thrown instanceof EngineError ? thrown : loadFailure(log, messageOf(thrown));
  }
  const [backend, memoryBytes] = [backendOf(log), memoryIn(log)];
  log = undefined;
  // Only opens wllama's own gate to `createEmbedding`. Loading with embeddings on would reserve far more memory.
  Object.assign(wllama, { useEmbeddings: true });

  return {
    backend,
    memoryBytes,
    threads: wllama.getNumThreads(),
    addsBos: wllama.mustAddBosToken(),
    endsReply: (token) => wllama.isTokenEOG(token),
    stream: (body, onData, abortSignal) =>
      guarded(wllama.createCompletion({ ...body, stream: true, onData: onData as () => void, abortSignal })),
    // An embedding is the one request that takes the slot without saving what the slot held.
    wipe: async () => void (await guarded(wllama.createEmbedding({ input: [0] as never }))),
    close: () => wllama.exit(),
  };
}

function crashed(cause: string): EngineError {
  const remedy = 'Memory may have run out: choose a smaller model or a shorter length, and resume.';
  return new EngineError('device_lost', `llama.cpp crashed (${oneLine(cause)}). ${remedy}`);
}
