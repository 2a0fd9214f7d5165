import { expect, test } from 'vitest';
import { InputError } from '../core/input-error.ts';
import { setupKey } from '../core/records/setup.ts';
import { CATALOGUE, findModel } from '../engines/catalogue/catalogue.ts';
import { checkSetup } from './check-setup.ts';
import { defaultBudget, defaultThinkingSampling } from './setup-defaults.ts';
import { readSetup } from './typed-setup.ts';

const gguf = findModel('qwen3-0.6b-q8_0')!;
const server = {
  ...gguf,
  id: 'm@box',
  engine: 'endpoint',
  thinks: null,
  trainedLength: null,
  cacheBytesPerToken: 0,
};

test('with nothing set, the key is the id of the model', () => {
  const blank = readSetup({ label: ' ', system: '', temperature: null, extraBody: '{}', quantization: '' });
  expect(setupKey({ ...blank, model: gguf })).toBe(gguf.id);
});

test.each([
  [gguf, { temperature: 0.6, topP: 0.95, topK: 20 }, 8192],
  [findModel('qwen3-8b-q4f16_1'), { temperature: 0.6, topP: 0.95, topK: 20 }, 4096],
  [findModel('qwen3.5-0.8b-q4f16_1'), { temperature: 1, topP: 0.95, topK: 20, presencePenalty: 1.5 }, 8192],
  [findModel('smollm2-135m-q8_0'), undefined, 1024],
  [{ ...gguf, id: 'own', trainedLength: 8192 }, { temperature: 0.6, topP: 0.95 }, 2048],
  [server, {}, 8192],
  [{ ...server, servedWindow: 4096 }, {}, 1024],
])('$id thinks with its own sampling and budget', (model, sampling, budget) => {
  expect([defaultThinkingSampling(model), defaultBudget(model)]).toEqual([sampling, budget]);
});

test('no catalogue model thinks greedily', () => {
  for (const model of CATALOGUE.filter(({ thinks }) => thinks)) {
    expect(defaultThinkingSampling(model)!.temperature, model.id).toBeGreaterThan(0);
  }
});

test.each([
  [gguf, { temperature: 3 }, 'direct', /from 0 to 2/],
  [gguf, { temperature: NaN }, 'direct', /from 0 to 2/],
  [gguf, { temperature: 1, topP: 95 }, 'direct', /at most 1/],
  [gguf, { temperature: 1, topK: 0.5 }, 'direct', /whole number/],
  [gguf, { topK: 5 }, 'direct', /Give a temperature/],
  [gguf, { temperature: 1 }, 'likelihood', /takes no sampling/],
  [gguf, { system: 'Hi.' }, 'likelihood', /system prompt/],
  [gguf, { extraBody: '{"a": 1}' }, 'direct', /belong to a server/],
  [gguf, { quantization: 'Q4' }, 'direct', /cannot be declared/],
  [findModel('qwen3-0.6b-q4f16_1'), { kvCache: 'q8_0' }, 'direct', /in f16.*GGUF/],
  [findModel('qwen3-0.6b-q4f32_1'), { kvCache: 'f16' }, 'direct', /in f32/],
  [server, { kvCache: 'q4_0' }, 'direct', /set when it starts/],
  [server, { extraBody: '[1]' }, 'direct', /one JSON object/],
  [server, { extraBody: "{'api_key': 'sk-secret'}" }, 'direct', /^(?!.*secret).*one JSON object/],
  [server, { extraBody: '{"temperature": 1}' }, 'direct', /sets "temperature" itself/],
  [server, { extraBody: '{"provider": {"apiKey": "sk-1"}}' }, 'direct', /^(?!.*sk-1).*"apiKey"/],
])('refuses what cannot be honoured: %#', (model, typed, mode, message) => {
  const check = () => checkSetup({ ...readSetup(typed), model }, [mode]);
  expect(check).toThrow(InputError);
  expect(check).toThrow(message);
});
