import { expect, type Page } from '@playwright/test';
import type { GenerateRequest } from '../../src/engines/engine.ts';
import { testModel } from '../support/test-model.ts';
import { tinyModel } from '../support/tiny-model.ts';
import { test } from './gguf-fixtures.ts';

const load = (page: Page, url: string, request = {}) =>
  page.evaluate(([url, request]) => gguf.load(url, request), [url, request] as const);

const generate = (page: Page, request: Partial<GenerateRequest>) =>
  page.evaluate(
    (request) => gguf.engine.generate({ prompt: 'hi', think: false, maxTokens: 3, ...request }),
    request,
  );

const likelihood = (page: Page, prompt: string, candidates: string[]) =>
  page.evaluate((request) => gguf.engine.likelihood(request), { prompt, candidates });

test(
  'a trained model answers as it does on native llama.cpp',
  { tag: ['@trained', '@release'] },
  async ({ page, hub, site }) => {
    const origins = new Set<string>();
    page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
    const info = await load(page, hub.add(await testModel()), { cpuOnly: true });
    expect(info).toMatchObject({ backend: 'wasm', chatTemplate: true });

    // The expected text, counts and log-probabilities are those of llama-server for the same file.
    const planets = await generate(page, { prompt: 'Name the planets in order.', maxTokens: 12 });
    expect(planets.text).toBe('The planets in order are:\n\n1. Mercury\n2');
    expect(planets.usage.promptTokens).toBe(36);
    for (const [prompt, native] of [
      ['a = 3\nb = a\nassert b ==', { 0: -2.425, 1: -2.022, 2: -2.587, 3: -0.45, 4: -3.327 }],
      ['The capital of France is', { Paris: -0.879, the: -1.341, London: -7.437 }],
    ] as const) {
      const { logprobs } = await likelihood(page, prompt, Object.keys(native));
      for (const [candidate, expected] of Object.entries(native)) {
        expect(Math.abs(logprobs[candidate]! - expected), candidate).toBeLessThan(0.2);
      }
    }

    const ended = await generate(page, { prompt: 'What is 2 + 2?', answerPrefix: '2 + 2 =', maxTokens: 12 });
    expect(ended).toMatchObject({ text: expect.stringMatching(/^ 4\.?$/), finish: 'stop' });
    const numbers = page.evaluate(() =>
      gguf.failure(gguf.engine.likelihood({ prompt: 'a ==', candidates: ['1', '10'] })),
    );
    expect(await numbers).toMatchObject({ kind: 'indistinct' });
    expect([...origins].sort()).toEqual([hub.url, new URL(site.url).origin].sort());
  },
);

test('uses threads only on an isolated page', async ({ page, hub, site }) => {
  const url = hub.add(await tinyModel());
  expect((await load(page, url, { threads: 2, cpuOnly: true })).threads).toBe(2);
  await page.goto(site.plainUrl);
  expect((await load(page, url, { threads: 2, cpuOnly: true })).threads).toBe(1);
});

test('feeds exactly one BOS token, and no end token', async ({ page, hub }) => {
  const content = '{{ messages[0].content }}';
  for (const [chatTemplate, addsBos] of [
    [`{{ bos_token }}${content}`, true],
    [`{{ bos_token }}${content}`, false],
    [content, true],
  ] as const) {
    const metadata = { 'tokenizer.ggml.add_bos_token': addsBos, 'tokenizer.ggml.add_eos_token': true };
    await load(page, hub.add(await tinyModel({ chatTemplate, metadata })));
    expect((await generate(page, { prompt: 'abc' })).usage.promptTokens).toBe(4);
  }
});

test('runs a model with no template as plain completion, up to its trained length', async ({ page, hub }) => {
  const info = await load(page, hub.add(await tinyModel({ chatTemplate: null, trainedLength: 256 })));
  expect(info).toMatchObject({ chatTemplate: false, window: 256 });
  const { usage } = await generate(page, { prompt: 'x'.repeat(240), answerPrefix: 'a ==', maxTokens: 10 });
  expect(usage).toMatchObject({ promptTokens: 246, replyTokens: 10 });
});

test('keeps the marks of thinking in a reply, and leaves out the end token', async ({ page, hub }) => {
  const chatTemplate = '{{ messages[0].content }}<think>\n';
  await load(page, hub.add(await tinyModel({ chatTemplate, says: '</think>' })));
  expect((await generate(page, { think: true, maxTokens: 1 })).text).toBe('<think></think>');
  await load(page, hub.add(await tinyModel({ says: '<|im_end|>' })));
  expect(await generate(page, {})).toMatchObject({ text: '', finish: 'stop' });
});

test('ends where the model invents a question after its answer, and keeps the context', async ({
  page,
  hub,
}) => {
  await load(
    page,
    hub.add(await tinyModel({ merges: ['Answer: Ġ7,ĠIĠthink.ĊQ:'], says: 'Answer:Ġ7,ĠIĠthink.ĊQ:' })),
  );
  const prompt = `${'one '.repeat(200)} What is a?`;
  const request = { prompt, maxTokens: 30, expects: { kind: 'number', target: '3' } };
  const ended = await generate(page, request);
  expect(ended).toMatchObject({ text: 'Answer: 7, I think.', finish: 'stop', usage: { replyTokens: 1 } });
  const next = await generate(page, { ...request, prompt: prompt.replace('a?', 'b?') });
  expect(next.usage.cachedTokens).toBeGreaterThan(800);
  const whole = await generate(page, { prompt });
  expect(whole.usage.replyTokens).toBe(3);
  for (const { usage } of [ended, next]) expect(usage.promptTokens).toBe(whole.usage.promptTokens);
});

test('times every token of a model that would end at once', async ({ page, hub }) => {
  await load(page, hub.add(await tinyModel({ says: '<|im_end|>' })));
  const usage = await page.evaluate(() => gguf.engine.time({ promptTokens: 64, replyTokens: 8 }));
  expect(usage).toMatchObject({ promptTokens: 64, replyTokens: 8 });
});

test('survives a model that says broken UTF-8', async ({ page, hub }) => {
  // In the vocabulary's alphabet, these are a stray continuation byte and a byte that UTF-8 never uses.
  await load(page, hub.add(await tinyModel({ says: '¡' })));
  expect((await generate(page, {})).usage.replyTokens).toBe(3);
  await load(page, hub.add(await tinyModel({ says: 'û' })));
  const kinds = await page.evaluate(async () => {
    const weigh = () => gguf.failure(gguf.engine.likelihood({ prompt: 'a =', candidates: ['1', '2'] }));
    return [(await weigh()).kind, (await weigh()).kind];
  });
  expect(kinds, 'the call fails, and the engine lives').toEqual(['failed', 'failed']);
});

test('blames logits that are not finite on the engine, at load and later', async ({ page, hub }) => {
  const broken = hub.add(await tinyModel({ broken: true }));
  expect(await page.evaluate((url) => gguf.failure(gguf.load(url)), broken)).toMatchObject({
    kind: 'self_check',
  });

  await load(page, hub.add(await tinyModel({ poison: '~' })));
  const failures = await page.evaluate(async () => [
    await gguf.failure(gguf.engine.generate({ prompt: '~', think: false, maxTokens: 8 })),
    await gguf.failure(gguf.engine.likelihood({ prompt: '~ =', candidates: ['1', '2'] })),
  ]);
  expect(failures).toMatchObject([{ kind: 'self_check' }, { kind: 'self_check' }]);
});

test('puts a candidate with its own space token on one scale with the others', async ({ page, hub }) => {
  await load(page, hub.add(await tinyModel({ merges: ['Ġ a', 'Ġ b'] })));
  const mixed = (await likelihood(page, 'x =', ['a', '1', '2'])).logprobs;
  const joined = (await likelihood(page, 'x =', ['a', 'b'])).logprobs;
  const apart = await likelihood(page, 'x =', ['1', '2']);

  expect(apart.usage.promptTokens).toBe('x = '.length);
  expect(mixed.a).toBeCloseTo(joined.a!, 2);
  const space = mixed['1']! - apart.logprobs['1']!;
  expect(space).toBeLessThan(-1);
  expect(mixed['2']! - apart.logprobs['2']!).toBeCloseTo(space, 2);
});

for (const architecture of ['llama', 'lfm2', 'mamba'] as const) {
  test(`shares a context between questions, and hoards no older one: ${architecture}`, async ({
    page,
    hub,
  }) => {
    await load(page, hub.add(await tinyModel({ architecture })));
    const cached = async (prompt: string) => (await generate(page, { prompt })).usage.cachedTokens;
    const [context, other] = ['one '.repeat(200), 'two '.repeat(200)];
    expect(await cached(`${context} What is a?`)).toBe(0);
    expect(await cached(`${context} What is b?`)).toBeGreaterThan(600);
    expect(await cached(other)).toBe(0);
    // Had the server kept a copy of the first context, it would bring it back for this prompt.
    expect(await cached(context)).toBe(0);

    await likelihood(page, `${other} a =`, ['1', '2']);
    const { usage } = await likelihood(page, `${other} b =`, ['3', '4']);
    expect(usage.cachedTokens, 'with other candidates').toBeGreaterThan(600);
  });
}

test('a question after a cache that was cut back scores as it does afresh', async ({ page, hub }) => {
  await load(page, hub.add(await tinyModel({ trainedLength: 8192 })), { window: 5120, cpuOnly: true });
  const context = 'one '.repeat(1100);
  const ask = (word: string) => likelihood(page, `${context}${`${word} `.repeat(30)}a =`, ['1', '2']);
  const afresh = await ask('two');
  await ask('six');
  const { logprobs, usage } = await ask('two');

  expect(afresh.usage.cachedTokens).toBe(0);
  expect(usage.promptTokens).toBe(afresh.usage.promptTokens);
  expect(usage.cachedTokens).toBeGreaterThan(context.length - 300);
  expect(usage.cachedTokens, 'part of the context is read again').toBeLessThan(context.length - 100);
  for (const value of ['1', '2']) expect(logprobs[value]).toBeCloseTo(afresh.logprobs[value]!, 2);
});
