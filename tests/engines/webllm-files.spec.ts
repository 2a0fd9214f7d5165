import { expect } from '@playwright/test';
import { test } from './webllm-fixtures.ts';
import { CHAT_CONFIG, SHARD_BYTES, stubFolder, stubLibrary } from './webllm-stub/model-files.ts';

test('a model is downloaded once, loads with no network, and can be forgotten', async ({ page, hub }) => {
  const [model, other] = [hub.add({ 'tokenizer_config.json': undefined }), hub.add()];
  const stored = () =>
    page.evaluate(
      (models) => Promise.all(models.map((model) => webllm.files.isStored(model))),
      [model, other],
    );
  expect(await stored()).toEqual([false, false]);
  for (const each of [model, other]) await page.evaluate((model) => webllm.load(model), each);
  const paths = hub.requests.map(({ path }) => path);
  expect(new Set(paths).size).toBe(paths.length);
  await page.evaluate((model) => webllm.load(model), model);
  expect(hub.requests).toHaveLength(paths.length);
  expect(await stored()).toEqual([true, true]);

  await page.evaluate((model) => webllm.files.forget(model), model);
  expect(await stored()).toEqual([false, true]);
  await page.evaluate((model) => webllm.files.forget(model), other);
  const left = await page.evaluate(async () => {
    const shelves = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(shelves.map((cacheName) => cacheName.keys()))).flat().length;
  });
  expect(left).toBe(0);
});

test('the build follows the weights, not their address or the name of their list', async ({ page, hub }) => {
  const build = async (model) => (await page.evaluate((model) => webllm.load(model), model)).build;
  const first = await build(hub.add());
  const list = stubFolder()['tensor-cache.json'];
  expect(await build(hub.add({ 'tensor-cache.json': undefined, 'ndarray-cache.json': list }))).toBe(first);
  expect(await build(hub.add(stubFolder(7)))).not.toBe(first);
});

test('a dropped connection is retried, and progress never runs backwards', async ({ page, hub }) => {
  hub.cutOff(SHARD_BYTES / 2, 3);
  const steps = await page.evaluate(async (model) => {
    const steps = [];
    await webllm.load(model, 1024, { onProgress: (step) => step.phase === 'download' && steps.push(step) });
    return steps;
  }, hub.add());
  expect(hub.requests.filter(({ path }) => path.endsWith('.bin'))).toHaveLength(6);
  expect(steps.at(-1)).toMatchObject({ done: 3 * SHARD_BYTES, total: 3 * SHARD_BYTES });
  expect(steps.map(({ done }) => done)).toEqual(steps.map(({ done }) => done).sort((a, b) => a - b));
});

test('a damaged shard is never stored', async ({ page, hub }) => {
  const model = hub.add({ 'params_shard_1.bin': Buffer.alloc(SHARD_BYTES, 9) });
  const failure = await page.evaluate((model) => webllm.failure(webllm.load(model)), model);
  expect(failure).toMatchObject({ kind: 'download', message: expect.stringMatching(/shard_1.*checksum/) });
  expect(await page.evaluate((model) => webllm.files.isStored(model), model)).toBe(false);
});

test('Stop ends a download, and the next one fetches only what is missing', async ({ page, hub }) => {
  const model = hub.add();
  hub.throttle(SHARD_BYTES / 2);
  const failure = await page.evaluate((model) => {
    const stop = new AbortController();
    const onProgress = (step) => step.done > 0 && stop.abort();
    return webllm.failure(webllm.load(model, 1024, { signal: stop.signal, onProgress }));
  }, model);
  expect(failure.kind).toBe('stopped');
  expect(await page.evaluate((model) => webllm.files.isStored(model), model)).toBe(false);
  hub.throttle(Infinity);
  hub.requests.length = 0;
  await page.evaluate((model) => webllm.load(model), model);
  expect(hub.requests.map(({ path }) => path.split('.').at(-1))).toEqual(['bin', 'bin', 'bin']);
});

test("a user's model is described from its small files, however its address is pasted", async ({
  page,
  hub,
}) => {
  const { source } = hub.add();
  const inspect = (weights) =>
    page.evaluate(([weights, library]) => webllm.files.inspect(weights, library), [weights, source.library]);
  const model = await inspect(source.weights);
  expect(model).toMatchObject({
    name: 'Stub1',
    source,
    quantization: 'q4f32_1',
    downloadBytes: 3 * SHARD_BYTES,
    trainedLength: 131_072,
    architecture: 'transformer',
    thinks: false,
    cacheBytesPerToken: 2 * 2 * 64 * 4,
  });
  for (const ending of ['/ ', '/tree/main', '/blob/main/mlc-chat-config.json', '?library=mlc']) {
    expect(await inspect(source.weights + ending)).toMatchObject({ id: model.id, name: model.name });
  }
  expect(hub.requests.filter(({ path }) => path.endsWith('.bin'))).toEqual([]);
  expect((await page.evaluate((model) => webllm.load(model), model)).window).toBe(1024);
});

test('a bad address or folder gets one line that says why', async ({ page, hub }) => {
  const good = hub.add().source;
  for (const [source, message] of [
    [{ ...good, weights: 'my-model' }, /not a web address/],
    [{ ...good, library: good.library.replace('//', '//me:secret@') }, /^(?!.*secret).*password/],
    [{ ...good, weights: `${good.weights}-missing` }, /does not give .*mlc-chat-config/],
    [hub.add({ 'mlc-chat-config.json': Buffer.from('{') }).source, /is not JSON/],
    [hub.add({ 'tensor-cache.json': { records: [] } }).source, /no usable records/],
    [
      hub.add({ 'mlc-chat-config.json': { ...CHAT_CONFIG, tokenizer_files: [] } }).source,
      /no tokenizer\.json/,
    ],
    [hub.add({ 'library.wasm': Buffer.from('version 1') }).source, /not a compiled library/],
    [
      hub.add({ 'library.wasm': stubLibrary(undefined, { quantization: 'q0f16' }) }).source,
      /library is for llama in q0f16/,
    ],
  ] as const) {
    const failure = await page.evaluate(
      ({ weights, library }) => webllm.failure(webllm.files.inspect(weights, library)),
      source,
    );
    expect(failure).toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
    expect(failure.message).not.toContain('\n');
  }
});
