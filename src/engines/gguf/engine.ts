import type { CallOptions, Engine, EngineInfo, FindEnd, LoadRequest } from '../engine.ts';
import { EngineError, throwIfStopped } from '../engine-error.ts';
import { fillerBy } from '../filler.ts';
import { lengthLimit } from '../model.ts';
import { promptWriter } from '../prompt-text.ts';
import { LIBRARY_VERSIONS } from '../versions.ts';
import { checkFinite, selfCheck } from './check.ts';
import { type Complete, completer, samplingFields } from './completer.ts';
import { chatFormat, describeModel } from './describe.ts';
import type { Header } from './header.ts';
import { likelihoodOn } from './likelihood.ts';
import { tokenize } from './next-token.ts';
import { obtain } from './obtain.ts';
import { checkFitsHeap, defaultThreads, hasHalfPrecisionGpu } from './resources.ts';
import { type Runtime, startRuntime } from './runtime.ts';
import { inWholeBatches } from './whole-batches.ts';

const CONTROL_TOKEN = 3;

interface Loaded extends Pick<Engine, 'generate' | 'likelihood' | 'time'> {
  info: EngineInfo;
  runtime: Runtime;
}

/** The server leaves control tokens out of a reply unless they are named, and `</think>` can be one. */
function visibleControlTokens({ metadata }: Header, runtime: Runtime): string[] {
  const types = (metadata['tokenizer.ggml.token_type'] ?? []) as number[];
  return (metadata['tokenizer.ggml.tokens'] as string[]).filter(
    (text, id) => types[id] === CONTROL_TOKEN && !runtime.endsReply(id) && !/unused|reserved/i.test(text),
  );
}

function generateOn(
  complete: Complete,
  header: Header,
  runtime: Runtime,
  findEnd: FindEnd,
): Engine['generate'] {
  const format = chatFormat(header);
  const write = promptWriter(format);
  const extra = { preserved_tokens: visibleControlTokens(header, runtime) };
  const tokens = header.metadata['tokenizer.ggml.tokens'] as string[];
  const plainTokens = ['a', 'b'].map((letter) => tokens.indexOf(letter));
  const addedBos = runtime.addsBos && format.template !== null ? format.bosToken : '';

  return async (request, { signal, onProgress } = {}) => {
    const { text: written, opening } = write(request);
    const prompt = written.startsWith(addedBos) ? written.slice(addedBos.length) : written;
    const endOf = request.expects && ((text: string) => findEnd(request, text));
    const { text, finish, usage, degenerate } = await complete(
      { prompt, maxTokens: request.maxTokens, endOf, extra: { ...extra, ...samplingFields(request) } },
      {
        signal,
        onProgress: (step) =>
          onProgress?.(step.phase === 'decode' ? { ...step, text: opening + step.text } : step),
      },
    );
    if (degenerate) await checkFinite(complete, prompt, plainTokens, signal);
    return { text: opening + text, finish, usage };
  };
}

async function load(request: LoadRequest, findEnd: FindEnd, options: CallOptions): Promise<Loaded> {
  const {
    model,
    cpuOnly,
    threads = defaultThreads(navigator.hardwareConcurrency, model.parameters),
  } = request;
  const { signal, onProgress } = options;
  const asked = Math.min(request.window, lengthLimit(model));
  const gpu = !cpuOnly && (await hasHalfPrecisionGpu());
  if (!gpu) checkFitsHeap(model, asked);
  const asking = performance.now();
  const { parts, sha256, header } = await obtain(model, options);
  const described = describeModel(header, model);
  const window = Math.min(asked, lengthLimit(described));

  throwIfStopped(signal);
  const started = performance.now();
  const runtime = await startRuntime(parts, { window, gpu, threads, kvCache: request.kvCache });
  try {
    const plain = completer(runtime, window);
    const mayCut = runtime.backend === 'wasm' && described.architecture === 'transformer';
    const complete = mayCut ? inWholeBatches(plain) : plain;
    const generate = generateOn(complete, header, runtime, findEnd);
    const loaded = performance.now();
    onProgress?.({ phase: 'self-check' });
    const info: EngineInfo = {
      version: LIBRARY_VERSIONS.gguf,
      backend: runtime.backend,
      threads: runtime.backend === 'wasm' ? runtime.threads : null,
      build: `sha256:${sha256}`,
      window,
      chatTemplate: chatFormat(header).template !== null,
      // The cache holds at least 256 tokens, so the check fits however small the window is.
      selfCheck: await selfCheck(completer(runtime, Infinity), signal),
      memoryBytes: runtime.memoryBytes,
      loadMs: loaded - started,
      downloadMs: started - asking,
      compileMs: performance.now() - loaded,
    };
    await runtime.wipe();
    return {
      info,
      runtime,
      generate,
      likelihood: likelihoodOn(complete),
      time: timeOn(plain, runtime.addsBos),
    };
  } catch (thrown) {
    await runtime.close();
    throw thrown;
  }
}

/** Runs GGUF models on llama.cpp, through WebGPU or on the CPU. It needs a worker. */
export function createGgufEngine(findEnd: FindEnd): Engine {
  let loaded: Loaded | undefined;

  function ready(): Loaded {
    if (!loaded) throw new EngineError('failed', 'No model is loaded. Load one first.');
    return loaded;
  }

  async function dispose(): Promise<void> {
    await loaded?.runtime.close();
    loaded = undefined;
  }

  return {
    async load(request, options = {}) {
      await dispose();
      loaded = await load(request, findEnd, options);
      return loaded.info;
    },
    generate: async (request, options) => ready().generate(request, options),
    likelihood: async (request, options) => ready().likelihood(request, options),
    time: async (request, options) => ready().time(request, options),
    dispose,
  };
}

function timeOn(complete: Complete, addsBos: boolean): Engine['time'] {
  const filler = fillerBy(
    async (text, signal) => (await tokenize(complete, [text], signal)).flat().length + Number(addsBos),
  );
  const extra = { ignore_eos: true, cache_prompt: false };

  return async ({ promptTokens, replyTokens }, options = {}) => {
    const prompt = await filler(promptTokens, options.signal);
    return (await complete({ prompt, maxTokens: replyTokens, reuse: false, extra }, options)).usage;
  };
}
