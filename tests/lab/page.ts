import { range } from '../../src/core/lists.ts';
import { randomFrom } from '../../src/core/tasks/random.ts';
import { jaxBackend } from '../../src/lab/jax/backend.ts';
import { initialWeights } from '../../src/lab/model.ts';
import { drawSequence } from '../../src/lab/problems.ts';
import { wasmBackend } from '../../src/lab/wasm/backend.ts';

/** Short, because each doubling adds shaders, which take long to compile without a GPU. */
const LENGTH = 4;

async function slopes(arch) {
  const shape = { problem: 'swaps', arch, width: 16 } as const;
  const random = randomFrom(arch);
  const weights = initialWeights(shape, random);
  const batch = range(4).map(() => drawSequence('swaps', LENGTH, random));
  const backends = [await wasmBackend(shape, LENGTH), await jaxBackend(shape, 'webgpu')];
  const all = await Promise.all(backends.map((backend) => backend.slope(weights, batch)));
  return all.map(({ loss, gradient }) => ({ loss, gradient: [...gradient] }));
}

Object.assign(globalThis, { slopes });
