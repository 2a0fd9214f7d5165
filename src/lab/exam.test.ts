import { expect, test } from 'vitest';
import { range } from '../core/lists.ts';
import { randomFrom } from '../core/tasks/random.ts';
import { examiner, paperUpTo, sit, testSequence } from './exam.ts';
import { initialWeights, layoutOf } from './model.ts';
import { ARCHITECTURES, DEFAULT_BUDGET } from './record.ts';
import { floatAt } from './wasm/graph.ts';
import { Network } from './wasm/network.ts';

const recipeOf = (arch) => ({ ...DEFAULT_BUDGET, problem: 'swaps', arch, width: 16, seed: 0 });
const sequencesOf = (recipe, length) => range(4).map((index) => testSequence(recipe, index, length));

async function ready(recipe, creating) {
  const network = await creating;
  network.setWeights(initialWeights(recipe, randomFrom('weights')));
  return network;
}

function scoresOf(network, paper) {
  const exam = sit(network, recipeOf('deltanet'), paper);
  for (;;) {
    const { done, value } = exam.next();
    if (done) return value;
  }
}

/** Right at the positions that `knows`, and wrong at all others. */
function pupil(knows) {
  let [sequences, start] = [[], 0];
  return {
    forward: (given, position) => ([sequences, start] = [given, position]),
    answer: (row, lane) => (knows(start + row, lane) ? sequences[lane].targets[start + row] : -1),
  };
}

test('accuracy at a length counts its last eighth, and nothing earlier', () => {
  const accuracies = (knows) => scoresOf(pupil(knows), paperUpTo(1024)).map(({ accuracy }) => accuracy);
  expect(accuracies((position) => position < 448)).toEqual([1, 1, 1, 1, 1, 0, 0]);
  expect(accuracies((position) => position < 480)).toEqual([1, 1, 1, 1, 1, 0.5, 0]);
  expect(accuracies((_, lane) => lane === 2)).toEqual(Array(7).fill(0.25));
});

test('64,000 steps are read to the last', () => {
  const lastOnly = pupil((position) => position === 63_999);
  expect(scoresOf(lastOnly, paperUpTo(64_000).slice(-1))).toEqual([
    { length: 64_000, accuracy: 1 / 8000, sequences: 16 },
  ]);
});

test.each(ARCHITECTURES)('%s gives the same logits in several passes as in one', async (arch) => {
  const recipe = recipeOf(arch);
  const whole = await ready(recipe, Network.create(recipe, { rows: 48, longest: 48, bits: 24 }));
  const parts = await ready(recipe, examiner(recipe, 64));
  const logits = (network, row) =>
    range(20).map((at) => network.read(network.wiring.logits, row, at >> 2, at % 4));
  whole.forward(sequencesOf(recipe, 48), 0, 48);
  // Another seed's sequences go first, and must leave nothing behind.
  for (const sequences of [sequencesOf({ ...recipe, seed: 1 }, 48), sequencesOf(recipe, 48)]) {
    for (const position of [0, 16, 32]) parts.forward(sequences, position, 16);
  }
  expect(logits(parts, 15)).toEqual(logits(whole, 47));
  expect(logits(parts, 15).every(Number.isFinite)).toBe(true);
});

test.each([2, 8, 11])('a state of %i bits is the nearest to the exact one', async (bits) => {
  const recipe = recipeOf('hybrid');
  const stateAfter = async (steps, kept) => {
    const network = await ready(recipe, examiner(recipe, 16, kept));
    network.forward(sequencesOf(recipe, 16), 0, 16);
    const { states } = network.wiring.deltas[0];
    return [...network.floats.subarray(floatAt(states, steps), floatAt(states, steps + 1))];
  };
  const nearest = (x) => {
    const unit = 2 ** (Math.floor(Math.log2(Math.abs(x))) + 1 - bits);
    return x && Math.round(x / unit) * unit;
  };
  expect(await stateAfter(1, bits)).toEqual((await stateAfter(1, 24)).map(nearest));
  const last = await stateAfter(16, bits);
  expect(last).toEqual(last.map(nearest));
});

test('the architectures are within 5% of one size', () => {
  const sizes = ARCHITECTURES.map((arch) => layoutOf({ ...recipeOf(arch), ...DEFAULT_BUDGET }).size);
  expect(Math.max(...sizes) / Math.min(...sizes)).toBeLessThan(1.05);
});
