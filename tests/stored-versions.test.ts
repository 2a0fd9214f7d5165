// What users stored with a release must open, whole, in every later one. Never rewrite a fixture: add one.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, it } from 'vitest';
import { parseRecording } from '../src/demo/recording.ts';
import { readScene } from '../src/demo/scene-link.ts';
import { limitsOf } from '../src/experiments/limits/limits.ts';
import { readSpeedFile, writeSpeedFile } from '../src/experiments/speed/file.ts';
import { checkRun } from '../src/experiments/suite/check-run.ts';
import { readRunFile, writeRunFile } from '../src/formats/run-file.ts';
import { readTrainingFile, writeTrainingFile } from '../src/lab/training-file.ts';
import type { Item } from '../src/store/backup/backup.ts';
import { backUp, restore } from '../src/store/backup/backups.ts';
import { storedItems } from '../src/store/backup/stored-items.ts';
import { openStore } from '../src/store/open-store.ts';
import { type Store } from '../src/store/store.ts';

const bytesOf = (name: string) => readFileSync(new URL(`fixtures/stored/${name}`, import.meta.url));
const linesOf = (text: string | Buffer) =>
  String(text)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const RUN = bytesOf('version-1.longtrack.jsonl');
const SPEED = bytesOf('version-1.longtrack-speed.json');
const LAB = String(bytesOf('version-1.longtrack-lab.json'));

async function contents(store: Store) {
  const all: Item[] = [];
  for await (const item of storedItems(store)) all.push(item);
  return all;
}

/** Lays the database down as that version left it, with none of today's code. A line of the fixture is a store. */
async function layDown(version: number, name = `stored-${version}`): Promise<string> {
  const database = await openDB(name, version, {
    upgrade(db) {
      for (const { name, keyPath, indexes, rows } of linesOf(bytesOf(`database-${version}.jsonl`))) {
        const store = db.createObjectStore(name, { keyPath });
        for (const [index, path] of Object.entries<string[]>(indexes)) store.createIndex(index, path);
        for (const [key, value] of rows) void store.put(value, keyPath ? undefined : key);
      }
    },
  });
  database.close();
  return name;
}

it('reads a version 1 run file whole, and makes its samples and grades again', () => {
  const { record, notices } = readRunFile(RUN);
  expect(notices).toEqual([]);
  expect(linesOf([...writeRunFile(record)].join(''))).toEqual(
    linesOf(RUN).map((line, at) => (at === 0 ? { ...line, version: 2 } : line)),
  );
  expect(checkRun(record, new Map())).toMatchObject({ checked: 12, disagreements: [], unverified: 0 });
});

it("reads version 1's export of a search as a run", () => {
  const { value } = linesOf(bytesOf('version-1.longtrack-backup.jsonl')).find(
    ({ kind }) => kind === 'search',
  );
  const { run, trials } = readRunFile(Buffer.from(JSON.stringify({ ...value, finding: {} }))).record;
  expect([run.search.axis, trials.map(({ reply }) => reply)]).toEqual([
    'steps',
    value.trials.map(({ reply }) => reply),
  ]);
});

it('reads version 1 speed and lab files whole', () => {
  expect(JSON.parse(writeSpeedFile(readSpeedFile(SPEED)))).toEqual(JSON.parse(String(SPEED)));
  expect(JSON.parse(writeTrainingFile(readTrainingFile(LAB)))).toEqual(JSON.parse(LAB));
});

it('opens a version 1 database, which holds what its backup and its files do', async () => {
  const store = await openStore(await layDown(1));
  const items = await contents(store);
  const valuesOf = (kind: Item['kind']) => items.flatMap((item) => (item.kind === kind ? [item.value] : []));
  const kinds = ['source', 'source', 'run', 'run', 'model', 'speed', 'talk', 'training'];
  expect(items.map(({ kind }) => kind)).toEqual(kinds);
  const [run, search] = valuesOf('run');
  expect(run).toEqual(readRunFile(RUN).record);
  const probes = linesOf(bytesOf('database-1.jsonl')).find(({ name }) => name === 'probes').rows;
  expect(search.trials).toEqual(
    probes.map(([, probe]) => ({ ...probe, x: undefined, device: 'Device not recorded' })),
  );
  expect(limitsOf({ runs: [search.run], trials: search.trials })).toMatchObject([
    { name: 'ladder/soluble', axis: 'steps', first: 1, trials: { length: probes.length } },
  ]);
  expect(valuesOf('speed')).toEqual([readSpeedFile(SPEED)]);
  expect(valuesOf('training')).toEqual(readTrainingFile(LAB));
  expect((await backUp(store, [])).fault).toBeUndefined();

  const [{ items: scenes, recordings }] = await store.talks.list();
  expect(Object.keys(parseRecording(recordings[0]).results)).toHaveLength(2);
  expect(readScene(new URLSearchParams(scenes[1].query))?.id).toBe('ladder/soluble@1:steps=2:seed=0:index=0');

  const restored = await openStore('restored');
  const here = { device: readSpeedFile(SPEED).device, busyRuns: [] };
  const { settings } = await restore(restored, new Blob([bytesOf('version-1.longtrack-backup.jsonl')]), here);
  expect(await contents(restored)).toEqual(items);
  expect(settings).toHaveLength(1);
});

it("gives a version 1 server model its path, so that the host's other models cannot overwrite it", async () => {
  const name = await layDown(1, 'with-paths');
  const old = await openDB(name);
  const [own] = await old.getAll('models');
  const served = (id: string, url: string) => ({
    ...own,
    id,
    engine: 'endpoint',
    source: { kind: 'endpoint', url, model: 'm' },
  });
  await old.put('models', served('m@a:1', 'http://a:1/tuned/v1'));
  await old.put('models', served('m@b', 'https://b/v1'));
  old.close();
  const models = await (await openStore(name)).models.list();
  expect(models).toHaveLength(3);
  expect(models).toEqual(
    expect.arrayContaining([
      own,
      served('m@a:1/tuned/v1', 'http://a:1/tuned/v1'),
      served('m@b', 'https://b/v1'),
    ]),
  );
});

it('reads a version 2 run whole from its file, its database and its backup', async () => {
  const file = bytesOf('version-2.longtrack.jsonl');
  const { record } = readRunFile(file);
  expect(linesOf([...writeRunFile(record)].join(''))).toEqual(linesOf(file));
  expect(record.run).toMatchObject({ label: 'Brief', system: 'Answer briefly.', sampling: { topK: 20 } });

  const restored = await openStore('restored-2');
  const here = { device: record.run.device, busyRuns: [] };
  await restore(restored, new Blob([bytesOf('version-2.longtrack-backup.jsonl')]), here);
  for (const store of [restored, await openStore(await layDown(2))]) {
    expect(await contents(store)).toEqual([{ kind: 'run', value: record }]);
  }
});
