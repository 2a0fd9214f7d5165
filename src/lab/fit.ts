import { range } from '../core/lists.ts';
import { randomFrom } from '../core/tasks/random.ts';
import { type Backend, initialWeights, layoutOf, type Matrix } from './model.ts';
import { drawSequence } from './problems.ts';
import type { Recipe, Training } from './record.ts';

export const BATCH = 16;
/** Short sequences come in larger batches, of at least this many steps in all. */
const LEAST_STEPS = 256;
const PEAK_RATE = 0.01;
const WARM_UP = 0.02;
const FIRST_MOMENT = 0.9;
const SECOND_MOMENT = 0.95;
const WEIGHT_DECAY = 0.1;
const LONGEST_GRADIENT = 1;
const SHORTEST = 4;
/** The share of the updates over which sequences grow to the training length. */
const GROWTH = 0.8;
const LOSS_POINTS = 60;

/** The length doubles at even intervals. */
export function lengthAt({ trainLength, updates }: Recipe, update: number): number {
  const doublings = Math.log2(trainLength / SHORTEST);
  return SHORTEST * 2 ** Math.min(doublings, Math.floor((doublings * update) / (GROWTH * updates)));
}

function rateAt({ updates }: Recipe, update: number): number {
  const warmth = Math.min(1, (update + 1) / (WARM_UP * updates));
  return (PEAK_RATE * warmth * (1 + Math.cos((Math.PI * update) / updates))) / 2;
}

export interface Fit {
  update: number;
  /** Both change in place as training goes on. */
  weights: Float32Array;
  losses: Training['losses'];
  seconds: number;
}

/** Trains from scratch, and yields after each update. With one seed, every architecture reads the same sequences. */
export async function* fit(recipe: Recipe, backend: Backend): AsyncGenerator<Fit, Fit> {
  const { problem, seed, updates } = recipe;
  const data = randomFrom(`lab:${problem}:${seed}:train`);
  const weights = initialWeights(recipe, randomFrom(`lab:${problem}:${seed}:weights`));
  const improve = adamW(weights, layoutOf(recipe).matrices);
  const state: Fit = { update: 0, weights, losses: [], seconds: 0 };
  let recent: number[] = [];
  while (state.update < updates) {
    const started = performance.now();
    const length = lengthAt(recipe, state.update);
    const batch = range(Math.max(BATCH, LEAST_STEPS / length)).map(() => drawSequence(problem, length, data));
    const { loss, gradient } = await backend.slope(weights, batch);
    if (!Number.isFinite(loss)) throw new Error('The loss stopped being a number. Try another seed or size.');
    improve(gradient, rateAt(recipe, state.update++));
    state.seconds += (performance.now() - started) / 1000;
    if (recent.push(loss) >= updates / LOSS_POINTS || state.update === updates) {
      const mean = recent.reduce((sum, one) => sum + one) / recent.length;
      state.losses.push({ update: state.update, loss: Math.max(0, Number(mean.toPrecision(4))) });
      recent = [];
    }
    yield state;
  }
  return state;
}

/** Loshchilov and Hutter's AdamW, with the gradient clipped. The function changes `weights` in place. */
function adamW(
  weights: Float32Array,
  matrices: readonly Matrix[],
): (gradient: Float32Array, rate: number) => void {
  const [means, squares] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  // Decay would pull a gate back from the ends of its range, to the most leak that the training length forgives.
  const decays = new Float64Array(weights.length);
  for (const { offset, rows, columns, isGate } of matrices) {
    if (!isGate) decays.fill(WEIGHT_DECAY, offset, offset + rows * columns);
  }
  let updates = 0;
  return (gradient, rate) => {
    updates++;
    let length = 0;
    for (let i = 0; i < gradient.length; i++) length += (gradient[i] as number) ** 2;
    const clip = Math.min(1, LONGEST_GRADIENT / Math.sqrt(length));
    const stride = rate / (1 - FIRST_MOMENT ** updates);
    const unbias = 1 / (1 - SECOND_MOMENT ** updates);
    for (let i = 0; i < weights.length; i++) {
      const slope = clip * (gradient[i] as number);
      const mean = (means[i] = FIRST_MOMENT * (means[i] as number) + (1 - FIRST_MOMENT) * slope);
      const square = (squares[i] =
        SECOND_MOMENT * (squares[i] as number) + (1 - SECOND_MOMENT) * slope * slope);
      weights[i] =
        (weights[i] as number) * (1 - rate * (decays[i] as number)) -
        (stride * mean) / (Math.sqrt(square * unbias) + 1e-8);
    }
  };
}
