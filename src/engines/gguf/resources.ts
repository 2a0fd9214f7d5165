import { quote } from '../../core/input-error.ts';
import { FASTEST_ADAPTER } from '../device/adapter.ts';
import { EngineError } from '../engine-error.ts';
import type { Model } from '../model.ts';

const GIB = 2 ** 30;
/** All the memory that the WebAssembly module can address. */
const HEAP_BYTES = 4 * GIB;

/** Below this, threads spend longer waiting for each other than they save. */
const FEWEST_PARAMETERS_TO_SHARE = 2e6;

/** Past four, the browser's count is mostly second threads of a core or slow cores, which hold the rest back. */
export function defaultThreads(cores: number, parameters: number | null = null): number {
  if (parameters !== null && parameters < FEWEST_PARAMETERS_TO_SHARE) return 1;
  return Math.min(16, Math.max(Math.min(cores, 4), Math.floor(cores / 2), 1));
}

/** llama.cpp's shaders need half precision. */
export async function hasHalfPrecisionGpu(): Promise<boolean> {
  const adapter = await navigator.gpu?.requestAdapter(FASTEST_ADAPTER).catch(() => null);
  return adapter?.features.has('shader-f16') ?? false;
}

/** Spares the download of a model that could never load on the CPU. */
export function checkFitsHeap(model: Model, window: number): void {
  const needed = model.downloadBytes + model.cacheBytesPerToken * window;
  if (needed <= HEAP_BYTES) return;
  const cause = `${quote(model.name)} needs ${(needed / GIB).toFixed(1)} GiB at ${window} tokens`;
  const remedy = model.downloadBytes < HEAP_BYTES ? 'a shorter length or a smaller model' : 'a smaller model';
  throw new EngineError('unsupported', `${cause}, and on the CPU the engine has 4 GiB. Choose ${remedy}.`);
}
