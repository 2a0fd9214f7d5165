import { version as wllama } from '@wllama/wllama/package.json';
import { afterEach, expect, it, vi } from 'vitest';
import { fakeEngines, type FakeOptions, hostOf } from '../../../tests/support/fake-engine.ts';
import { findModel } from '../../engines/catalogue/catalogue.ts';
import type { Engine } from '../../engines/engine.ts';
import { EngineError } from '../../engines/engine-error.ts';
import { createSampleService } from '../suite/sample-service.ts';
import { measureSpeed, type SpeedOptions } from './measure-speed.ts';
import { HEADLINE, type SpeedRecord, speedSchema } from './record.ts';
import { summarizeSpeed } from './summary.ts';

const model = findModel(HEADLINE.model)!;
const CLIMB = { climb: true, answers: false };

async function measure(options: Partial<SpeedOptions> = {}, fake: FakeOptions = {}) {
  const { host, log } = fakeEngines(fake);
  const saved: SpeedRecord[] = [];
  const record = await measureSpeed({
    model,
    host,
    samples: createSampleService(),
    onRecord: (step) => saved.push(step),
    ...options,
  });
  expect(log.open).toBe(0);
  expect(saved.at(-1)).toEqual(speedSchema.parse(record));
  return { record, saved, log, ...summarizeSpeed(record) };
}

afterEach(() => void vi.useRealTimers());

it('pins the engine that is installed: a new one needs a new protocol', () => {
  expect(HEADLINE.engine).toBe(`wllama ${wllama}`);
});

it('loads once, warms up, takes five rounds of three depths, and asks eight samples', async () => {
  const { record, log, score, flags, isHeadline } = await measure({ machine: { name: ' Desk ' } });
  expect(log.windows).toEqual([4352]);
  expect(log.timed).toEqual(
    Array.from({ length: 6 }, () =>
      [512, 2048, 4096].map((promptTokens) => ({ promptTokens, replyTokens: 32 })),
    ).flat(),
  );
  expect(record.answers.map(({ reply }) => reply)).toEqual(Array(8).fill('0'));
  expect(record).toMatchObject({ status: 'done', machine: { name: 'Desk', powerMode: '' }, climbEnd: null });
  expect(score!.value).toBeCloseTo((1000 * (6656 + 96)) / (3328 + 930));
  // The right name with other weights is no headline.
  expect([isHeadline, flags.map(({ kind }) => kind)]).toEqual([false, ['build']]);
});

it('leaves the warm-up out of the score', async () => {
  let calls = 0;
  const cold = await measure({}, { time: () => (calls++ < 3 ? { prefillMs: 1e6 } : {}) });
  expect(cold.score).toEqual((await measure()).score);
});

it('passes on the threads, the back end and the mirror, and records none of the mirror', async () => {
  const engine = fakeEngines().createEngine();
  const load = vi.spyOn(engine, 'load');
  const { record } = await measure({
    host: hostOf(() => engine, { mirrors: () => ({ models: 'https://example.org', libraries: '' }) }),
    settings: { threads: 3, cpuOnly: true, depths: [256, 64, 64] },
  });
  expect(load.mock.calls[0]![0]).toMatchObject({
    threads: 3,
    cpuOnly: true,
    model: { source: { url: expect.stringMatching(/^https:\/\/example.org\//) } },
  });
  expect([record.model, record.settings.depths, record.answers.length]).toEqual([model, [64, 256], 4]);
});

it.each([
  [{ repeats: 0 }, 'repeats'],
  [{ depths: [] }, 'depths'],
  [{ depths: [32_768] }, '32672 tokens at most'],
])('refuses %j before it loads anything', async (settings, message) => {
  await expect(measure({ settings, host: hostOf(() => expect.unreachable()) })).rejects.toThrow(message);
});

it('keeps whole repeats when it is stopped or fails', async () => {
  const stopper = new AbortController();
  const stopped = await measure({
    signal: stopper.signal,
    onProgress: ({ stage, round, depth }) =>
      stage === 'repeat' && round === 2 && depth === 4096 && stopper.abort(),
  });
  expect([stopped.record.status, stopped.repeats, stopped.record.passes.length]).toEqual(['stopped', 2, 11]);
  expect(stopped.flags[0]!.message).toBe('It was stopped with 2 of 5 repeats done.');

  const failed = await measure({}, { time: ({ promptTokens }) => (promptTokens > 512 ? lose() : {}) });
  expect([failed.record.status, failed.record.error, failed.score]).toEqual(['failed', 'Lost.', null]);
});

function lose(): never {
  throw new EngineError('device_lost', 'Lost.');
}

it("climbs to the model's own limit, with a window to match each depth", async () => {
  const { record, log, longest } = await measure({ settings: CLIMB });
  expect(log.windows).toEqual([4352, 8448, 16_640, 32_768]);
  expect([record.climbEnd, longest]).toEqual([{ reason: 'window', depth: null }, 32_672]);
});

it('takes running out of memory as a result', async () => {
  const { record, longest } = await measure(
    { settings: CLIMB },
    { time: (_, window) => (window > 9000 ? lose() : {}) },
  );
  expect(record).toMatchObject({ status: 'done', climbEnd: { reason: 'memory', depth: 16_384 } });
  expect(longest).toBe(8192);
});

it('takes a collapse as a result, but not the cost of attention, or a hiccup', async () => {
  const quadratic = await measure(
    { settings: CLIMB },
    {
      time: ({ promptTokens }) => ({
        prefillMs: promptTokens ** 2,
        decodeMs: promptTokens > 9000 ? 1900 : 310,
      }),
    },
  );
  expect(quadratic.record.climbEnd!.reason).toBe('window');
  const { record, longest } = await measure(
    { settings: CLIMB },
    { time: ({ promptTokens }) => (promptTokens > 9000 ? { decodeMs: 5000 } : {}) },
  );
  expect([record.status, record.climbEnd, longest]).toEqual([
    'done',
    { reason: 'collapse', depth: 16_384 },
    8192,
  ]);
});

it('does not blame the machine for a collapse in a hidden tab', async () => {
  const { record, longest } = await measure(
    { settings: CLIMB, conditions: () => ({ hidden: true, charging: null }) },
    { time: ({ promptTokens }) => (promptTokens > 5000 ? { decodeMs: 5000 } : {}) },
  );
  expect([record.climbEnd, longest]).toEqual([{ reason: 'hidden', depth: 8192 }, 4096]);
});

it('gives up a pass that has plainly collapsed', async () => {
  vi.useFakeTimers();
  const { createEngine } = fakeEngines();
  const swapping = (engine = createEngine()): Engine => ({
    ...engine,
    time: (request, options) =>
      request.promptTokens < 8192
        ? engine.time(request, options)
        : new Promise((_, reject) => options!.signal!.addEventListener('abort', reject)),
  });
  const measuring = measure({ settings: CLIMB, host: hostOf(() => swapping()) });
  await vi.runAllTimersAsync();
  const { record, longest } = await measuring;
  expect([record.status, record.climbEnd, longest]).toEqual([
    'done',
    { reason: 'collapse', depth: 8192 },
    4096,
  ]);
});

it('has saved the score and the depth being tried before a climb can kill the tab', async () => {
  let last: SpeedRecord | undefined;
  let atLoad: SpeedRecord | undefined;
  const stopper = new AbortController();
  const record = await measureSpeed({
    model,
    settings: CLIMB,
    samples: createSampleService(),
    host: fakeEngines().host,
    signal: stopper.signal,
    onRecord: async (step) => (last = await Promise.resolve(step)),
    onProgress({ depth }) {
      if (depth !== 16_384) return;
      atLoad ??= last;
      stopper.abort();
    },
  });
  expect(atLoad).toMatchObject({ status: 'interrupted', climbEnd: { reason: 'interrupted', depth: 16_384 } });
  expect(summarizeSpeed(atLoad!)).toMatchObject({ repeats: 5, longest: 8192 });
  expect(record).toMatchObject({ status: 'stopped', climbEnd: { reason: 'stopped' } });
});

it('sustains for the time asked, sees the machine slow down, and notes its conditions', async () => {
  let now = 0;
  const { record, sustained, flags } = await measure(
    {
      settings: { sustainedSeconds: 600 },
      clock: () => now,
      conditions: () => ({ hidden: now > 500_000, charging: false }),
    },
    { time: () => ((now += 2000) > 300_000 ? { prefillMs: 2048, decodeMs: 620 } : {}) },
  );
  expect(sustained!.points).toHaveLength(300);
  expect(sustained!.end / sustained!.start).toBeCloseTo(0.5);
  expect(record.passes[0]).toMatchObject({ hidden: false, charging: false, wallMs: 2000 });
  expect(flags.map(({ kind }) => kind)).toContain('hidden');
});
