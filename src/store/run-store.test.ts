import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import { makeCellTrials, makeRun, makeTrial } from '../../tests/support/trials.ts';
import { SCORER_VERSION } from '../core/scoring/verdict.ts';
import { generateSample } from '../core/tasks/sample.ts';
import { extendRun } from '../experiments/suite/extend.ts';
import { openRun } from '../workers/open-run.ts';
import { importRun } from './import-run.ts';
import { openStore } from './open-store.ts';

const CELL = 'ladder/soluble@1:steps=4';
const run = makeRun();
const newStore = () => openStore(crypto.randomUUID());

describe('the store', () => {
  it('keeps one trial a sample and mode, in the order in which they ended', async () => {
    const store = await newStore();
    await store.runs.save({ run, trials: [makeTrial({ outcome: 'error' })] });
    const retried = makeTrial({ endedAt: '2026-01-03T00:00:00.000Z' });
    const other = makeTrial({ mode: 'reasoning' });
    await store.runs.saveTrial(run.id, other);
    await store.runs.saveTrial(run.id, retried);
    expect(await store.runs.get(run.id)).toEqual({ run, trials: [other, retried] });
  });

  it('lists the newest run first, and deletes one run alone', async () => {
    const store = await newStore();
    const newer = makeRun({ id: 'run-10', createdAt: '2026-02-01T00:00:00.000Z' });
    await store.runs.save({ run, trials: makeCellTrials(CELL, 'cw') });
    await store.runs.save({ run: newer, trials: makeCellTrials(CELL, 'clee') });
    expect(await store.runs.list()).toEqual([
      { run: newer, finished: 2, missing: { tooLong: 1, errors: 2, unjudged: 0 } },
      { run, finished: 2, missing: { tooLong: 0, errors: 0, unjudged: 0 } },
    ]);
    await store.runs.delete(run.id);
    expect(await store.runs.get(run.id)).toBeUndefined();
    expect((await store.runs.get(newer.id))!.trials).toHaveLength(4);
  });
});

describe('an import', () => {
  it('fills gaps and errors, and never replaces a stored reply', async () => {
    const store = await newStore();
    await store.runs.save({ run, trials: makeCellTrials(CELL, 'cec') });
    const file = { run, trials: makeCellTrials(CELL, 'ewww') };
    expect(await importRun(store, file)).toEqual({ runId: run.id, added: 2 });
    expect(await importRun(store, file)).toEqual({ runId: run.id, added: 0 });
    const { trials } = (await store.runs.get(run.id))!;
    expect(trials.map(({ outcome }) => outcome)).toEqual(['correct', 'wrong', 'correct', 'wrong']);
  });

  it('keeps both extensions when each copy was extended in its own way', async () => {
    const store = await newStore();
    const [deeper, longer] = [
      extendRun(run, { samples: 50, lengths: [] }),
      extendRun(run, { samples: 0, lengths: [9999] }),
    ];
    await store.runs.save({ run: deeper, trials: [] });
    await importRun(store, { run: longer, trials: [] });
    expect((await store.runs.get(run.id))!.run.suite).toEqual({ ...longer.suite, count: deeper.suite.count });
  });

  it("does not mix another model's trials into a stored run", async () => {
    const store = await newStore();
    await store.runs.save({ run, trials: [] });
    const other = { run: { ...run, model: { ...run.model, id: 'other' } }, trials: [makeTrial()] };
    await expect(importRun(store, other)).rejects.toThrow(/A different run is stored/);
    expect(await store.runs.get(run.id)).toEqual({ run, trials: [] });
  });
});

describe('opening a run', () => {
  it('grades again what another scorer graded, and keeps what it cannot generate', async () => {
    const store = await newStore();
    const { id, target } = generateSample(`${CELL}:seed=0:index=0`);
    const misjudged = makeTrial({ id, scorer: 0, outcome: 'wrong', reply: target });
    const unknown = makeTrial({ id: 'later/task@1:seed=0:index=0', scorer: 0 });
    await store.runs.save({ run, trials: [misjudged, unknown] });
    const opened = await openRun(store, run.id);
    expect(opened!.trials).toMatchObject([
      { outcome: 'correct', scorer: SCORER_VERSION, reply: target },
      unknown,
    ]);
    expect(await store.runs.get(run.id)).toEqual(opened);
  });
});
