// A gradient on the CPU, from jax-js and from the lab's own kernels: npx tsx bench/lab-backends.ts
import { randomFrom } from '../src/core/tasks/random.ts';
import { BATCH } from '../src/lab/fit.ts';
import { jaxBackend } from '../src/lab/jax/backend.ts';
import { initialWeights } from '../src/lab/model.ts';
import { drawSequence } from '../src/lab/problems.ts';
import { DEFAULT_BUDGET } from '../src/lab/record.ts';
import { wasmBackend } from '../src/lab/wasm/backend.ts';

const { width, trainLength } = DEFAULT_BUDGET;

/** CPU time, which other programs do not stretch. As many laps go before, so that compiling is over. */
async function milliseconds(lap: () => Promise<unknown>, laps: number): Promise<number> {
  for (let i = 0; i < laps; i++) await lap();
  const before = process.cpuUsage();
  for (let i = 0; i < laps; i++) await lap();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / laps;
}

console.log(`Milliseconds of CPU for ${BATCH} sequences of ${trainLength} steps`);
for (const arch of ['deltanet', 'hybrid', 'transformer'] as const) {
  const shape = { problem: 'swaps', arch, width } as const;
  const random = randomFrom('bench');
  const weights = initialWeights(shape, random);
  const batch = Array.from({ length: BATCH }, () => drawSequence('swaps', trainLength, random));
  const [jax, own] = [await jaxBackend(shape, 'wasm'), await wasmBackend(shape, trainLength)];
  const slow = await milliseconds(() => jax.slope(weights, batch), 15);
  const fast = await milliseconds(() => own.slope(weights, batch), 100);
  console.log(
    `${arch}: jax-js ${slow.toFixed(1)}, own kernels ${fast.toFixed(1)}, ratio ${(slow / fast).toFixed(1)}`,
  );
}
