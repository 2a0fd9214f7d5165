import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { openTab, until, useFakeClock } from '../../../tests/support/fake-browser.ts';
import { localModel, servedModel } from '../../../tests/support/page-models.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import { lagging } from '../run/lagging.svelte.ts';
import { Action } from './action.svelte.ts';
import { Remembered } from './remembered.svelte.ts';

test('an action is busy until it ends, and keeps only its last error', async () => {
  const action = new Action();
  const failing = action.run(() => Promise.reject(new Error('No.')));
  expect(action.busy).toBe(true);
  await failing;
  expect([action.busy, action.error]).toEqual([false, 'No.']);
  await action.run(() => {});
  expect(action.error).toBe('');
});

test('a preference is stored, is read again on request, and survives nonsense and a blocked store', () => {
  const open = () => new Remembered('count', z.number().nullable(), 1);
  const [here, there] = [open(), open()];
  there.value = 2;
  expect([here.value, open().value, (here.reread(), here.value)]).toEqual([1, 2, 2]);
  for (const text of ['"two"', '{']) {
    localStorage.setItem('longtrack.count', text);
    expect(open().value).toBe(1);
  }
  vi.stubGlobal('localStorage', undefined);
  here.value = 3;
  here.reread();
  expect(here.value).toBe(3);
});

test('a new tab knows which servers need no key and how many requests they take, and no key', async () => {
  const [keyed, open] = [servedModel('a'), servedModel('b')];
  const { servers } = await openTab(undefined);
  servers.setKey(keyed.source.url, ' sk-secret ');
  servers.setKey(open.source.url, '');
  servers.setConcurrency(keyed, 1e6);
  servers.setConcurrency(open, NaN);
  expect(servers.keyOf(keyed)).toBe('sk-secret');
  expect(JSON.stringify(localStorage)).not.toContain('secret');
  const next = (await openTab(undefined)).servers;
  expect([keyed, open].map((model) => [next.keyOf(model), next.concurrencyOf(model)])).toEqual([
    [undefined, MAXIMUMS.requestsAtOnce],
    ['', 1],
  ]);
});

test("the user's own models are there in a new tab, until they are removed", async () => {
  await (await openTab(undefined)).ownModels.add(localModel('a'));
  const { ownModels } = await openTab(undefined);
  expect(ownModels.list).toEqual([localModel('a')]);
  await ownModels.remove(localModel('a'));
  expect(ownModels.list).toEqual([]);
});

test('the route follows the address, and only a change of page moves the focus', async () => {
  const tab = await openTab(undefined);
  const focus = vi.spyOn(document.querySelector('main'), 'focus');
  vi.stubGlobal('MutationObserver', document.defaultView.MutationObserver);
  const { route } = await import('./route.svelte.ts');
  expect(route().page).toBe('run');
  for (const hash of ['#/results/a', '#/results/a%20b']) tab.go(hash);
  expect([route().page, route().subject, focus.mock.calls.length]).toEqual(['results', 'a b', 1]);
});

test('a lagging value follows at its distance, and keeps up once that is 0', () => {
  useFakeClock();
  const source = $state({ value: 1, gap: 1000 });
  let seen;
  const close = $effect.root(
    () =>
      void (seen = lagging(
        () => source.value,
        () => source.gap,
      )),
  );
  const after = (change, ms = 0) => (
    flushSync(() => Object.assign(source, change)),
    vi.advanceTimersByTime(ms),
    seen.value
  );
  expect([after({ value: 2 }, 999), after({}, 1), after({ value: 3, gap: 0 })]).toEqual([1, 2, 3]);
  close();
});

test('an import shows only the reading that was asked for last, and its source is then listed', async () => {
  const { sources } = await openTab(undefined);
  const { importer } = await import('../datasets/importer.svelte.ts');
  const table = (text) => [{ path: 'a.csv', file: new File([text], 'a.csv') }];
  importer.add(table('nonsense'));
  importer.add(table('question,answer,context\nWho signed?,Ada,Ada signed.\n'));
  await until(() => !importer.progress);
  expect([importer.error, importer.files.length]).toEqual(['', 1]);
  await (await import('./workers.ts')).datasetsWorker().save('Leases');
  await sources.refresh();
  expect(sources.list).toMatchObject([{ name: 'Leases' }]);
  importer.clear();
  expect(importer.preview).toBeUndefined();
});
