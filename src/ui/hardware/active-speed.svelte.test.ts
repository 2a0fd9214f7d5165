import { expect, test, vi } from 'vitest';
import { openTab, until } from '../../../tests/support/fake-browser.ts';
import {
  controlledHost,
  hang,
  localModel,
  messagesOf,
  servedModel,
} from '../../../tests/support/page-models.ts';

async function open() {
  const { host, control, log } = controlledHost();
  const tab = await openTab(host);
  const { activeSpeed: speed } = await import('./active-speed.svelte.ts');
  const { planSpeed, speedDraft } = await import('./speed-draft.svelte.ts');
  speedDraft.length = 'shortest';
  const start = (model = localModel('a')) => speed.start(planSpeed(model, tab.device), tab);
  return { ...tab, control, log, speed, speedDraft, start };
}

test("a measurement is stored, opens its result, and gives this machine's pace", async () => {
  const { speed, speedDraft, start, store, device } = await open();
  [speedDraft.climb, location.hash] = [true, '#/hardware'];
  await start();
  const [record] = await store.speeds.list();
  expect(record).toMatchObject({ status: 'done', settings: { depths: [64, 256], climb: true } });
  expect([speed.status, location.hash]).toEqual(['done', `#/hardware/${record.id}`]);
  expect((await import('../state/pace.ts')).paceOfOne(record.model, device, false).measured).toBe(true);
});

test('it warns before a reload, bars another tab even for a server, and keeps what a stop leaves', async () => {
  const first = await open();
  first.control.before = (_, call) => first.log.timed.length === 3 && hang(call);
  const ended = first.start();
  await until(() => first.speed.step?.stage === 'repeat' && first.speed.step.depth === 256);
  expect(first.warnsOfUnload()).toBe(true);
  const second = await open();
  await second.start(servedModel('s'));
  expect(messagesOf(second.speed)).toEqual([expect.stringContaining('Another tab')]);
  first.speed.stop();
  await ended;
  expect(await first.store.speeds.list()).toMatchObject([{ status: 'stopped' }]);
  expect(first.warnsOfUnload()).toBe(false);
});

test('a failure part of the way is told of, and a result that cannot be stored is kept in the tab', async () => {
  const { speed, start, control, log, jobs, warnsOfUnload } = await open();
  control.before = () => log.timed.length === 3 && Promise.reject(new Error('It broke.'));
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new Error('No room.');
  });
  await start();
  expect([jobs.news, messagesOf(speed)]).toEqual(['A speed test has failed', ['It broke.']]);
  expect([speed.unsaved, speed.record.status, warnsOfUnload()]).toEqual([true, 'failed', true]);
  const { record } = speed;
  vi.stubGlobal('confirm', () => false);
  await start();
  expect([speed.unsaved, speed.record]).toEqual([true, record]);
});
