import { expect, test, vi } from 'vitest';
import { openTab, until, useFakeClock } from '../../../tests/support/fake-browser.ts';
import {
  controlledHost,
  hang,
  localModel,
  messagesOf,
  refuseKey,
  servedModel,
} from '../../../tests/support/page-models.ts';

async function open() {
  const tab = await openTab(controlledHost().host);
  return { ...tab, Job: (await import('./job.svelte.ts')).Job };
}

const PLAN = { link: '#/run' };
const hanging = (job, models = [], plan = PLAN) =>
  job.run(plan, async (signal) => (await job.use(models), job.report({ phase: 'load' }), hang({ signal })));

test('a tab does one job at a time, and a stop is no failure', async () => {
  const { Job, jobs } = await open();
  const [training, run, work] = [new Job('training'), new Job('run'), vi.fn()];
  const ended = hanging(training);
  await until(() => training.progress);
  await run.run(PLAN, work);
  expect([messagesOf(run), work.mock.calls, jobs.news]).toEqual([
    ['Training is going on. Let it end, or stop it, first.'],
    [],
    'Training is going on',
  ]);
  training.stop();
  await ended;
  expect([training.status, training.failures, jobs.news]).toEqual(['stopped', [], '']);
  await run.run(PLAN, work);
  expect([run.failures, jobs.news]).toEqual([[], 'A run has finished']);
});

test('two tabs never share the machine, though one may ask a server meanwhile', async () => {
  const first = new (await open()).Job('run');
  const ended = hanging(first, [localModel('a')]);
  await until(() => first.progress);
  const { Job, servers } = await open();
  const second = new Job('choice');
  const use = (model) => second.run(PLAN, () => second.use([model])).then(() => messagesOf(second));
  servers.setKey('http://s.test/v1', '');
  expect(await use(localModel('b'))).toEqual([expect.stringContaining('Another tab is running a model')]);
  expect(await use(servedModel('s'))).toEqual([]);
  first.stop();
  await ended;
  expect(await use(localModel('b'))).toEqual([]);
});

test('a key is asked for, and forgotten only by the server that refuses it', async () => {
  const { Job, jobs, servers } = await open();
  const [job, a, b] = [new Job('judging'), servedModel('a'), servedModel('b')];
  servers.setKey(b.source.url, 'good');
  const ended = job.run(PLAN, async () => {
    await job.use([a, b]);
    await job.attempt({ model: a }, async () => refuseKey());
    await job.attempt({ model: b }, () => Promise.reject(new Error('Something else.')));
  });
  await until(() => servers.question);
  expect([jobs.news, servers.question.address]).toEqual(['Judging needs a key', a.source.url]);
  servers.setKey(a.source.url, 'bad');
  servers.question.done();
  await ended;
  expect([jobs.news, servers.keyOf(a), servers.keyOf(b)]).toEqual(['Judging has failed', undefined, 'good']);
});

test('a stop ends the question for a key, and nothing is asked of the server', async () => {
  const { Job, servers } = await open();
  const [job, work] = [new Job('run'), vi.fn()];
  const ended = job.run(PLAN, () => job.use([servedModel('a')]).then(work));
  await until(() => servers.question);
  job.stop();
  await ended;
  expect([job.status, servers.question, work.mock.calls]).toEqual(['stopped', undefined, []]);
});

test('a wait lasts until an answer, and with several requests at once until the longest is over', async () => {
  useFakeClock();
  const { Job, jobs } = await open();
  const job = new Job('run');
  void hanging(job);
  const waiting = (reason, ms) => ({ phase: 'waiting', reason, until: Date.now() + ms });
  job.report(waiting('Away', 5000));
  job.report({ phase: 'load' });
  expect([job.wait.reason, jobs.news]).toEqual(['Away', 'A run waits for a server']);
  job.report({ phase: 'decode', done: 1, text: '7' });
  expect(job.wait).toBeUndefined();

  job.report(waiting('Rate limit', 60_000), 3);
  job.report(waiting('Brief', 1000), 3);
  job.report(undefined, 3);
  expect(job.wait.reason).toBe('Rate limit');
  vi.advanceTimersByTime(60_000);
  job.report(undefined, 3);
  expect(job.wait).toBeUndefined();
});

test('a job asks to keep its storage, and holds a wake lock whenever its tab is in view', async () => {
  const { Job } = await open();
  const log = [];
  navigator.storage = { persist: () => log.push('persist') };
  navigator.wakeLock = { request: async () => (log.push('lock'), { release: () => log.push('release') }) };
  const job = new Job('judging');
  const ended = hanging(job);
  await until(() => job.progress);
  for (const hidden of [true, false]) {
    document.hidden = hidden;
    document.dispatchEvent(new document.defaultView.Event('visibilitychange'));
  }
  job.stop();
  await ended;
  expect(log).toEqual(['persist', 'lock', 'lock', 'release']);
});

test.each([
  ['is going on', () => {}, ['a b', 'c']],
  ['was halted for an upgrade', (job) => job.halt(), ['a b', 'c']],
  ['was stopped', (job) => job.stop(), []],
])('what a reload resumes of a job that %s', async (_, act, ids) => {
  const tab = await open();
  const job = new tab.Job('run');
  void hanging(job, [], { ...PLAN, resumes: ['a b', 'c'] });
  await until(() => job.progress);
  await act(job);
  expect(tab.warnsOfUnload()).toBe(false);
  tab.close();
  const { takeReloadNote } = await import('./reload-note.ts');
  expect([takeReloadNote('run'), takeReloadNote('run')]).toEqual([ids, []]);
});
