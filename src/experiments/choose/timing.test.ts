import { expect, test } from 'vitest';
import { makeCellTrials, makeRun, makeTrial, recordOf } from '../../../tests/support/trials.ts';
import { resultOf } from './result.ts';
import { headline, remarks } from './words.ts';

const CELL = 'recall/config@1:tokens=1024';
const model = { ...makeRun().model, id: 'm@host', engine: 'endpoint' };

/** Every set-up gets the same 200 samples right, one set-up after another, on one address. */
function choose(setups: Record<string, { usage: object; run?: object }>, started = []) {
  const records = Object.values(setups).map(({ usage, run }, place) => {
    const trials = makeCellTrials(CELL, 'c'.repeat(200), {
      endedAt: new Date(1000 * place).toISOString(),
      engine: { ...makeTrial().engine, backend: 'server', version: 'vLLM at host' },
      usage: { promptTokens: 1000, cachedTokens: 0, replyTokens: 5, decodeMs: 200, ...usage },
    });
    return recordOf(trials, { model, ...run });
  });
  const { cells } = records[0].run.suite;
  const choice = {
    labels: Object.keys(setups),
    started,
    cells,
    plan: { cells, notes: [] },
    mode: 'direct',
    maxLoss: 0.1,
    faults: [],
    memory: [],
  };
  const result = resultOf(choice, ({ kind, place }) => (kind === 'main' ? records[place] : undefined));
  return {
    ...result,
    times: result.setups.map(({ seconds }) => seconds && Number(seconds.value.toFixed(3))),
  };
}

const first = { usage: { prefillMs: 1000 } };

test.each([0, 999])(
  'a prompt that another set-up left in the cache takes the time to read it (%i counted)',
  (cachedTokens) => {
    const { times, pick } = choose({
      first,
      twin: { usage: { prefillMs: 20, decodeMs: 300, cachedTokens } },
    });
    expect([times, pick.label]).toEqual([[1.2, 1.3], 'first']);
  },
);

test('another system prompt, model or start of the server has a time of its own', () => {
  const usage = { prefillMs: 400 };
  const { times } = choose(
    {
      first,
      system: { usage, run: { system: 'Be brief.' } },
      other: { usage, run: { model: { ...model, id: 'n@host' } } },
      restarted: { usage },
    },
    ['restarted'],
  );
  expect(times).toEqual([1.2, 0.6, 0.6, 0.6]);
});

test('a set-up whose prompts were all cached before has no time, and nothing is called quicker', () => {
  const other = { usage: { prefillMs: 400 }, run: { model: { ...model, id: 'n@host' } } };
  const result = choose({ warm: { usage: { prefillMs: 20, cachedTokens: 999 } }, other });
  expect([result.times, result.setups[1].status]).toEqual([[null, 0.6], 'as_good']);
  expect(headline(result)).toBe('Stay with warm for now: warm could not be timed.');
  expect(remarks(result)).toContainEqual(
    expect.stringMatching(/^warm has no time, because its server had the prompts/),
  );
});
