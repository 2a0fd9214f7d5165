import { describe, expect, test } from 'vitest';
import { range } from '../core/lists.ts';
import { randomFrom } from '../core/tasks/random.ts';
import { jaxBackend } from './jax/backend.ts';
import { initialWeights, layoutOf } from './model.ts';
import { drawSequence } from './problems.ts';
import { ARCHITECTURES } from './record.ts';
import { wasmBackend } from './wasm/backend.ts';

const LENGTH = 8;

async function caseOf(arch, problem = 'swaps') {
  const shape = { problem, arch, width: 16 };
  const random = randomFrom(arch);
  const batch = range(8).map(() => drawSequence(problem, LENGTH, random));
  // Longer than the batch, as it is early in a training.
  return {
    shape,
    random,
    batch,
    weights: initialWeights(shape, random),
    own: await wasmBackend(shape, 2 * LENGTH),
  };
}

// The hybrid has a layer of each kind.
describe.each(ARCHITECTURES.map((arch) => [arch, arch === 'hybrid' ? '' : '@release']))('%s %s', (arch) => {
  test("every matrix's gradient matches finite differences", async () => {
    const { shape, random, batch, weights, own } = await caseOf(arch);
    const { gradient } = await own.slope(weights, batch);
    for (const { name, offset, rows, columns } of layoutOf(shape).matrices) {
      const within = (values) =>
        weights.map((_, at) => (at >= offset && at < offset + rows * columns ? values(at) : 0));
      const size = Math.hypot(...within((at) => gradient[at]));
      expect(size, name).toBeGreaterThan(1e-4);
      // Along the gradient a wrong scale shows, and along a random direction a missing term does.
      for (const direction of [within((at) => gradient[at]), within(() => random.fraction() - 0.5)]) {
        const length = Math.hypot(...direction);
        const unit = direction.map((d) => d / length);
        const claimed = unit.reduce((sum, d, at) => sum + d * gradient[at], 0);
        const lossAt = async (by) =>
          (
            await own.slope(
              weights.map((w, at) => w + by * unit[at]),
              batch,
            )
          ).loss;
        // A long nudge meets curvature and a gate's corners, and a short one the rounding of 32-bit floats.
        const errors = [];
        for (const nudge of [2e-3, 5e-4, 1e-4]) {
          errors.push(Math.abs(((await lossAt(nudge)) - (await lossAt(-nudge))) / (2 * nudge) - claimed));
        }
        expect(Math.min(...errors), name).toBeLessThan(0.01 * size + 5e-5);
      }
    }
  });

  test('jax-js finds the same loss and gradient', async () => {
    const { shape, batch, weights, own } = await caseOf(
      arch,
      arch.endsWith('positive') ? 'parity' : 'last-value',
    );
    const ours = await own.slope(weights, batch);
    const theirs = await (await jaxBackend(shape, 'wasm')).slope(weights, batch);
    expect(theirs.loss).toBeCloseTo(ours.loss, 4);
    const apart = Math.hypot(...ours.gradient.map((slope, at) => slope - theirs.gradient[at]));
    expect(apart).toBeLessThan(1e-4 * Math.hypot(...ours.gradient));
  });
});
