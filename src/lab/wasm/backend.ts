import { type Backend, type Shape, softTargets } from '../model.ts';
import type { Sequence } from '../problems.ts';
import { BITS } from '../record.ts';
import { LANES } from './expressions.ts';
import { floatAt } from './graph.ts';
import { Network } from './network.ts';

/** Gradients from the lab's own SIMD kernels, for sequences of up to `longest` steps. */
export async function wasmBackend(shape: Shape, longest: number): Promise<Backend> {
  const network = await Network.create(shape, { rows: longest, longest, bits: BITS.max });
  return {
    name: 'wasm',
    async slope(weights, batch) {
      const length = batch[0]?.tokens.length ?? 0;
      const share = 1 / (batch.length * length);
      let loss = 0;
      network.setWeights(weights);
      for (let first = 0; first < batch.length; first += LANES) {
        const sequences = batch.slice(first, first + LANES);
        network.forward(sequences, 0, length);
        network.backward(length, () => (loss += divergence(network, sequences, share)));
      }
      return { loss, gradient: gatherGradient(network) };
    },
  };
}

/** Returns the loss, of which each position has this share, and writes its gradient. */
function divergence({ floats, wiring: { logits } }: Network, sequences: Sequence[], share: number): number {
  const { right, other, entropy } = softTargets(logits.width);
  const odds = new Float64Array(logits.width);
  let loss = 0;
  sequences.forEach(({ targets }, lane) => {
    for (let row = 0; row < targets.length; row++) {
      const [from, to] = [floatAt(logits, row) + lane, floatAt(logits.slope, row) + lane];
      const target = targets[row] as number;
      const base = floats[from + target * LANES] as number;
      let [total, margins] = [0, 0];
      for (let i = 0; i < odds.length; i++) {
        const margin = (floats[from + i * LANES] as number) - base;
        total += odds[i] = Math.exp(margin);
        margins += margin;
      }
      for (let i = 0; i < odds.length; i++) {
        floats[to + i * LANES] = share * ((odds[i] as number) / total - (i === target ? right : other));
      }
      loss += share * (Math.log(total) - other * margins - entropy);
    }
  });
  return loss;
}

function gatherGradient({ floats, wiring: { weights } }: Network): Float32Array {
  const gradient = new Float32Array(weights.width);
  for (let i = 0, at = floatAt(weights.slope, 0); i < gradient.length; i++) {
    let sum = 0;
    for (let lane = 0; lane < LANES; lane++) sum += floats[at++] as number;
    gradient[i] = sum;
  }
  return gradient;
}
