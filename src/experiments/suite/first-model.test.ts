import { expect, test } from 'vitest';
import { testDevice, testGpu } from '../../../tests/support/devices.ts';
import { findModel } from '../../engines/catalogue/catalogue.ts';
import { firstModel, QUICK_SUITE } from './first-model.ts';
import { guessedPace } from './pace.ts';
import { planRun } from './plan.ts';
import { createSampleService } from './sample-service.ts';
import { findSuite } from './suites.ts';

const withGpu = (vendor, architecture, changes = {}) =>
  testDevice({ gpu: testGpu({ vendor, architecture }), ...changes });
const DEVICES = {
  radeon: withGpu('amd', 'rdna-3'),
  firefox: withGpu('', '', { browser: 'Firefox 154' }),
  newIntel: withGpu('intel', 'xe-lpg'),
  oldIntel: withGpu('intel', 'gen-12lp'),
  phone: withGpu('arm', 'valhall', { platform: 'Android' }),
  noGpu: testDevice({ gpu: null }),
};

test.each([
  ['radeon', 'qwen3.5-0.8b-q4f16_1', 648, 45],
  ['firefox', 'qwen3.5-0.8b-q4f16_1', 95, 9.6],
  ['newIntel', 'qwen2.5-0.5b-q4f16_1', 205, 29],
  ['newIntel', 'qwen2.5-1.5b-q4f16_1', 55, 15],
  ['oldIntel', 'smollm2-135m-q0f16', 40, 13.6],
  ['oldIntel', 'llama-3.2-1b-q4f16_1', 15.6, 2],
])('on %s, the guess for %s is within 1.5 times its published speeds', (name, id, prefill, decode) => {
  const { prefillMs, decodeMs } = guessedPace(findModel(id)!, true, DEVICES[name]);
  for (const ratio of [(prefillMs * prefill) / 1000, (decodeMs * decode) / 1000]) {
    expect(Math.abs(Math.log(ratio))).toBeLessThan(Math.log(1.5));
  }
});

test.each([
  ['radeon', 'qwen3.5-0.8b-q4f16_1'],
  ['firefox', 'smollm2-135m-q0f16'],
  ['newIntel', 'smollm2-135m-q0f16'],
  ['phone', 'smollm2-135m-q0f16'],
  ['noGpu', 'smollm2-135m-q8_0'],
])('on %s, the first model is %s', (name, id) => {
  const device = DEVICES[name];
  expect(firstModel(device, (model) => guessedPace(model, device.gpu !== null, device))?.id).toBe(id);
});

test('the size of the quick suite is that of its plan', async () => {
  const suite = findSuite('quick');
  const cells = await createSampleService(async () => new Map()).sizeCells(suite.cells);
  const model = findModel('qwen3.5-0.8b-q4f16_1')!;
  const pace = guessedPace(model, true, DEVICES.radeon);
  expect(planRun({ model, pace, suite, cells, modes: ['direct'], budget: 1 })).toMatchObject(QUICK_SUITE);
});
