import { expect, test } from 'vitest';
import { fakeEngines } from '../../tests/support/fake-engine.ts';
import { CATALOGUE } from '../engines/catalogue/catalogue.ts';
import { createModelPool, FIRST_WINDOW } from './model-pool.ts';

const model = { ...CATALOGUE[0], id: 'own', trainedLength: 32_768 };
const request = { prompt: 'Hello', think: false, maxTokens: 8 };

function castOf(together, beforeLoad = () => undefined) {
  const open = [];
  const { host, log } = fakeEngines({ reply: () => String(open.push(log.open)) });
  return {
    log,
    open,
    ...createModelPool(host, [model, model], { together, beforeLoad, onLoading: () => undefined }),
  };
}

test.each([
  [true, [2, 2]],
  [false, [1, 1]],
])('with together=%s, the models in memory are %j', async (together, expected) => {
  const { responders, open, log, dispose } = castOf(together);
  expect(log.open).toBe(0);
  await Promise.all(responders.map((one) => one.ask(request)));
  expect(open).toEqual(expected);
  await dispose();
  expect(log.open).toBe(0);
  await expect(responders[0].ask(request)).rejects.toMatchObject({ kind: 'stopped' });
});

test('a model is loaded again only for a prompt that needs a wider window', async () => {
  const {
    responders: [one],
    log,
  } = castOf(true);
  await one.warm();
  for (const words of [1, 6000, 1, 100_000]) await one.ask({ ...request, prompt: 'the '.repeat(words) });
  expect(log.windows).toEqual([FIRST_WINDOW, 2 * FIRST_WINDOW]);
});

test('one stopped call leaves the next alone', async () => {
  const [one] = castOf(true).responders;
  const [stopped, next] = [one.ask(request, { signal: AbortSignal.abort() }), one.ask(request)];
  await expect(stopped).rejects.toMatchObject({ kind: 'stopped' });
  expect((await next).result.text).toBe('1');
});

test('no engine is made while loading is forbidden', async () => {
  const { responders, log } = castOf(true, () => {
    throw new Error('Busy.');
  });
  await expect(responders[0].warm()).rejects.toThrow('Busy.');
  expect(log.open).toBe(0);
});
