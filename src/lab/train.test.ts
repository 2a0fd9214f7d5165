import { beforeAll, describe, expect, test, vi } from 'vitest';
import { checked, chooseBackend } from './choose-backend.ts';
import { lengthAt } from './fit.ts';
import { DEFAULT_BUDGET } from './record.ts';
import { Stepper } from './stepper.ts';
import { finish, retest, train } from './train.ts';
import { readTrainingFile, writeTrainingFile } from './training-file.ts';

const recipe = {
  problem: 'parity',
  arch: 'deltanet-positive',
  width: 16,
  trainLength: 16,
  updates: 24,
  seed: 3,
};

let training;
beforeAll(async () => (training = await finish(train(recipe, { reach: 128 }))));

test('sequences double up to the training length', () => {
  const lengths = [0, 399, 400, 800, 1200, 1599, 1600, 1999].map((update) =>
    lengthAt({ ...recipe, ...DEFAULT_BUDGET }, update),
  );
  expect(lengths).toEqual([4, 4, 8, 16, 32, 32, 64, 64]);
});

test('a seed decides the weights, with previews or without', async () => {
  let preview;
  const again = await finish(
    train(recipe, { reach: 128, previews: true }),
    (progress) => ({ preview } = progress),
  );
  expect(again.weights).toEqual(training.weights);
  expect(preview.map(({ length }) => length)).toEqual([16, 32, 64, 128]);
  expect((await finish(train({ ...recipe, seed: 4 }, { reach: 128 }))).weights).not.toEqual(training.weights);
});

test('a positive DeltaNet has no negative eigenvalue', () => {
  expect(training.eigenvalues).toHaveLength(2 * 2 * 2);
  for (const { along, across } of training.eigenvalues)
    expect(along >= 0 && along <= across && across <= 1).toBe(true);
});

test('a longer test of an exported model repeats the shorter ones, and rounding is kept beside them', async () => {
  const [read] = readTrainingFile(writeTrainingFile([training]));
  expect(read).toEqual(training);
  expect((await finish(retest(read, 256))).scores.slice(0, -1)).toEqual(training.scores);
  const rounded = await finish(retest(await finish(retest(read, 128, 2)), 128, 8));
  expect(rounded.scores).toEqual(training.scores);
  expect(rounded.rounded.map(({ bits }) => bits)).toEqual([8, 2]);
  expect(rounded.rounded[1].scores).not.toEqual(training.scores);
});

test('a task goes on only when asked to, and ends when stopped', async () => {
  const stepper = new Stepper();
  stepper.start({ kind: 'train', recipe: { ...recipe, updates: 1000 }, processor: 'wasm' });
  expect((await stepper.advance(0)).value.done).toBe(0.001);
  expect((await stepper.advance(0)).value.done).toBe(0.002);
  await stepper.stop();
  await expect(stepper.advance(0)).rejects.toThrow('No task');
});

test('without WebGPU, the faster processor is the CPU, and the GPU is refused', async () => {
  vi.stubGlobal('navigator', {});
  expect((await chooseBackend(recipe, 'faster')).name).toBe('wasm');
  await expect(chooseBackend(recipe, 'webgpu')).rejects.toThrow('no WebGPU');
});

test.each([1.1, NaN])('a GPU whose gradients are off by a factor of %d is refused', async (factor) => {
  const cpu = await chooseBackend(recipe, 'wasm');
  const slope = async (...given) => ({
    loss: 1,
    gradient: (await cpu.slope(...given)).gradient.map((x) => x * factor),
  });
  await expect(checked({ name: 'webgpu', slope }, cpu, recipe)).rejects.toThrow('differ');
});

describe('a lab file', () => {
  const changed = (change) => () => writeTrainingFile([training, { ...training, ...change() }]);
  test.each([
    [() => ' ', /is empty/],
    [() => writeTrainingFile([training]).slice(0, -9), /cut short/],
    [() => '{"format": "longtrack-run", "version": 1}', /not a lab file/],
    [() => '{"format": "longtrack-lab", "version": 2}', /version 2.*Update/],
    [() => '{"format": "longtrack-lab", "version": 1}', /no list/],
    [changed(() => ({ version: 7 })), /Training 2 is of version 7/],
    [changed(() => ({ recipe: { ...recipe, arch: 'lstm' } })), /Training 2.*recipe\.arch/],
    [changed(() => ({ weights: [1] })), /it has 1 weights/],
    [changed(() => ({ scores: training.scores.slice(0, 2) })), /scores are missing/],
  ])('is refused with its fault (%#)', (text, message) => {
    expect(() => readTrainingFile(text())).toThrow(message);
  });
});
