import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { openTab, until, useFakeClock } from '../../../tests/support/fake-browser.ts';
import {
  controlledHost,
  hang,
  localModel,
  messagesOf,
  servedModel,
} from '../../../tests/support/page-models.ts';
import { makeRun } from '../../../tests/support/trials.ts';
import { EngineError } from '../../engines/engine-error.ts';
import { extendRun } from '../../experiments/suite/extend.ts';
import { StorageFull } from '../../store/store.ts';

const runOf = (id, model = localModel(id)) => makeRun({ id, model, suite: { ...makeRun().suite, count: 3 } });
const counts = async ({ store }) =>
  Object.fromEntries((await store.runs.list()).map(({ run, finished }) => [run.id, finished]));
const ended = ({ active }) => until(() => !active.busy);
const more = (samples) => async (run) => extendRun(run, { samples, lengths: [] });

/** A tab whose runs have two trials, and wait for a third. */
async function stuckTab(...runs) {
  const { host, control, log } = controlledHost();
  control.before = (_, call) => log.requests.length === 2 && ((control.isStuck = true), hang(call));
  const tab = await openTab(host);
  await tab.active.start(runs);
  await until(() => control.isStuck);
  return { ...tab, control, log };
}

test('a queue whose tab was closed is offered, and resumed, whole', async () => {
  (await stuckTab(runOf('b'), runOf('a'))).close();
  const { host, log } = controlledHost();
  const tab = await openTab(host);
  const { unfinishedQueue } = await import('./queues.ts');
  const queue = unfinishedQueue(await tab.store.runs.list()).map(({ run }) => run.id);
  expect(queue).toEqual(['b', 'a']);
  await tab.active.resume(queue);
  expect([tab.active.status, await counts(tab), log.requests.length]).toEqual(['done', { a: 3, b: 3 }, 4]);
  expect(unfinishedQueue(await tab.store.runs.list())).toEqual([]);
});

test('a run stops, and resumes with nothing lost or asked twice', async () => {
  const tab = await stuckTab(runOf('a'), runOf('b'));
  await expect(tab.active.start([runOf('c')])).rejects.toThrow('A run is going on');
  tab.active.stop();
  await ended(tab);
  expect([tab.active.status, await counts(tab), tab.log.open]).toEqual(['stopped', { a: 2, b: 0 }, 0]);
  tab.control.before = () => {};
  await tab.active.resume(tab.active.runIds);
  expect([await counts(tab), tab.log.requests.length]).toEqual([{ a: 3, b: 3 }, 6]);
});

test('a second tab can neither resume nor extend a run that is going on, or is queued', async () => {
  const first = await stuckTab(runOf('a'), runOf('b'));
  const { active } = await openTab(controlledHost().host);
  await active.resume(['b']);
  expect(messagesOf(active)).toEqual([expect.stringContaining('in another tab')]);
  await expect(active.extend('a', more(1))).rejects.toThrow('in another tab');
  expect(first.active.status).toBe('running');
});

test('an older tab adds to the run as it is stored now, and revives none that was deleted', async () => {
  const tab = await openTab(controlledHost().host);
  await tab.active.start([runOf('a')]);
  await ended(tab);
  await tab.active.extend('a', more(4));
  await ended(tab);
  const older = await openTab(controlledHost().host);
  await older.active.extend('a', more(1));
  await ended(older);
  const { run, trials } = await tab.store.runs.get('a');
  expect([run.suite.count, trials.length]).toEqual([8, 8]);

  await tab.store.runs.delete('a');
  await expect(older.active.extend('a', more(1))).rejects.toThrow('has been deleted');
  await older.active.resume(['a']);
  expect([await counts(tab), older.active.status]).toEqual([{}, 'failed']);
});

test('a queue goes on past a model that fails, and another build takes its place', async () => {
  const { host, control } = controlledHost();
  control.beforeLoad = ({ id }) => id === 'a' && Promise.reject(new EngineError('self_check', 'Not finite.'));
  const tab = await openTab(host);
  await tab.active.start([runOf('a'), runOf('b')]);
  await ended(tab);
  expect([tab.jobs.news, await counts(tab)]).toEqual(['A run has failed', { a: 0, b: 3 }]);
  expect(tab.active.failures).toMatchObject([
    { runId: 'a', model: { id: 'a' }, error: { kind: 'self_check' } },
  ]);

  await tab.active.fallBack('a', localModel('other'));
  await ended(tab);
  expect([tab.active.status, await counts(tab)]).toEqual(['done', { [tab.active.runIds[0]]: 3, b: 3 }]);
});

test("a server's wait is shown with several requests at once", async () => {
  const { host, control } = controlledHost();
  control.before = (_, call) => {
    call.onProgress({ phase: 'waiting', reason: 'Rate limit', until: Date.now() + 60_000 });
    return hang(call);
  };
  const [{ active, servers }, model] = [await openTab(host), servedModel('s')];
  servers.setKey(model.source.url, '');
  servers.setConcurrency(model, 3);
  await active.start([runOf('a', model)]);
  await until(() => active.wait);
  expect(active.wait.reason).toBe('Rate limit');
});

test("resuming replaces trials that were too long for a server's window, though storage is full at first", async () => {
  const { host, control } = controlledHost();
  control.before = () => Promise.reject(new EngineError('too_long', 'It does not fit.'));
  const opened = host.open;
  let window = 512;
  host.open = (setup, options) => {
    const session = opened(setup, options);
    return { ...session, load: (_, call) => session.load(window, call) };
  };
  const [tab, model] = [await openTab(host), servedModel('s')];
  const { active, store } = tab;
  const outcomes = ({ trials }) => trials.map(({ outcome }) => outcome === 'too_long');
  tab.servers.setKey(model.source.url, '');
  await active.start([runOf('a', model)]);
  await ended(tab);
  expect([active.status, active.canResume]).toEqual(['done', true]);

  [window, control.before] = [1024, () => {}];
  vi.spyOn(store.runs, 'saveTrial').mockRejectedValueOnce(new StorageFull());
  const resumed = active.resume(['a']);
  await until(() => active.saver.unsaved.length);
  expect(outcomes(active.saver.whole(await store.runs.get('a')))).toEqual([true, true, false]);
  expect(tab.warnsOfUnload()).toBe(true);
  active.saver.retry();
  await resumed;
  for (const record of [active.current.record, await store.runs.get('a')]) {
    expect(outcomes(record)).toEqual([false, false, false]);
  }
  expect([active.canResume, tab.warnsOfUnload()]).toEqual([false, false]);
});

test('a trial that could not be stored before a stop is stored on resuming, and not asked again', async () => {
  const { host, log } = controlledHost();
  const tab = await openTab(host);
  const saving = vi.spyOn(tab.store.runs, 'saveTrial').mockRejectedValue(new StorageFull());
  await tab.active.start([runOf('a')]);
  await until(() => tab.active.saver.unsaved.length);
  tab.active.stop();
  await ended(tab);
  saving.mockRestore();
  await tab.active.resume(['a']);
  expect([await counts(tab), log.requests.length, tab.active.saver.unsaved]).toEqual([{ a: 3 }, 3, []]);
});

test('results that are opened during a run follow it to its end', async () => {
  useFakeClock();
  const { host, control } = controlledHost();
  const asked = [];
  control.before = () => new Promise((answer) => asked.push(answer));
  const answer = () => until(() => asked.length).then(() => asked.pop()());
  const tab = await openTab(host);
  await tab.active.start([runOf('a')]);
  await until(() => asked.length);
  const { OpenRuns } = await import('../results/open-runs.svelte.ts');
  let opened;
  const close = $effect.root(() => void (opened = new OpenRuns(tab.store, () => ['a'])));
  flushSync();
  const shown = (count) => until(() => opened.records?.[0].trials.length === count);
  await until(() => opened.isGoingOn);
  await shown(0);
  await answer();
  await until(() => asked.length);
  vi.advanceTimersByTime(15_000);
  await shown(1);
  await answer();
  await answer();
  await shown(3);
  expect(opened.isGoingOn).toBe(false);
  close();
});
