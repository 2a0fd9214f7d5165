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
import { makeRun } from '../../../tests/support/trials.ts';
import { EngineError } from '../../engines/engine-error.ts';

const { cells } = makeRun().suite;
const SERVED = ['a', 'b', 'c'].map(servedModel);
const takeASecond = () => void vi.advanceTimersByTime(1000);

async function open(before = takeASecond) {
  const { host, control, log } = controlledHost();
  control.before = before;
  const tab = await openTab(host);
  for (const { source } of SERVED) tab.servers.setKey(source.url, '');
  const { activeChoice: job } = await import('./active-choice.svelte.ts');
  const { draft, offersOf } = await import('./choice-draft.svelte.ts');
  draft.add(...SERVED.flatMap((model) => offersOf(model)));
  const start = (seconds = 90) =>
    job.start({ ...draft.choice(cells), count: 4 }, draft.setups(), seconds, tab);
  return { ...tab, control, log, job, draft, offersOf, start };
}

const scoredOf = ({ result }) => result.setups.map(({ score }) => score.scored);

test('a choice connects to each server once, and waits out a short outage', async () => {
  useFakeClock();
  const { job, control, log, start } = await open();
  const backAt = Date.now() + 16_000;
  const refuseIfAway = () => {
    if (Date.now() >= backAt - 6000 && Date.now() < backAt) throw new EngineError('outage', 'No answer.');
  };
  control.beforeLoad = refuseIfAway;
  control.before = () => (takeASecond(), refuseIfAway());
  void start();
  await until(() => {
    if (job.wait && Date.now() < job.wait.until) vi.advanceTimersByTime(500);
    return !job.busy;
  });
  expect([job.status, log.windows.length, log.open, scoredOf(job)]).toEqual(['done', 4, 0, [4, 4, 4]]);
});

test('a second tab cannot resume or replace a choice, and gets its answer', async () => {
  useFakeClock();
  let go;
  const first = await open(() => new Promise((answer) => (go = answer)));
  const ended = first.start();
  await until(() => go);
  const second = await open();
  const close = $effect.root(() => {
    $effect(() => void second.job.isElsewhere);
  });
  await until(() => second.job.isElsewhere);
  for (const act of [() => second.job.resume(second), second.start]) {
    await act();
    expect(messagesOf(second.job)).toEqual([expect.stringContaining('in another tab')]);
  }
  expect([second.job.saved.id, second.log.requests]).toEqual([first.job.saved.id, []]);

  go((first.control.before = takeASecond));
  await ended;
  await second.job.showStored(second);
  expect(scoredOf(second.job)).toEqual([4, 4, 4]);
  close();
});

const rateLimit = (call) => (
  call.onProgress({ phase: 'waiting', reason: 'Rate limit', until: Infinity }),
  hang(call)
);

test.each([
  ['hangs', hang, 'hangs', /no sign of life for 15 s\.$/],
  ['asks for a pause without end', rateLimit, 'hangs', /Rate limit\.$/],
  ['refuses the key', refuseKey, 'failed', /refused the API key\.$/],
  [
    'takes no sample',
    () => Promise.reject(new EngineError('too_long', 'No room.')),
    'does_not_fit',
    /No room\.$/,
  ],
])('a server that %s is named, and the next goes on', async (_, fault, kind, message) => {
  useFakeClock();
  let isAsked = false;
  const tab = await open(({ id }, call) => id === 'b' && ((isAsked = true), fault(call)));
  const ended = tab.start();
  await until(() => isAsked);
  if (kind === 'hangs') vi.advanceTimersByTime(15_000);
  await ended;
  expect(tab.job.saved.choice.faults).toEqual([
    null,
    { kind, message: expect.stringMatching(message) },
    null,
  ]);
  expect(scoredOf(tab.job)).toEqual([4, 0, 4]);
  expect(tab.servers.keyOf(SERVED[1])).toBe(fault === refuseKey ? undefined : '');
});

test('a server that was being asked when the machine went to sleep is not blamed', async () => {
  useFakeClock();
  let isAsked = false;
  const { job, start } = await open(({ id }, call) => id === 'b' && ((isAsked = true), hang(call)));
  const ended = start(3600);
  await until(() => isAsked);
  vi.setSystemTime(Date.now() + 8 * 3_600_000);
  takeASecond();
  await ended;
  expect(job.saved.choice.faults).toEqual([]);
});

test('a pause takes none of the time', async () => {
  useFakeClock();
  const tab = await open();
  tab.control.before = () => (takeASecond(), tab.log.requests.length === 9 && tab.job.stop());
  await tab.start();
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(tab.job.saved.secondsLeft).toBe(80);
  tab.control.before = takeASecond;
  await tab.job.resume(tab);
  expect([scoredOf(tab.job), tab.job.saved.secondsLeft]).toEqual([[4, 4, 4], 0]);
});

test('the form offers each cache, holds a dozen, and names what is filled wrongly', async () => {
  const { draft, offersOf } = await open();
  const offers = offersOf(localModel('small', { thinks: true }));
  expect(offers.map(({ label }) => label)).toEqual([
    'small Q8_0',
    'small Q8_0, q8_0 cache',
    'small Q8_0, q4_0 cache',
  ]);
  draft.add(...offers, ...offers);
  expect(
    draft
      .setups()
      .map(({ label, kvCache }) => [label, kvCache])
      .slice(2),
  ).toEqual([
    [undefined, undefined],
    ['small Q8_0', undefined],
    ['small Q8_0, q8_0 cache', 'q8_0'],
    ['small Q8_0, q4_0 cache', 'q4_0'],
  ]);
  draft.mode = 'reasoning';
  expect(draft.choice(cells).budget).toBe(2048);
  draft.add(...[...'defghijk'].flatMap((id) => offersOf(servedModel(id))));
  expect(draft.rows).toHaveLength(12);

  draft.rows[1].label = 'a';
  expect(() => draft.setups()).toThrow('Two set-ups have the label "a"');
  draft.budget = '1.5k';
  expect(draft.choice(cells).budget).toBe(1536);
  draft.budget = '0.5';
  expect(() => draft.choice(cells)).toThrow('not a length');
  draft.lengths = '';
  expect(() => draft.cells()).toThrow('Give the lengths');
});

test('the form outlives a reload, and asks before it drops a system prompt', async () => {
  const tab = await openTab(undefined);
  const { draft: before } = await import('./choice-draft.svelte.ts');
  before.add({ model: localModel('a'), label: 'A' });
  [before.rows[0].system, before.lengths, before.minutes] = ['Be brief.', '1.5k', null];
  tab.close();
  await openTab(undefined, tab.sessionStorage);
  const { draft } = await import('./choice-draft.svelte.ts');
  expect([draft.rows, draft.cells()[0].tokens, draft.minutes]).toEqual([before.rows, 1536, null]);
  for (const isSure of [false, true]) {
    vi.stubGlobal('confirm', () => isSure);
    draft.remove(before.rows[0]);
    expect(draft.rows).toHaveLength(isSure ? 0 : 1);
  }
});
