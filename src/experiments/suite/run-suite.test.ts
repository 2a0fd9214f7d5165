import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fakeEngines, type FakeOptions, hostOf } from '../../../tests/support/fake-engine.ts';
import { makeRun } from '../../../tests/support/trials.ts';
import type { Run } from '../../core/records/run.ts';
import { type Trial, trialKey, trialSchema } from '../../core/records/trial.ts';
import { generateSample } from '../../core/tasks/sample.ts';
import { formatId, parseId } from '../../core/tasks/sample-id.ts';
import { EngineError } from '../../engines/engine-error.ts';
import { type CellGrid, cellsOf } from './cell-grid.ts';
import { inTurn, type RunOptions, runSuite } from './run-suite.ts';
import { createSampleService } from './sample-service.ts';
import { sizeCell } from './sized-cell.ts';

const TWO_CELLS = { tasks: ['ladder/aperiodic', 'ladder/soluble'], settings: { steps: [2] } };

function bench(grid: CellGrid = TWO_CELLS, count = 3, overrides: Partial<Run> = {}) {
  const run = makeRun({ suite: { name: 'custom', version: 1, cells: cellsOf(grid), count }, ...overrides });
  const stored = new Map<string, Trial>();
  const trials = () => [...stored.values()];

  function go(fake: FakeOptions = {}, stopAfter = Infinity, more: Partial<RunOptions> = {}) {
    const { host, log } = fakeEngines(fake);
    const stopper = new AbortController();
    const done = runSuite({
      record: { run, trials: trials() },
      cells: run.suite.cells.map((cell) => sizeCell(cell)),
      host,
      samples: createSampleService(),
      store: { saveTrial: async (_, trial) => void stored.set(trialKey(trial), trial) },
      signal: stopper.signal,
      onTrial: () => --stopAfter === 0 && stopper.abort(),
      ...more,
    });
    return { done, log };
  }
  return { run, go, trials, outcomes: () => trials().map(({ outcome }) => outcome) };
}

function fail(kind: EngineError['kind']): never {
  throw new EngineError(kind, `It was ${kind}.`);
}

describe('a run', () => {
  it('puts the very prompt of each sample, in rounds, and grades the reply against its target', async () => {
    const { run, go, trials, outcomes } = bench();
    const ids = [0, 1, 2].flatMap((index) =>
      run.suite.cells.map((cell) => formatId({ cell, seed: 0, index })),
    );
    const targets = new Map(ids.map((id) => generateSample(id)).map(({ input, target }) => [input, target]));
    const { done, log } = go({ reply: ({ prompt }) => ` ${targets.get(prompt)}` });
    await done;
    expect(trials().map(({ id }) => id)).toEqual(ids);
    expect(outcomes()).toEqual(Array(6).fill('correct'));
    expect(log).toMatchObject({ windows: [512], open: 0 });
  });

  it('that is timed gives a server one request at once, and has it read each context anew', async () => {
    const served = { model: { ...makeRun().model, engine: 'endpoint' } };
    const { go } = bench({ tasks: ['ladder/aperiodic'], settings: { questions: [2] } }, 4, served);
    const events = [];
    const reply = async ({ skipsCache }) => {
      events.push(skipsCache ? 'anew' : 'asked');
      await sleep(5);
      events.push('answered');
      return '1';
    };
    await go({ reply }, Infinity, { isTimed: true, concurrency: 4 }).done;
    expect(events.join(' ')).toBe('anew answered asked answered anew answered asked answered');
  });

  it('records what is needed to quote a trial, and the diagnosis of a wrong one', async () => {
    const { go, trials } = bench();
    await go().done;
    const wrong = trials().find(({ outcome }) => outcome === 'wrong')!;
    expect(trialSchema.parse(JSON.parse(JSON.stringify(wrong)))).toEqual(wrong);
    expect(wrong).toMatchObject({
      reply: '0',
      device: expect.stringContaining('Chrome 140'),
      engine: { version: 'fake 1', backend: 'wasm', build: 'fake' },
      decoding: { temperature: 0, think: false },
      usage: { promptTokens: 100, prefillMs: 50 },
      diagnosis: { kind: expect.any(String) },
    });
    expect(Object.values(wrong.luck!).reduce((a, b) => a + b)).toBeCloseTo(1);
  });

  it('is balanced wherever it stops, and a resume repeats nothing', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 11 }), async (stopAfter) => {
        const { go, trials } = bench(TWO_CELLS, 3, { modes: ['direct', 'reasoning'] });
        await expect(go({}, stopAfter).done).rejects.toMatchObject({ kind: 'stopped' });
        expect(trials().map(({ id }) => parseId(id).index)).toEqual(trials().map((_, at) => at >> 2));
        const { done, log } = go();
        await done;
        expect([log.requests.length, trials().length]).toEqual([12 - stopAfter, 12]);
      }),
      { numRuns: 15 },
    );
  });

  it('asks for thinking within the budget in reasoning mode, and makes room for it', async () => {
    const { done, log } = bench(TWO_CELLS, 1, { modes: ['reasoning'], budget: 2048 }).go();
    await done;
    expect(log.requests[0]).toMatchObject({ think: true, maxTokens: 2048 });
    expect(log.windows).toEqual([2560]);
  });

  it('takes the likeliest candidate in likelihood mode, and stores only numbers that JSON can hold', async () => {
    const { go, trials } = bench(TWO_CELLS, 1, { modes: ['likelihood'] });
    await go({ logprobs: () => ({ 1: -2, 4: -1, 5: -Infinity }) }).done;
    expect(trials()[0]!.answer).toBe('4');
    expect(trials()[0]!.logprobs).toEqual({ 1: -2, 4: -1 });
  });
});

describe("a fault that is not the model's", () => {
  it('widens a window that proved too small', async () => {
    const { go, outcomes } = bench();
    const { done, log } = go({ reply: (_, window) => (window < 700 ? fail('too_long') : '0') });
    await done;
    expect(log.windows).toEqual([512, 768]);
    expect(outcomes()).not.toContain('too_long');
  });

  it('is too_long only at the trained length', async () => {
    const { go, trials } = bench({ ...TWO_CELLS, lengths: [8192] }, 1);
    await go({ reply: () => fail('too_long') }).done;
    expect(trials()).toMatchObject(
      Array(2).fill({ outcome: 'too_long', score: null, engine: { window: 8192 } }),
    );
  });

  it('neither generates nor makes room for a cell far past the trained length', async () => {
    const { go, outcomes } = bench({ tasks: ['ladder/soluble'], lengths: [1024, 65_536] }, 1);
    const { done, log } = go();
    await done;
    expect(outcomes()[1]).toBe('too_long');
    expect([log.windows, log.requests.length]).toEqual([[1280], 1]);
  });

  it('loads the model again when the device is lost, and asks once more', async () => {
    const { go, outcomes } = bench();
    let calls = 0;
    const { done, log } = go({ reply: () => (++calls === 2 ? fail('device_lost') : '0') });
    await done;
    expect(log).toMatchObject({ windows: [512, 512], open: 0 });
    expect(outcomes()).not.toContain('error');
  });

  it('loads once more if the device is lost while loading', async () => {
    const { go, outcomes } = bench();
    const { createEngine } = fakeEngines();
    const engines = [{ ...createEngine(), load: async () => fail('device_lost') }, createEngine()];
    await go({}, Infinity, { host: hostOf(() => engines.shift()!) }).done;
    expect(outcomes().filter((outcome) => outcome !== 'error')).toHaveLength(6);
  });

  const THREE_LENGTHS = { tasks: ['ladder/soluble'], lengths: [1024, 2048, 4096] };
  const kinds = (trials: Trial[]) =>
    trials.map(({ id, error }) => `${parseId(id).cell.tokens} ${error?.kind}`);

  it('marks a length that loses the device twice, and longer ones, and goes on with a smaller window', async () => {
    const { run, go, trials, outcomes } = bench(THREE_LENGTHS, 2);
    const culprit = generateSample(formatId({ cell: run.suite.cells[1]!, seed: 0, index: 0 })).input;
    const reply = ({ prompt }: { prompt: string }) => (prompt === culprit ? fail('device_lost') : '0');
    const { done, log } = go({ reply });
    await done;
    expect(kinds(trials())).toEqual([
      '1024 undefined',
      '2048 device_lost',
      '4096 skipped',
      '2048 skipped',
      '4096 skipped',
      '1024 undefined',
    ]);
    expect(log).toMatchObject({ windows: [4352, 4352, 1280], open: 0 });

    // The one sample that always fails does not bar the others again.
    await go({ reply }).done;
    expect(outcomes().filter((outcome) => outcome === 'error')).toHaveLength(1);
  });

  it('does not blame the length where there is no shorter one', async () => {
    const { go, outcomes } = bench({ ...THREE_LENGTHS, lengths: [1024] }, 5);
    await expect(go({ reply: () => fail('device_lost') }).done).rejects.toThrow(/3 times in a row/);
    expect(outcomes()).toHaveLength(3);
  });

  it('blames a tab killed while loading on the longest length, and leaves that out', async () => {
    const { go, trials } = bench(THREE_LENGTHS, 1);
    const risks: string[] = [];
    await go({}, 1, { onRisk: (key) => risks.push(key) }).done.catch(() => undefined);
    const { done, log } = go({}, Infinity, { fatal: risks[0] });
    await done;
    expect(kinds(trials())).toEqual(['1024 undefined', '4096 tab_killed', '2048 undefined']);
    expect(log.windows).toEqual([2304]);
  });

  it('stops after three failures in a row, and a resume tries those last', async () => {
    const { go, trials, outcomes } = bench();
    await expect(go({ reply: () => fail('failed') }).done).rejects.toThrow(/3 times in a row. It was failed/);
    expect(outcomes()).toEqual(['error', 'error', 'error']);
    const failed = trials().map(({ id }) => generateSample(id).input);
    const { done, log } = go();
    await done;
    expect(log.requests.slice(3).map(({ prompt }) => prompt)).toEqual(failed);
    expect(outcomes()).not.toContain('error');
  });

  it('refuses a cell whose candidates the tokenizer cannot tell apart', async () => {
    const { go, outcomes } = bench(TWO_CELLS, 3, { modes: ['likelihood'] });
    const { done, log } = go({ logprobs: () => fail('indistinct') });
    await done;
    expect(outcomes()).toEqual(Array(6).fill('error'));
    expect(log.requests).toHaveLength(2);
  });

  it('will not resume with other weights', async () => {
    const { go, trials } = bench();
    await go({}, 2).done.catch(() => undefined);
    const { done, log } = go({ build: 'other' });
    await expect(done).rejects.toThrow(/not the ones that this run began with/);
    expect([trials().length, log.open]).toEqual([2, 0]);
  });
});

const ITEMS = [0, 1, 2, 3, 4, 5, 6];

it('fills its lanes and no more, and gives each item what was prepared for it', async () => {
  const seen: number[] = [];
  const busy = { now: 0, most: 0 };
  await inTurn(
    ITEMS,
    3,
    async (item) => 10 * item,
    async (item, prepared) => {
      seen[item] = prepared;
      busy.most = Math.max(busy.most, ++busy.now);
      await sleep(item % 3);
      busy.now--;
    },
  );
  expect(seen).toEqual(ITEMS.map((item) => 10 * item));
  expect(busy.most).toBe(3);
});

it('after a failure starts nothing, and lets what has started end', async () => {
  const ended: number[] = [];
  const done = inTurn(
    ITEMS,
    3,
    async () => undefined,
    async (item) => {
      if (item === 1) throw new Error('It broke.');
      ended.push(await sleep(5, item));
    },
  );
  await expect(done).rejects.toThrow('It broke.');
  expect(ended.toSorted()).toEqual([0, 2]);
});
