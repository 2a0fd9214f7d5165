import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import { makeSpeed } from '../../tests/support/speeds.ts';
import { importSpeed } from './import-speed.ts';
import { openStore } from './open-store.ts';

it('marks an import, takes a fuller copy of it, and never replaces what was measured here', async () => {
  const store = await openStore('speeds');
  const [partial, whole] = [makeSpeed([1], { status: 'interrupted' }), makeSpeed()];
  const written = [];
  for (const record of [partial, whole, whole, partial]) written.push(await importSpeed(store, record));
  expect(written).toEqual([true, true, false, false]);
  expect(await store.speeds.list()).toEqual([{ ...whole, imported: true }]);

  await store.speeds.save(partial);
  expect(await importSpeed(store, whole)).toBe(false);
  expect(await store.speeds.list()).toEqual([partial]);
});
