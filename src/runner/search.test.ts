import { expect, test } from 'vitest';
import { fakeEngines } from '../../tests/support/fake-engine.ts';
import { makeRun } from '../../tests/support/trials.ts';
import { solveLadder } from '../../tests/tasks/kits/ladder-solver.ts';
import { verdictOf } from '../display/breaking-point-words.ts';
import type { EngineInfo } from '../engines/engine.ts';
import { EngineError } from '../engines/engine-error.ts';
import { makeCell } from '../tasks/cell.ts';
import { estimateTokens } from '../tasks/length.ts';
import { parseId } from '../tasks/sample-id.ts';
import { createSampleService } from './sample-service.ts';
import { MINUTE_OF_TOKENS } from './pace.ts';
import { type Ask, Search } from './search.ts';
import { readSearch, SEARCH_FORMAT, type SearchSpec } from '../records/search.ts';

const samples = createSampleService();
const info = { build: 'fake' } as EngineInfo;
const STEPS: SearchSpec = {
  cell: makeCell('ladder/aperiodic'),
  axis: 'difficulty',
  from: 1,
  to: 32,
  mode: 'direct',
  budget: 256,
  seed: 0,
};
const LENGTH: SearchSpec = {
  ...STEPS,
  cell: makeCell('ladder/aperiodic', { settings: { steps: 2 } }),
  axis: 'length',
  from: 256,
  to: 2048,
};

/** A model that is right or wrong, or fails, by the size of the prompt. `taken` has each call's tokens. */
function modelOf(act: (tokens: number) => boolean | EngineError, replyTokens = 3) {
  const taken: number[] = [];
  const ask: Ask = async ({ prompt }) => {
    const promptTokens = Math.ceil(estimateTokens(prompt)) + 30;
    const right = act(promptTokens);
    if (right instanceof EngineError) return { info, error: right };
    taken.push(promptTokens + replyTokens);
    const usage = { promptTokens, replyTokens, cachedTokens: 0, prefillMs: 1, decodeMs: 1 };
    return { info, result: { text: right ? solveLadder(prompt) : '77', finish: 'stop', usage } };
  };
  return { ask, taken };
}

async function searched(spec: SearchSpec, ask: Ask, limit = 8192, tokens = MINUTE_OF_TOKENS) {
  const search = await Search.open(spec, limit, samples);
  await search.round({ ask, tokens });
  return search;
}

test('it finds a cliff with samples that share no streams, and more rounds go on from it', async () => {
  // A prompt has about 86 tokens, and 10 more for each step.
  const { ask } = modelOf((tokens) => tokens < 185);
  const search = await searched(STEPS, ask);
  const first = search.finding();
  expect(first.status).toBe('measured');
  expect(first.low).toBeLessThan(9);
  expect(first.high).toBeGreaterThan(9);
  expect(verdictOf(first, 'M').headline).toMatch(/^M breaks after about (8|9|10) steps$/);
  await search.round({ ask, tokens: 5000 });
  expect(search.finding().scored).toBeGreaterThan(first.scored);
  expect(search.trials.map(({ id }) => parseId(id).index)).toEqual([...search.trials.keys()]);

  const reopened = await Search.open(STEPS, 8192, samples, search.trials);
  expect(reopened.finding()).toEqual(search.finding());
});

test.each([
  ['steps', STEPS, 3],
  ['length', LENGTH, 3],
  ['steps, reasoning', { ...STEPS, mode: 'reasoning' as const }, 256],
])(
  'over %s, at 300 tokens a second, it shows something in 10 s and ends in a minute',
  async (_, spec, reply) => {
    const { ask, taken } = modelOf((tokens) => tokens < (spec === LENGTH ? 700 : 185), reply);
    const search = await searched(spec, ask);
    const total = taken.reduce((a, b) => a + b);
    expect(taken[0]! / 300).toBeLessThan(10);
    expect(total / 300).toBeLessThan(61);
    expect(search.finding().tokens).toBe(total);
  },
);

test('it ends early when a model never works or never breaks, and can still go on', async () => {
  for (const [right, headline] of [
    [false, 'M never works here'],
    [true, 'M never breaks in this range'],
  ] as const) {
    const { ask } = modelOf(() => right);
    const search = await searched(STEPS, ask, 8192, 100_000);
    const before = search.finding();
    expect(verdictOf(before, 'M').headline).toBe(headline);
    expect(before.tokens).toBeLessThan(40_000);
    await search.round({ ask, tokens: 1000 });
    expect(search.finding().scored).toBeGreaterThan(before.scored);
  }
});

test('after a few trials it cannot tell', async () => {
  const search = await searched(STEPS, modelOf(() => true).ask, 8192, 500);
  expect(verdictOf(search.finding(), 'M').headline).toBe('Cannot tell yet');
});

test('the window bounds the range, and so does a prompt that turns out too long', async () => {
  const known = await Search.open(LENGTH, 1000, samples);
  expect(known.finding()).toMatchObject({ last: 1000, bound: 'window' });

  const { ask } = modelOf((tokens) => tokens < 600 || new EngineError('too_long', 'No room.'));
  const found = (await searched(LENGTH, ask, Infinity, 100_000)).finding();
  expect(found).toMatchObject({ status: 'at_least', last: 512, bound: 'window' });
  expect(found.missing).toBeGreaterThan(0);
  expect(verdictOf(found, 'M').detail).toContain('512 tokens, the most that fits its window');
});

test('an error is missing, which leaves the curve open, and three in a row end the round', async () => {
  let calls = 0;
  const fault = new EngineError('failed', 'It broke.');
  const flaky = (
    await searched(STEPS, modelOf(() => ++calls % 2 === 0 || fault).ask, 8192, 50_000)
  ).finding();
  expect(flaky).toMatchObject({ status: 'uncertain', high: expect.closeTo(flaky.last) });
  expect(flaky.missing).toBe(flaky.scored);
  const broken = fakeEngines({
    reply: () => {
      throw fault;
    },
  }).host.open(makeRun());
  await expect(searched(STEPS, broken.ask)).rejects.toThrow(/failed 3 times in a row. It broke/);
});

test('a stop keeps the trials so far', async () => {
  const stopper = new AbortController();
  const search = await Search.open(STEPS, 8192, samples);
  const round = {
    ...modelOf(() => true),
    tokens: 9000,
    signal: stopper.signal,
    onTrial: () => stopper.abort(),
  };
  await expect(search.round(round)).rejects.toMatchObject({ kind: 'stopped' });
  expect(search.finding().scored).toBe(1);
});

test('a range that cannot be searched is refused with its cause', async () => {
  await expect(Search.open({ ...STEPS, to: 1 }, 8192, samples)).rejects.toThrow('must end above');
  await expect(Search.open(LENGTH, 200, samples)).rejects.toThrow('window of 200 tokens');
  await expect(Search.open({ ...LENGTH, from: 8, to: 16 }, 8192, samples)).rejects.toThrow(/tokens/);
  await expect(searched(LENGTH, modelOf(() => true).ask, 8192, 100)).rejects.toThrow('One sample is longer');
});

test('a saved search of a newer version is refused by name', () => {
  expect(() => readSearch({ ...SEARCH_FORMAT, version: 2 })).toThrow('version 2');
  expect(() => readSearch(SEARCH_FORMAT)).toThrow('damaged');
});
