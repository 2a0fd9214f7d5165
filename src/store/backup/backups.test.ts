import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ABOUT, databaseItems } from '../../../tests/support/backup-items.ts';
import { testDevice } from '../../../tests/support/devices.ts';
import { makeCellTrials, makeRun } from '../../../tests/support/trials.ts';
import { type Item, writeBackup } from './backup.ts';
import { backUp, restore } from './backups.ts';
import { browserStore } from '../browser-store.ts';
import { type Database, openDatabase } from '../database.ts';
import { storedItems } from './stored-items.ts';

const items = await databaseItems();
const file = await writeBackup(items, ABOUT);
const text = await file.text();
const HERE = { device: testDevice(), busyRuns: [] };
const CELL = 'ladder/soluble@1:steps=4';

let made = 0;
const empty = () => openDatabase(`backup-${made++}`);

async function contents(database: Database) {
  const all: Item[] = [];
  for await (const item of storedItems(database)) all.push(item);
  return all;
}

it('restores all of it, backs it up the same, and adds nothing the second time', async () => {
  const database = await empty();
  expect((await restore(database, file, HERE)).added).toEqual(items.map(({ kind }) => kind));
  expect(await contents(database)).toEqual(items);
  const setting = { kind: 'setting', value: { name: 'model', value: 'é' } } as const;
  const again = await backUp(database, [setting]);
  expect(again.fault).toBeUndefined();
  expect(await restore(database, again.file, HERE)).toEqual({ added: [], notices: [], settings: [setting] });
  expect(await contents(database)).toEqual(items);
});

it.each([
  ['a mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 with the high byte first', Buffer.from(text, 'utf16le').swap16()],
  ['blank lines and no last newline', `\n${text.replaceAll('\n', '\n\n').trimEnd()}`],
])('reads a copy saved with %s', async (_, content) => {
  const database = await empty();
  await restore(database, new Blob([content]), HERE);
  expect(await contents(database)).toEqual(items);
});

it('carries lines that are longer than a chunk', async () => {
  const trials = makeCellTrials(CELL, 'cccc', { reply: 'é'.repeat(300_000) });
  const long: Item[] = [{ kind: 'run', value: { run: makeRun(), trials } }];
  const database = await empty();
  await restore(database, await writeBackup(long, ABOUT), HERE);
  expect(await contents(database)).toEqual(long);
});

it.each([
  ['', /empty/],
  ['GGUF\x03\0\0\0', /not a Longtrack backup/],
  ['{"format":"longtrack-run","version":1}', /Results page/],
  [text.replace('"version":2', '"version":3'), /version 3, and this release reads version 2/],
  [text.replace(/.*"kind":"trial".*\n/, ''), /should have 12 records, and has 11/],
  [text.replace(/.*"kind":"run".*\n/, ''), /trial out of its place/],
  [text.replace('Zweite', 'Dritte'), /"<b>Tales<\/b>" has been changed/],
  [text.replace('"score":0', '"score":1'), /"value.score": 1 contradicts/],
  [text.replace('"weights":[0.25]', '"weights":1'), /Line 13, field "value.weights"/],
  [text + text, /after the end/],
])('refuses a bad file, and changes nothing: %#', async (content, cause) => {
  const database = await empty();
  await expect(restore(database, new Blob([content]), HERE)).rejects.toThrow(cause);
  expect(await contents(database)).toEqual([]);
});

it('refuses a file that is cut anywhere', async () => {
  const database = await empty();
  await fc.assert(
    fc.asyncProperty(fc.nat(file.size - 2), async (size) => {
      await expect(restore(database, file.slice(0, size), HERE)).rejects.toThrow('Nothing was changed');
    }),
    { numRuns: 40 },
  );
  expect(await contents(database)).toEqual([]);
});

it('changes nothing if it is stopped while it checks', async () => {
  const database = await empty();
  await expect(restore(database, file, HERE, { signal: AbortSignal.abort() })).rejects.toThrow('Stopped');
  expect(await contents(database)).toEqual([]);
});

it('fills the gaps of a run, keeps both copies of a talk, and leaves a run that goes on', async () => {
  const database = await empty();
  const store = browserStore(database);
  await store.saveRun({ run: makeRun(), trials: makeCellTrials(CELL, 'wenn') });
  const talk = items.find((item) => item.kind === 'talk')!.value;
  await database.put('talks', { ...talk, title: 'Edited' });
  const outcomes = async () =>
    (await store.loadRun('run-1'))!.trials.map(({ outcome }) => outcome[0]).join('');

  expect((await restore(database, file, { ...HERE, busyRuns: ['run-1'] })).notices[0]).toMatch(/going on/);
  expect(await outcomes()).toBe('wenn');
  expect((await restore(database, file, HERE)).added).toEqual(['run']);
  expect(await outcomes()).toBe('wwnn');
  expect((await database.getAll('talks')).map(({ title }) => title)).toEqual([
    'Edited',
    'Keynote (from a backup)',
  ]);
});

it('leaves a different run with the same id as it is, and says so', async () => {
  const database = await empty();
  const other = { run: makeRun({ seed: 5 }), trials: [] };
  await browserStore(database).saveRun(other);
  expect((await restore(database, file, HERE)).notices[0]).toMatch(/A different run/);
  expect(await browserStore(database).loadRun('run-1')).toEqual(other);
});

it("does not pass another machine's speed off as measured here", async () => {
  const database = await empty();
  await restore(database, file, { ...HERE, device: { ...HERE.device, cores: 999 } });
  expect(await database.getAll('speeds')).toMatchObject([{ imported: true }]);
});

it('says at once if what it wrote could not be restored', async () => {
  const database = await empty();
  await browserStore(database).saveRun({ run: makeRun({ budget: -1 }), trials: [] });
  expect((await backUp(database, [])).fault).toMatch(/value.budget/);
});
