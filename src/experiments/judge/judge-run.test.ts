import 'fake-indexeddb/auto';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { makeDataset } from '../../../tests/support/dataset.ts';
import { fakeEngines } from '../../../tests/support/fake-engine.ts';
import { makeRun } from '../../../tests/support/trials.ts';
import { withJudgements } from '../../core/records/judgement.ts';
import { writeCsv } from '../../formats/csv.ts';
import { readRunFile, writeRunFile } from '../../formats/run-file.ts';
import { importRun } from '../../store/import-run.ts';
import { openStore } from '../../store/open-store.ts';
import { regrade } from '../suite/grading.ts';
import { runSuite } from '../suite/run-suite.ts';
import { createSampleService } from '../suite/sample-service.ts';
import { judgeRun } from './judge-run.ts';

const REPLIES = ['Ada Lindqvist', '', 'Ms Lindqvist', 'Bo Berg', 'Somebody'];
const { sources, cell } = makeDataset(...REPLIES.map(() => ({})));
const run = makeRun({ suite: { name: 'dataset', version: 1, cells: [cell], count: REPLIES.length } });
const samples = createSampleService(async () => sources);

async function answered() {
  const store = await openStore(crypto.randomUUID());
  const record = { run, trials: [] };
  const replies = [...REPLIES];
  const { host } = fakeEngines({ reply: () => replies.shift()! });
  await store.runs.save(record);
  await runSuite({
    record,
    cells: await samples.sizeCells([cell]),
    model: run.model,
    host,
    samples,
    store: store.runs,
  });
  const load = async () => ({
    run,
    trials: (await store.runs.get(run.id))!.trials.sort((a, b) => (a.id < b.id ? -1 : 1)),
  });

  async function judge(...verdicts: string[]) {
    const { host, log } = fakeEngines({ reply: () => verdicts.shift()! });
    await judgeRun({
      record: await load(),
      model: { ...run.model, name: 'Judge' },
      host,
      samples,
      store: store.runs,
    });
    return log.requests.length;
  }
  return { store, load, judge, outcomes: async () => (await load()).trials.map(({ outcome }) => outcome) };
}

it('judges only what no rule settled, and leaves an unreadable verdict missing until it is asked again', async () => {
  const { judge, load, outcomes } = await answered();
  expect(await outcomes()).toEqual(['correct', 'no_answer', 'unjudged', 'unjudged', 'unjudged']);
  expect(await judge('CORRECT', 'INCORRECT', 'Hard to say')).toBe(3);
  expect(await outcomes()).toEqual(['correct', 'no_answer', 'correct', 'wrong', 'unjudged']);
  expect(await judge('INCORRECT')).toBe(1);
  expect((await load()).trials[4]!.judgements).toMatchObject([
    { by: 'judge', name: 'Judge', verdict: 'error', reply: 'Hard to say' },
    { verdict: 'wrong' },
  ]);
});

it('keeps verdicts and overrules through a regrade, an export and an import into an older copy', async () => {
  const { judge, load, store, outcomes } = await answered();
  const older = await load();
  await judge('CORRECT', 'CORRECT', 'INCORRECT');
  // The user's word stands even against a later judge's.
  const overruled = withJudgements((await load()).trials[3]!, [
    { by: 'user', at: '2020-01-01T00:00:00.000Z', verdict: 'wrong' },
  ]);
  await store.runs.saveTrial(run.id, overruled);
  const record = await load();
  expect(record.trials.map((trial) => regrade(trial, sources))).toEqual(record.trials);
  const rows = Papa.parse(writeCsv(record), { header: true }).data;
  expect(rows.map(({ judged_by }) => judged_by).filter(Boolean)).toEqual(['Judge', 'user', 'Judge']);

  await store.runs.save(older);
  const file = readRunFile(Buffer.from([...writeRunFile(record)].join(''))).record;
  expect(await importRun(store, file)).toMatchObject({ added: 3 });
  expect(await importRun(store, older)).toMatchObject({ added: 0 });
  expect(await outcomes()).toEqual(['correct', 'no_answer', 'correct', 'wrong', 'wrong']);
});
