import { expect, test } from '@playwright/test';
import { createEndpointEngine, describeServedModel } from '../../src/engines/endpoint/engine.ts';
import type { LoadRequest } from '../../src/engines/engine.ts';
import { findLlamaServer, LLAMA_REMEDY, startLlamaServer } from '../support/llama-server.ts';
import { findOllama, OLLAMA_REMEDY, startOllama } from '../support/ollama.ts';
import { need } from '../support/optional.ts';
import { testModel } from '../support/test-model.ts';
import { type Contract, engineContract } from './contract.ts';
import { serverCases } from './server-contract.ts';
import { COUNT } from './shared-cases.ts';

const WINDOW = 300;
const KEY = 'a-key-for-tests';
const create = () => createEndpointEngine({ key: KEY });

function keepsTheContract(start: () => Promise<{ url: string; stop(): Promise<void> }>) {
  const cases = serverCases();
  let server: Awaited<ReturnType<typeof start>> | undefined;
  let contract: Contract;
  test.beforeAll(async () => {
    server = await start();
    const model = await describeServedModel(server.url, 'smol', { key: KEY });
    contract = engineContract({ create, model, load: { window: model.servedWindow } }, cases);
  });
  test.afterAll(() => server?.stop());
  for (const name of Object.keys(cases)) test(name, () => contract.run(name));
}

test.describe('a real llama-server', { tag: '@release' }, () => {
  keepsTheContract(async () =>
    startLlamaServer(need(findLlamaServer(), LLAMA_REMEDY), await testModel(), WINDOW, KEY),
  );
});

test.describe('a real Ollama', { tag: '@release' }, () => {
  let ollama: Awaited<ReturnType<typeof startOllama>>;

  keepsTheContract(async () => {
    ollama = await startOllama(need(findOllama(), OLLAMA_REMEDY), WINDOW);
    // The template that Ollama guesses closes a started reply, and the model would not go on counting.
    const turns =
      '{{ range .Messages }}{{ if ne .Role "assistant" }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}{{ end }}';
    const reply =
      '<|im_start|>assistant\n{{ range .Messages }}{{ if eq .Role "assistant" }}{{ .Content }}{{ end }}{{ end }}';
    await ollama.create('smol', await testModel(), `TEMPLATE """${turns}${reply}"""`);
    return ollama;
  });

  async function load(name: string, extraBody?: LoadRequest['extraBody']) {
    const [engine, model] = [create(), await describeServedModel(ollama.url, name)];
    return { engine, model, info: await engine.load({ model, window: 0, extraBody }) };
  }

  test('tells the weights and the window, under either name, whatever else it holds', async () => {
    await ollama.create('vllm/other', await testModel());
    const [short, long, other] = [await load('smol'), await load('smol:latest'), await load('vllm/other')];
    expect(short.model).toMatchObject({
      id: long.model.id,
      quantization: 'Q8_0',
      trainedLength: 8192,
      servedWindow: WINDOW,
    });
    expect(short.info).toMatchObject({
      build: expect.stringMatching(/^sha256:/),
      version: expect.stringMatching(/^Ollama \d/),
    });
    expect(other.info.window).toBe(WINDOW);
    expect(other.info.build).not.toBe(short.info.build);
    expect((await load('smol', { options: { num_ctx: 700 } })).info.window).toBe(700);
  });

  test('honours top-k', async () => {
    const { engine } = await load('smol');
    const narrow = await engine.generate({ ...COUNT, sampling: { temperature: 2, topK: 1 }, seed: 5 });
    const wide = await engine.generate({
      ...COUNT,
      sampling: { temperature: 2, topK: 999, topP: 1 },
      seed: 5,
    });
    expect(narrow.text).not.toBe(wide.text);
    expect(narrow.text).toBe(
      (await engine.generate({ ...COUNT, sampling: { temperature: 2, topK: 1 }, seed: 6 })).text,
    );
  });

  test("continues a prefix, and gives logprobs, through Qwen3.5's renderer", async () => {
    await ollama.create('qwenlike', await testModel(), 'RENDERER qwen3.5', 'PARSER qwen3.5');
    const { engine } = await load('qwenlike');
    expect(await engine.generate(COUNT)).toMatchObject({
      text: expect.stringContaining('7, 8'),
      sent: { answerPrefix: COUNT.answerPrefix, think: false },
    });
    const { logprobs } = await engine.likelihood({ prompt: '1, 2, 3, 4,', candidates: ['5', '6'] });
    expect(Math.exp(logprobs['5']!)).toBeGreaterThan(0.5);
  });

  test('refuses a system message that the template leaves out', async () => {
    await ollama.create('bare', await testModel(), 'TEMPLATE "{{ .Prompt }}"');
    const call = (await load('bare')).engine.generate({ ...COUNT, system: 'Be brief.' });
    await expect(call).rejects.toMatchObject({ kind: 'unsupported' });
  });
});
