import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ABOUT, databaseItems } from '../../../tests/support/backup-items.ts';
import { testDevice } from '../../../tests/support/devices.ts';
import { makeCellTrials, makeRun } from '../../../tests/support/trials.ts';
import { openStore } from '../open-store.ts';
import { type Store } from '../store.ts';
import { type Item, writeBackup } from './backup.ts';
import { backUp, restore } from './backups.ts';
import { storedItems } from './stored-items.ts';

const items = await databaseItems();
const file = await writeBackup(items, ABOUT);
const text = await file.text();
const HERE = { device: testDevice(), busyRuns: [] };
const CELL = 'ladder/soluble@1:steps=4';

let made = 0;
const empty = () => openStore(`backup-${made++}`);

async function contents(store: Store) {
  const all: Item[] = [];
  for await (const item of storedItems(store)) all.push(item);
  return all;
}

it('restores all of it, backs it up the same, and adds nothing the second time', async () => {
  const store = await empty();
  expect((await restore(store, file, HERE)).added).toEqual(items.map(({ kind }) => kind));
  expect(await contents(store)).toEqual(items);
  const setting = { kind: 'setting', value: { name: 'model', value: 'é' } } as const;
  const again = await backUp(store, [setting]);
  expect(again.fault).toBeUndefined();
  expect(await restore(store, again.file, HERE)).toEqual({ added: [], notices: [], settings: [setting] });
  expect(await contents(store)).toEqual(items);
});

it.each([
  ['a mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 with the high byte first', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['blank lines and no last newline', `\n${text.replaceAll('\n', '\n\n').trimEnd()}`],
])('reads a copy saved with %s', async (_, content) => {
  const store = await empty();
  await restore(store, new Blob([content]), HERE);
  expect(await contents(store)).toEqual(items);
});

it('carries lines that are longer than a chunk', async () => {
  const trials = makeCellTrials(CELL, 'cccc', { reply: 'é'.repeat(300_000) });
  const long: Item[] = [{ kind: 'run', value: { run: makeRun(), trials } }];
  const store = await empty();
  await restore(store, await writeBackup(long, ABOUT), HERE);
  expect(await contents(store)).toEqual(long);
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
  const store = await empty();
  await expect(restore(store, new Blob([content]), HERE)).rejects.toThrow(cause);
  expect(await contents(store)).toEqual([]);
});

it('refuses a file that is cut anywhere', async () => {
  const store = await empty();
  await fc.assert(
    fc.asyncProperty(fc.nat(file.size - 2), async (size) => {
      await expect(restore(store, file.slice(0, size), HERE)).rejects.toThrow('Nothing was changed');
    }),
    { numRuns: 40 },
  );
  expect(await contents(store)).toEqual([]);
});

it('changes nothing if it is stopped while it checks', async () => {
  const store = await empty();
  await expect(restore(store, file, HERE, { signal: AbortSignal.abort() })).rejects.toThrow('Stopped');
  expect(await contents(store)).toEqual([]);
});

it('fills the gaps of a run, keeps both copies of a talk, and leaves a run that goes on', async () => {
  const store = await empty();
  await store.runs.save({ run: makeRun(), trials: makeCellTrials(CELL, 'wenn') });
  const talk = items.find((item) => item.kind === 'talk')!.value;
  await store.talks.save({ ...talk, title: 'Edited' });
  const outcomes = async () =>
    (await store.runs.get('run-1'))!.trials.map(({ outcome }) => outcome[0]).join('');

  expect((await restore(store, file, { ...HERE, busyRuns: ['run-1'] })).notices[0]).toMatch(/going on/);
  expect(await outcomes()).toBe('wenn');
  expect((await restore(store, file, HERE)).added).toEqual(['run']);
  expect(await outcomes()).toBe('wwnn');
  expect((await store.talks.list()).map(({ title }) => title)).toEqual(['Edited', 'Keynote (from a backup)']);
});

it('leaves a different run with the same id as it is, and says so', async () => {
  const store = await empty();
  const other = { run: makeRun({ seed: 5 }), trials: [] };
  await store.runs.save(other);
  expect((await restore(store, file, HERE)).notices[0]).toMatch(/A different run/);
  expect(await store.runs.get('run-1')).toEqual(other);
});

it("does not pass another machine's speed off as measured here", async () => {
  const store = await empty();
  await restore(store, file, { ...HERE, device: { ...HERE.device, cores: 999 } });
  expect(await store.speeds.list()).toMatchObject([{ imported: true }]);
});

it('says at once if what it wrote could not be restored', async () => {
  const store = await empty();
  await store.runs.save({ run: makeRun({ budget: -1 }), trials: [] });
  expect((await backUp(store, [])).fault).toMatch(/value.budget/);
});
