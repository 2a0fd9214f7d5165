import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import { makeCellTrials, makeRun, makeTrial } from '../../tests/support/trials.ts';
import { extendRun } from '../experiments/suite/extend.ts';
import { openRun } from '../experiments/suite/open-run.ts';
import { SCORER_VERSION } from '../core/scoring/verdict.ts';
import { generateSample } from '../core/tasks/sample.ts';
import { browserStore } from './browser-store.ts';
import { openDatabase } from './database.ts';
import { importRun } from './import-run.ts';

const CELL = 'ladder/soluble@1:steps=4';
const run = makeRun();
const newStore = async () => browserStore(await openDatabase(crypto.randomUUID()));

describe('the store', () => {
  it('keeps one trial a sample and mode, in the order in which they ended', async () => {
    const store = await newStore();
    await store.saveRun({ run, trials: [makeTrial({ outcome: 'error' })] });
    const retried = makeTrial({ endedAt: '2026-01-03T00:00:00.000Z' });
    const other = makeTrial({ mode: 'reasoning' });
    await store.saveTrial(run.id, other);
    await store.saveTrial(run.id, retried);
    expect(await store.loadRun(run.id)).toEqual({ run, trials: [other, retried] });
  });

  it('lists the newest run first, and deletes one run alone', async () => {
    const store = await newStore();
    const newer = makeRun({ id: 'run-10', createdAt: '2026-02-01T00:00:00.000Z' });
    await store.saveRun({ run, trials: makeCellTrials(CELL, 'cw') });
    await store.saveRun({ run: newer, trials: makeCellTrials(CELL, 'clee') });
    expect(await store.listRuns()).toEqual([
      { run: newer, finished: 2, missing: { tooLong: 1, errors: 2, unjudged: 0 } },
      { run, finished: 2, missing: { tooLong: 0, errors: 0, unjudged: 0 } },
    ]);
    await store.deleteRun(run.id);
    expect(await store.loadRun(run.id)).toBeUndefined();
    expect((await store.loadRun(newer.id))!.trials).toHaveLength(4);
  });
});

describe('an import', () => {
  it('fills gaps and errors, and never replaces a stored reply', async () => {
    const store = await newStore();
    await store.saveRun({ run, trials: makeCellTrials(CELL, 'cec') });
    const file = { run, trials: makeCellTrials(CELL, 'ewww') };
    expect(await importRun(store, file)).toEqual({ runId: run.id, added: 2 });
    expect(await importRun(store, file)).toEqual({ runId: run.id, added: 0 });
    const { trials } = (await store.loadRun(run.id))!;
    expect(trials.map(({ outcome }) => outcome)).toEqual(['correct', 'wrong', 'correct', 'wrong']);
  });

  it('keeps both extensions when each copy was extended in its own way', async () => {
    const store = await newStore();
    const [deeper, longer] = [
      extendRun(run, { samples: 50, lengths: [] }),
      extendRun(run, { samples: 0, lengths: [9999] }),
    ];
    await store.saveRun({ run: deeper, trials: [] });
    await importRun(store, { run: longer, trials: [] });
    expect((await store.loadRun(run.id))!.run.suite).toEqual({ ...longer.suite, count: deeper.suite.count });
  });

  it("does not mix another model's trials into a stored run", async () => {
    const store = await newStore();
    await store.saveRun({ run, trials: [] });
    const other = { run: { ...run, model: { ...run.model, id: 'other' } }, trials: [makeTrial()] };
    await expect(importRun(store, other)).rejects.toThrow(/A different run is stored/);
    expect(await store.loadRun(run.id)).toEqual({ run, trials: [] });
  });
});

describe('opening a run', () => {
  it('grades again what another scorer graded, and keeps what it cannot generate', async () => {
    const store = await newStore();
    const { id, target } = generateSample(`${CELL}:seed=0:index=0`);
    const misjudged = makeTrial({ id, scorer: 0, outcome: 'wrong', reply: target });
    const unknown = makeTrial({ id: 'later/task@1:seed=0:index=0', scorer: 0 });
    await store.saveRun({ run, trials: [misjudged, unknown] });
    const opened = await openRun(store, run.id);
    expect(opened!.trials).toMatchObject([
      { outcome: 'correct', scorer: SCORER_VERSION, reply: target },
      unknown,
    ]);
    expect(await store.loadRun(run.id)).toEqual(opened);
  });
});
