import { expect, it } from 'vitest';
import { mockEngine } from '../../../tests/support/mock-engine.ts';
import { tokensIn } from '../../../tests/support/mock-server.ts';

const REQUEST = { promptTokens: 512, replyTokens: 20 };

it('times a prompt of the size asked for, which no cache has seen', async () => {
  const { engine, calls } = await mockEngine();
  expect(await engine.time(REQUEST)).toMatchObject({ promptTokens: 512, cachedTokens: 0, replyTokens: 1 });
  const before = calls.length;
  await engine.time(REQUEST);
  expect(calls).toHaveLength(before + 1);
  const [first, second] = calls.slice(-2);
  expect(second!.prompt.slice(0, 6)).not.toBe(first!.prompt.slice(0, 6));
  expect(second!.body.max_tokens).toBe(20);
  expect(second!.body).not.toHaveProperty('ignore_eos');
});

it.each([
  ['llamacpp', { ignore_eos: true, cache_prompt: false }],
  ['vllm', { ignore_eos: true }],
])('tells %s to decode every token', async (owner, fields) => {
  const { engine, calls } = await mockEngine(undefined, { owner });
  expect(calls.at(-1)!.body).not.toHaveProperty('ignore_eos');
  await engine.time(REQUEST);
  expect(calls.at(-1)!.body).toMatchObject(fields);
});

it('has llama-server skip its cache for a reply, when asked to', async () => {
  const { engine, calls } = await mockEngine(undefined, { owner: 'llamacpp' });
  for (const skipsCache of [false, true]) {
    await engine.generate({ prompt: 'Hello', think: true, maxTokens: 16, skipsCache });
    expect(calls.at(-1)!.body.cache_prompt).toBe(skipsCache ? false : undefined);
  }
});

it('gives no figure for a prompt that was cut, or not counted', async () => {
  const cutting = await mockEngine(({ prompt, say }) =>
    say({ usage: { prompt_tokens: Math.min(256, tokensIn(prompt)) } }),
  );
  await expect(cutting.engine.time(REQUEST)).rejects.toMatchObject({ kind: 'too_long' });
  const silent = await mockEngine(({ say }) => say({ usage: null }));
  await expect(silent.engine.time(REQUEST)).rejects.toThrow('no token counts');
});

it('gives no writing speed for a reply that came in one piece', async () => {
  const { engine } = await mockEngine(({ say }) => say({ usage: { completion_tokens: 20 } }));
  await expect(engine.time(REQUEST)).rejects.toThrow('in one piece');
  const { usage } = await engine.generate({ prompt: 'Count.', think: false, maxTokens: 20 });
  expect(usage).toMatchObject({ replyTokens: 20, decodeMs: 0 });
});
