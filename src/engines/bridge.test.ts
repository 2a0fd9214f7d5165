import { afterEach, expect, test, vi } from 'vitest';
import { connectEngine, exposeEngine } from './bridge.ts';
import type { Engine, LoadRequest, Progress } from './engine.ts';
import { EngineError } from './engine-error.ts';

const ASK = { prompt: 'q', think: false, maxTokens: 1 };
const never = () => new Promise<never>(() => undefined);

afterEach(() => void vi.unstubAllGlobals());

/** Both halves of the bridge, joined by a message channel in place of a worker. */
function bridged(inner: Partial<Record<keyof Engine, (request: never, options: never) => unknown>>) {
  const { port1, port2 } = new MessageChannel();
  for (const name of ['addEventListener', 'removeEventListener', 'postMessage'] as const) {
    vi.stubGlobal(name, port2[name].bind(port2));
  }
  exposeEngine(inner as Engine);
  const worker = Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
  return { engine: connectEngine(worker as unknown as Worker), worker };
}

test('carries a request, its progress and its result', async () => {
  let finish = (): void => undefined;
  const generate: Engine['generate'] = ({ prompt }, options) => {
    options?.onProgress?.({ phase: 'load' });
    return new Promise((resolve) => (finish = () => resolve({ text: prompt } as never)));
  };
  const steps: Progress[] = [];
  const call = bridged({ generate }).engine.generate(ASK, {
    onProgress: (step) => void (steps.push(step), finish()),
  });
  expect(await call).toEqual({ text: 'q' });
  expect(steps).toEqual([{ phase: 'load' }]);
});

test('every report arrives before the result, however quick the call', async () => {
  const { engine } = bridged({
    async generate(_, { onProgress }) {
      for (const done of [1, 2, 3]) onProgress({ phase: 'decode', done, text: '' });
      return {};
    },
  });
  for (let call = 0; call < 20; call++) {
    const seen = [];
    await engine.generate(ASK, { onProgress: ({ done }) => void seen.push(done) });
    expect(seen).toEqual([1, 2, 3]);
  }
});

test('an error keeps its kind, and anything else thrown becomes one', async () => {
  const { engine, worker } = bridged({
    generate: () => Promise.reject(new EngineError('too_long', 'Too long.')),
    likelihood: () => Promise.reject('a string'),
  });
  await expect(engine.generate(ASK)).rejects.toEqual(new EngineError('too_long', 'Too long.'));
  await expect(engine.likelihood({ prompt: '', candidates: [] })).rejects.toEqual(
    new EngineError('failed', 'a string'),
  );
  expect(worker.terminate).not.toHaveBeenCalled();
});

test('Stop reaches the running call only, and keeps the worker', async () => {
  const generate: Engine['generate'] = (_, options) =>
    new Promise((_, reject) =>
      options?.signal?.addEventListener('abort', () => reject(new EngineError('stopped', 'Stopped.'))),
    );
  const likelihood: Engine['likelihood'] = async (_, options) => options?.signal?.aborted as never;
  const { engine, worker } = bridged({ generate, likelihood });
  const stop = new AbortController();
  const call = engine.generate(ASK, { signal: stop.signal });
  stop.abort();
  await expect(call).rejects.toMatchObject({ kind: 'stopped' });
  expect(await engine.likelihood({ prompt: '', candidates: [] })).toBe(false);
  expect(worker.terminate).not.toHaveBeenCalled();
});

test('a call that ends just as it is stopped still counts as stopped', async () => {
  const stop = new AbortController();
  const call = bridged({ generate: async () => ({}) }).engine.generate(ASK, { signal: stop.signal });
  stop.abort();
  await expect(call).rejects.toMatchObject({ kind: 'stopped' });
});

test('stopping a load ends the worker, though the load never answers', async () => {
  const { engine, worker } = bridged({ load: never });
  const stop = new AbortController();
  const call = engine.load({} as LoadRequest, { signal: stop.signal });
  stop.abort();
  await expect(call).rejects.toMatchObject({ kind: 'stopped' });
  expect(worker.terminate).toHaveBeenCalled();
});

test.each([
  ['load', 'self_check'],
  ['generate', 'device_lost'],
] as const)('after %s fails as %s, so does every call', async (name, kind) => {
  const { engine, worker } = bridged({ [name]: () => Promise.reject(new EngineError(kind, 'Broken.')) });
  await expect(engine[name]({} as never)).rejects.toMatchObject({ kind });
  await expect(engine.likelihood({ prompt: '', candidates: [] })).rejects.toMatchObject({ kind });
  expect(worker.terminate).toHaveBeenCalled();
});

test('a worker that dies, or is disposed of, fails the call that waits on it', async () => {
  const dying = bridged({ generate: never });
  const lost = dying.engine.generate(ASK);
  dying.worker.dispatchEvent(Object.assign(new Event('error'), { message: 'Out of memory' }));
  await expect(lost).rejects.toMatchObject({ kind: 'device_lost' });

  const { engine } = bridged({ generate: never });
  const closed = expect(engine.generate(ASK)).rejects.toMatchObject({ kind: 'stopped' });
  await engine.dispose();
  await closed;
});

test('a worker whose script cannot be fetched is not said to have died', async () => {
  const { engine, worker } = bridged({ load: never });
  const loading = engine.load({} as LoadRequest);
  worker.dispatchEvent(new Event('error'));
  await expect(loading).rejects.toMatchObject({
    kind: 'download',
    message: expect.stringMatching(/could not be fetched/),
  });
});
