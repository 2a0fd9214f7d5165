import { afterEach, describe, expect, test, vi } from 'vitest';
import { fakeEngines, hostOf } from '../../tests/support/fake-engine.ts';
import { makeRun } from '../../tests/support/trials.ts';
import { findModel } from '../engines/catalogue/catalogue.ts';
import { EngineError } from '../engines/engine-error.ts';

const { model } = makeRun();
const served = {
  ...model,
  engine: 'endpoint',
  source: { kind: 'endpoint', url: 'http://box:1/v1', model: 'm' },
};
const ask = (prompt = 'a', think = false) => ({ prompt, think, maxTokens: 500, seed: 7 });

afterEach(() => void vi.useRealTimers());

test('a model outlives a stop, and is loaded again only for a wider window', async () => {
  const { host, log } = fakeEngines();
  const session = host.open({ model });
  await session.load(1024);
  await expect(session.ask(ask(), { signal: AbortSignal.abort() })).rejects.toMatchObject({
    kind: 'stopped',
  });
  for (const window of [1024, 512, 2048]) {
    await session.load(window);
    expect(await session.ask(ask())).toHaveProperty('result');
  }
  await session.close();
  expect(log).toMatchObject({ windows: [1024, 2048], open: 0 });
});

test.each([
  [{}, true, undefined],
  [{ thinkingSampling: { temperature: 0.6, topK: 20 } }, false, undefined],
  [{ thinkingSampling: { temperature: 0.6, topK: 20 } }, true, { temperature: 0.6, topK: 20 }],
  [
    { thinkingSampling: { temperature: 0.6, topK: 20 }, sampling: { topK: 5 } },
    true,
    { temperature: 0.6, topK: 5 },
  ],
  [
    { thinkingSampling: { temperature: 1, presencePenalty: 1 }, sampling: { temperature: 0 } },
    true,
    undefined,
  ],
  [{ sampling: { temperature: 0.7 } }, false, { temperature: 0.7 }],
  [{ thinkingSampling: {} }, true, {}],
])(
  'with %j and think=%s, the engine samples by %j, and the answer says so',
  async (setup, think, sampling) => {
    const { host, log } = fakeEngines();
    const { asked } = await host.open({ model, system: 'Be brief.', ...setup }).ask(ask('a', think));
    expect(log.requests).toEqual([{ ...ask('a', think), system: 'Be brief.', sampling }]);
    const drawn = sampling ? { temperature: null, ...sampling, seed: 7 } : { temperature: 0 };
    expect(asked).toEqual({ ...drawn, think, maxTokens: 500 });
  },
);

test('the known answers are asked with a plain cache, and the trials with the one that was set', async () => {
  const caches = [];
  const { createEngine, log } = fakeEngines({
    reply: () => 'Paris Biscuit 5, 6 marigold',
    build: 'quantised',
  });
  const host = hostOf((_model, _budget, engine = createEngine()) => ({
    ...engine,
    load: (request) => (caches.push([request.kvCache, log.requests.length]), engine.load(request)),
  }));
  await host.open({ model: findModel('qwen3-0.6b-q8_0')!, kvCache: 'q4_0' }).load(2048);
  expect(caches).toEqual([
    [undefined, 0],
    ['q4_0', 4],
  ]);
  expect([log.requests.length, log.open]).toEqual([4, 1]);
});

describe('a server', () => {
  function server(more = {}) {
    const state = { isUp: true, reply: ({ prompt }) => prompt, build: 'served:m' };
    const up = (value) => {
      if (!state.isUp) throw new EngineError('outage', 'Refused.');
      return value;
    };
    const { createEngine, log } = fakeEngines({ reply: (request) => up(state.reply(request)) });
    const connect = (_model, _budget, engine = createEngine()) => ({
      ...engine,
      load: async (request) => up({ ...(await engine.load(request)), build: state.build }),
    });
    return { state, log, host: hostOf(connect, more) };
  }
  const earlierReplies = async () => [...'abcdefgh'].map((text) => ({ request: ask(text), said: { text } }));

  test('that was never reached fails at once', async () => {
    const { host, state } = server();
    state.isUp = false;
    await expect(host.open({ model: served }).load(0)).rejects.toMatchObject({ kind: 'outage' });
  });

  test('is waited for by name through an outage, in a later session too, and no trial is lost', async () => {
    vi.useFakeTimers();
    const { host, state } = server();
    const first = host.open({ model: served });
    await first.ask(ask());
    state.isUp = false;
    const steps = [];
    const answers = [first, host.open({ model: served })].map((session) =>
      session.ask(ask('b'), { onProgress: (step) => steps.push(step) }),
    );
    await vi.advanceTimersByTimeAsync(24_000);
    state.isUp = true;
    await vi.advanceTimersByTimeAsync(5000);
    expect((await Promise.all(answers)).map(({ result }) => result.text)).toEqual(['b', 'b']);
    expect(steps.findLast(({ phase }) => phase === 'waiting').reason).toBe(
      'The server at box:1 does not answer',
    );
  });

  test('that stays away is given up, by name', async () => {
    vi.useFakeTimers();
    const { host, state } = server({ outageMs: 60_000 });
    const session = host.open({ model: served });
    await session.load(0);
    state.isUp = false;
    const failure = session.ask(ask()).catch((thrown) => thrown);
    await vi.advanceTimersByTimeAsync(70_000);
    expect(await failure).toMatchObject({
      kind: 'failed',
      message: expect.stringMatching(/box:1 has been away for 6\d s/),
    });
  });

  test('that comes back from an outage with another model is refused', async () => {
    vi.useFakeTimers();
    const { host, state } = server();
    const session = host.open({ model: served });
    for (const prompt of 'abcd') await session.ask(ask(prompt));
    state.isUp = false;
    const failure = session.ask(ask()).catch((thrown) => thrown);
    await vi.advanceTimersByTimeAsync(1000);
    Object.assign(state, { isUp: true, reply: () => 'other' });
    await vi.advanceTimersByTimeAsync(5000);
    expect((await failure).message).toContain('other replies to 4 of 4');
  });

  let calls = 0;
  test.each([
    ['answers as before', ({ prompt }) => prompt, true],
    ['has flipped two near ties', ({ prompt }) => prompt.replace(/[ab]/, '?'), true],
    [
      'flips near ties in what it has cached',
      ({ prompt, skipsCache }) => (skipsCache ? prompt : prompt.replace(/[a-d]/, '?')),
      true,
    ],
    ['never says the same twice', () => String(calls++), true],
    ['now answers three of eight otherwise', ({ prompt }) => prompt.replace(/[abc]/, '?'), false],
  ])('that %s may be resumed on: %s', async (_, reply, isSame) => {
    const { host, state } = server();
    state.reply = reply;
    const loading = host.open({ model: served }, { earlierReplies }).load(0);
    if (isSame) await expect(loading).resolves.toBeDefined();
    else await expect(loading).rejects.toThrow(/has changed.*3 of 8/);
  });

  test('is judged on thinking by its start, which is all that is asked for', async () => {
    const { host, state, log } = server();
    state.reply = () => '<think>Let me';
    const said = { text: '<think>Let me see.</think>7' };
    await host
      .open({ model: served }, { earlierReplies: async () => [{ request: ask('a', true), said }] })
      .load(0);
    expect(log.requests.map(({ maxTokens }) => maxTokens)).toEqual([64]);
  });

  test.each([
    ['served:m:135:1000', 'served:other-name:135:1000', true],
    ['served:m:135:1000', 'served:m:135:600', false],
    ['served:m', 'sha256:abc', true],
    ['sha256:abc', 'sha256:def', false],
    ['sha256:abc', 'served:m', false],
  ])('whose build was %s and is %s may be resumed on: %s', async (build, now, isSame) => {
    const { host, state } = server();
    state.build = now;
    const loaded = await host
      .open({ model: served }, { build })
      .load(0)
      .catch(() => undefined);
    expect(loaded !== undefined).toBe(isSame);
  });
});
