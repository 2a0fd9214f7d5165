import { range } from '../core/lists.ts';
import { randomFrom } from '../core/tasks/random.ts';
import { BATCH } from './fit.ts';
import { type Backend, initialWeights, type Slope } from './model.ts';
import { drawSequence } from './problems.ts';
import type { Recipe } from './record.ts';
import { wasmBackend } from './wasm/backend.ts';

export type Processor = Backend['name'] | 'faster';

const WARM_UP_MS = 200;
const LAPS = 3;
/** Of the gradient's length. Rounding alone stays far below it. */
const TOLERANCE = 1e-2;

export async function chooseBackend(recipe: Recipe, processor: Processor): Promise<Backend> {
  const onCpu = (): Promise<Backend> => wasmBackend(recipe, recipe.trainLength);
  const onGpu = async (): Promise<Backend> => (await import('./jax/backend.ts')).jaxBackend(recipe, 'webgpu');
  if (processor === 'wasm') return onCpu();
  const cpu = await onCpu();
  if (processor === 'webgpu') return checked(await onGpu(), cpu, recipe);
  try {
    const gpu = await checked(await onGpu(), cpu, recipe);
    // Models this small may not repay the trip to a GPU.
    if ((await timeOf(gpu, recipe)) < (await timeOf(cpu, recipe))) return gpu;
    gpu.dispose?.();
  } catch {
    // A GPU that fails is not the faster, and the record names what did the training.
  }
  return cpu;
}

function trial(backend: Backend, recipe: Recipe): () => Promise<Slope> {
  const random = randomFrom('lab:trial');
  const weights = initialWeights(recipe, random);
  const batch = range(BATCH).map(() => drawSequence(recipe.problem, recipe.trainLength, random));
  return () => backend.slope(weights, batch);
}

/** A driver's fault would otherwise pass for an architecture that cannot learn. */
export async function checked(backend: Backend, reference: Backend, recipe: Recipe): Promise<Backend> {
  const [{ gradient }, expected] = [await trial(backend, recipe)(), await trial(reference, recipe)()];
  const lengthOf = (vector: Float32Array): number => Math.sqrt(vector.reduce((sum, x) => sum + x * x, 0));
  const error = lengthOf(expected.gradient.map((slope, at) => slope - (gradient[at] as number)));
  if (error <= TOLERANCE * lengthOf(expected.gradient)) return backend;
  backend.dispose?.();
  throw new Error("The GPU's gradients differ from the CPU's. Train on the CPU instead.");
}

async function timeOf(backend: Backend, recipe: Recipe): Promise<number> {
  const lap = trial(backend, recipe);
  for (const until = performance.now() + WARM_UP_MS; performance.now() < until;) await lap();
  const started = performance.now();
  for (let laps = 0; laps < LAPS; laps++) await lap();
  return performance.now() - started;
}
