import { whole } from '../../core/words.ts';
import { ggufCanUseGpu, type Device } from '../device/device.ts';
import type { Model } from '../model.ts';
import { LISTINGS } from './listings.ts';

const MIB = 2 ** 20;
const GIB = 2 ** 30;

const WLLAMA_HEAP = 4 * GIB;
/** Firefox and Safari do not report memory. */
const ASSUMED_MEMORY_GIB = 8;
/** Browsers have capped `deviceMemory` as low as this, so from here on it is only a lower bound. */
const LOWEST_MEMORY_CAP_GIB = 8;

/** For activations, logits, recurrent state and the runtime. WebLLM's fits its own figures; GGUF's is a guess. */
const WORKING_BYTES = { webllm: 800 * MIB, gguf: 600 * MIB };
/** WebLLM's own figures for its hybrids leave this much more unexplained by weights and cache. */
const WEBLLM_HYBRID_BYTES = 700 * MIB;

/** Roughly what the loaded model takes with a window of this many tokens, in bytes, on the GPU and off it. */
export function estimateMemory(model: Model, window: number): number {
  if (model.engine === 'endpoint') return 0;
  // These are downloaded in 16 bits and widened on loading.
  const weights = model.downloadBytes * (model.quantization === 'q0f32' ? 2 : 1);
  const extra = model.engine === 'webllm' && model.architecture === 'hybrid' ? WEBLLM_HYBRID_BYTES : 0;
  return weights + model.cacheBytesPerToken * window + WORKING_BYTES[model.engine] + extra;
}

/** Why this model and window may not fit, with the remedy; undefined when they should. */
export function memoryWarning(model: Model, window: number, device: Device): string | undefined {
  const limit =
    model.engine === 'webllm' ? overBuffer(model, window, device) : overHeap(model, window, device);
  const problem = limit ?? overHalf(estimateMemory(model, window), device);
  if (!problem) return undefined;
  const remedy = model.cacheBytesPerToken > 0 ? 'shorter prompts or a smaller model' : 'a smaller model';
  return `At ${whole(window)} tokens, ${model.name} ${problem}. Choose ${remedy}.`;
}

/** WebLLM keeps each layer's cache in one buffer. The layers of a user's own model are not known. */
function overBuffer(model: Model, window: number, { gpu }: Device): string | undefined {
  const layers = LISTINGS.find(({ id }) => model.id === `${id}-${model.quantization}`)?.attention?.layers;
  if (!gpu || !layers) return undefined;
  // It asks for 1 GiB, and where that is refused it settles for WebGPU's default.
  const largest = Math.min(
    gpu.limits.maxBufferSize >= GIB ? GIB : 256 * MIB,
    gpu.limits.maxStorageBufferBindingSize >= GIB ? GIB : 128 * MIB,
  );
  const needed = (model.cacheBytesPerToken / layers) * window;
  if (needed < largest) return undefined;
  return `needs a GPU buffer of over ${size(needed)}, and WebLLM can have at most ${size(largest)} here`;
}

/** On WebGPU, which wllama uses only with shader-f16, the weights and the cache are outside its heap. */
function overHeap(model: Model, window: number, device: Device): string | undefined {
  const needed = estimateMemory(model, window);
  if (needed <= WLLAMA_HEAP || ggufCanUseGpu(device)) return undefined;
  return `needs about ${size(needed)}, and the GGUF engine has only ${size(WLLAMA_HEAP)} on the CPU`;
}

function overHalf(needed: number, { memoryGiB }: Device): string | undefined {
  if (needed <= ((memoryGiB ?? ASSUMED_MEMORY_GIB) * GIB) / 2) return undefined;
  const needs = `needs about ${size(needed)}`;
  if (memoryGiB === null) {
    return `${needs}, which is safe only with ${size(2 * needed)} of memory, and this browser does not say how much there is`;
  }
  const caveat = memoryGiB >= LOWEST_MEMORY_CAP_GIB ? ' (the machine may have more)' : '';
  return `${needs}, over half of the ${memoryGiB} GiB of memory that the browser reports${caveat}`;
}

function size(bytes: number): string {
  return bytes < GIB ? `${Math.round(bytes / MIB)} MiB` : `${Number((bytes / GIB).toFixed(1))} GiB`;
}
