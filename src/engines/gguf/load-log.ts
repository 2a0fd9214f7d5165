import type { EngineInfo } from '../engine.ts';
import { EngineError, engineNotFetched } from '../engine-error.ts';

const OUT_OF_MEMORY =
  /failed to allocate|unable to allocate|cannot allocate|out of memory|bad_alloc|\bOOM\b/i;
const GPU_FAULT = /ggml_webgpu: (Device (lost|error)|.* timed out|.* failed with status)/;

/** wllama falls back to the CPU without a word; only the log says where the weights went. */
export function backendOf(log: readonly string[]): EngineInfo['backend'] {
  return log.some((line) => /WebGPU\S* model buffer size/i.test(line)) ? 'webgpu' : 'wasm';
}

/** A recurrent model has no such cache, and loads all the same. */
export function checkKvCache(log: readonly string[], kvCache: string): void {
  if (log.some((line) => line.includes(`K (${kvCache})`) && line.includes(`V (${kvCache})`))) return;
  throw new EngineError(
    'unsupported',
    `llama.cpp cannot give this model a ${kvCache} KV cache here. Use f16.`,
  );
}

/** After such a line llama.cpp may carry on, with numbers that mean nothing. */
export function gpuFault(line: string): EngineError | undefined {
  if (!GPU_FAULT.test(line)) return undefined;
  const remedy = 'Choose a smaller model or a shorter length, or run on the CPU.';
  return new EngineError('device_lost', `The GPU failed (${oneLine(line)}). ${remedy}`);
}

export function loadFailure(log: readonly string[], thrown = 'no reason given'): EngineError {
  const lines = [...log, thrown];
  if (lines.some((line) => OUT_OF_MEMORY.test(line))) {
    const remedy = 'Choose a smaller model or a shorter length.';
    return new EngineError('unsupported', `The model and its window do not fit in memory. ${remedy}`);
  }
  if (/fetching of the wasm failed|NetworkError|Failed to fetch/.test(thrown)) return engineNotFetched();
  if (/CompileError/.test(thrown)) {
    return new EngineError(
      'unsupported',
      'This browser cannot run the gguf engine. Update it, or use Chrome.',
    );
  }
  const reason =
    lines.map((line) => /error loading model[^:]*: (.+)/.exec(line)?.[1]).find(Boolean) ?? thrown;
  const remedy = 'Delete it and download it again, or choose another.';
  return new EngineError('bad_model', `llama.cpp cannot load this model (${oneLine(reason)}). ${remedy}`);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim().slice(0, 200);
}

const BUFFER = /(\S+ +(?:model|KV|RS|compute|output)) buffer size = +([\d.]+) MiB/;

export const isBufferLine = (line: string): boolean => BUFFER.test(line);

/** The bytes of all that llama.cpp has allocated, on every device. A trial load that sizes the model is stated first. */
export function memoryIn(log: readonly string[]): number | undefined {
  const buffers = log.flatMap((line) => {
    const [, name = '', size] = BUFFER.exec(line) ?? [];
    return size ? { name, mebibytes: Number(size) } : [];
  });
  const isModel = (place: number): boolean => buffers[place]?.name.endsWith('model') ?? false;
  const loaded = buffers.slice(buffers.findLastIndex((_, place) => isModel(place) && !isModel(place - 1)));
  // A compute buffer is stated again when it is reserved again. A model with sliding windows has two caches.
  const counted = loaded.filter(
    ({ name }, place) =>
      !name.endsWith('compute') || loaded.findLastIndex((other) => other.name === name) === place,
  );
  // Repacked weights are copied out of the mapped file, whose pages can then be dropped.
  const sizeOf = (pattern: RegExp): number =>
    counted.reduce((sum, { name, mebibytes }) => sum + (pattern.test(name) ? mebibytes : 0), 0);
  const twice = Math.min(sizeOf(/^CPU_Mapped +model/), sizeOf(/^(CPU_REPACK|AMX) +model/));
  return Math.round((sizeOf(/./) - twice) * 2 ** 20) || undefined;
}
