import { expect, type Page } from '@playwright/test';
import { test } from './webllm-fixtures.ts';
import { CHAT_CONFIG, stubLibrary } from './webllm-stub/model-files.ts';

/** Loads the model, makes one call, and gives its result with the forward passes that it led to. */
async function observe(page: Page, model, call: 'generate' | 'likelihood' | 'time', request, window = 1024) {
  const info = await page.evaluate(([model, window]) => webllm.load(model, window), [model, window]);
  const result = await page.evaluate(([call, request]) => webllm.engine[call](request), [call, request]);
  // Passes come on a channel of their own, so a last call marks their end.
  await page.evaluate(() => webllm.engine.likelihood({ prompt: 'END', candidates: ['1'] }));
  await page.waitForFunction(() => webllm.passes.at(-1)?.text.includes('END'));
  const all = (await page.evaluate(() => webllm.passes)).slice(0, -1);
  return { info, result, passes: all.slice(all.findLastIndex(({ after }) => after === 0)) };
}

const ask = (prompt: string, maxTokens = 1) => ({ prompt, answerPrefix: 'It is', think: false, maxTokens });

test('a prompt of 100,000 tokens reaches the model whole, in slices, with nothing rewritten', async ({
  page,
  hub,
}) => {
  const prompt = `$$ $& {user_message} ${'a = b\n'.repeat(16_700)}`;
  const { passes, result } = await observe(page, hub.add(), 'generate', ask(prompt), 131_072);
  const fed = passes.map(({ text }) => text).join('');
  expect(fed === `<|im_start|>user\n${prompt}<|im_end|>\n<|im_start|>assistant\nIt is`).toBe(true);
  expect(passes.slice(0, -1).every(({ tokens, window }) => tokens === 512 && window === 131_072)).toBe(true);
  expect(result.usage.promptTokens).toBe(passes.at(-1)!.after + passes.at(-1)!.tokens);
});

test('the reply is what was fed back, and ends at the stop token', async ({ page, hub }) => {
  const { passes, result } = await observe(page, hub.add(), 'generate', ask('[stop]', 50));
  expect(result).toMatchObject({
    text: passes[1]!.text + passes[2]!.text,
    finish: 'stop',
    usage: { replyTokens: 3 },
  });
  expect(passes).toHaveLength(3);
});

test('decoding ends where the model invents a question after its answer', async ({ page, hub }) => {
  const request = {
    ...ask('<< 7, I think.\nQuestion: why?>>', 25),
    expects: { kind: 'number', target: '3' },
  };
  const { passes, result } = await observe(page, hub.add(), 'generate', request);
  expect(result).toMatchObject({ text: ' 7, I think.', finish: 'stop', usage: { replyTokens: 22 } });
  expect(passes).toHaveLength(22);
});

test('a slice waits once and reads nothing back, and a token waits once', async ({ page, hub }) => {
  const { passes } = await observe(page, hub.add(), 'generate', ask('a'.repeat(1100), 4), 2048);
  const since = (count: 'waits' | 'readbacks') => passes.map((pass) => pass[count] - passes[0]![count]);
  expect(passes.map(({ tokens }) => tokens)).toEqual([512, 512, 100, 1, 1, 1]);
  expect(since('waits')).toEqual([0, 1, 2, 3, 4, 5]);
  expect(since('readbacks')).toEqual([0, 0, 0, 1, 2, 3]);
});

for (const [state, cached] of [
  ['kv_cache', 706],
  ['hybrid', 0],
] as const) {
  test(`a ${state} library finds ${cached} tokens of a second question in its cache`, async ({
    page,
    hub,
  }) => {
    const [alone, , second] = await page.evaluate(
      async ([model, first, second]) => {
        await webllm.load(model, 1024);
        const alone = await webllm.engine.generate(second);
        await webllm.engine.generate({ ...first, prompt: 'Something else.' });
        return [alone, await webllm.engine.generate(first), await webllm.engine.generate(second)];
      },
      [
        hub.add({ 'library.wasm': stubLibrary(undefined, { state }) }),
        ask(`${'a'.repeat(700)}Who?`, 8),
        ask(`${'a'.repeat(700)}How many?`, 8),
      ],
    );
    expect(second.usage).toMatchObject({ cachedTokens: cached, promptTokens: alone.usage.promptTokens });
    expect(second.text).toBe(alone.text);
  });
}

test('a context that gave unsound logits is read again for the next question', async ({ page, hub }) => {
  const [failure, next] = await page.evaluate(
    async ([model, request]) => {
      await webllm.load(model);
      const failure = await webllm.failure(webllm.engine.generate(request));
      return [failure, await webllm.engine.generate({ ...request, maxTokens: 1 })];
    },
    [hub.add(), ask(`${'a'.repeat(300)}[nan]`, 3)],
  );
  expect(failure.kind).toBe('failed');
  expect(next.usage.cachedTokens).toBe(0);
});

test('a timing feeds just its tokens, and reads no logits back', async ({ page, hub }) => {
  const { passes } = await observe(page, hub.add(), 'time', { promptTokens: 600, replyTokens: 4 });
  expect(passes.map(({ tokens }) => tokens)).toEqual([512, 88, 1, 1, 1]);
  expect(passes[0]!.readbacks, 'the self-check reads them').toBeGreaterThan(0);
  expect(passes.at(-1)!.readbacks).toBe(passes[0]!.readbacks);
});

test('a template in a file of its own is used', async ({ page, hub }) => {
  const template = Buffer.from('Q: {{ messages[0].content }} A: ');
  const model = hub.add({ 'tokenizer_config.json': {}, 'chat_template.jinja': template });
  expect((await observe(page, model, 'generate', ask('Why?'))).passes[0]!.text).toBe('Q: Why? A: It is');
});

test("a chat model with no template gets MLC's own format", async ({ page, hub }) => {
  const { info, passes } = await observe(
    page,
    hub.add({ 'tokenizer_config.json': undefined }),
    'generate',
    ask('Why?'),
  );
  expect(info.chatTemplate).toBe(true);
  expect(passes[0]!.text).toBe(
    '<|im_start|>system\nBe brief.<|im_end|>\n<|im_start|>user\nWhy?<|im_end|>\n<|im_start|>assistant\nIt is',
  );
});

test('a base model runs as plain completion, after its BOS', async ({ page, hub }) => {
  const conv_template = { ...CHAT_CONFIG.conv_template, name: 'LM' };
  const model = hub.add({
    'tokenizer_config.json': {},
    'mlc-chat-config.json': { ...CHAT_CONFIG, conv_template },
  });
  const { info, passes } = await observe(page, model, 'generate', ask('Why?'));
  expect(info.chatTemplate).toBe(false);
  expect(passes[0]!.text).toBe('<s>Why?\n\nIt is');
});

test('likelihood feeds no template, and weighs every candidate', async ({ page, hub }) => {
  const candidates = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i));
  const { passes, result } = await observe(page, hub.add(), 'likelihood', { prompt: 'b ==', candidates });
  expect(passes.map(({ text }) => text)).toEqual(['<s>b == ']);
  expect(candidates.reduce((sum, candidate) => sum + Math.exp(result.logprobs[candidate]), 0)).toBeCloseTo(
    1,
    6,
  );
});
