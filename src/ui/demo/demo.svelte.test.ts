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
import { firstBall, scriptedResponder } from '../../../tests/support/responders.ts';
import { makeRun } from '../../../tests/support/trials.ts';
import { OPENING, OPENING_SCENES } from '../../demo/opening.ts';
import { STORIES } from '../../demo/stories/stories.ts';

async function openLive(...models) {
  const { host, control, log } = controlledHost();
  const tab = await openTab(host);
  const { LiveModels, secondModelId } = await import('./live-models.svelte.ts');
  for (const model of models) await tab.ownModels.add(model);
  (await import('../state/preferences.ts')).chosenModelId.value = models[0].id;
  secondModelId.value = models[1]?.id ?? '';
  return { ...tab, control, log, live: new LiveModels(tab) };
}

test('no live model is loaded beside a job', async () => {
  const { live, active, control, log } = await openLive(localModel('a'));
  control.before = (_, call) => hang(call);
  await active.start([makeRun()]);
  await until(() => active.current.engine);
  await live.load();
  expect([live.status, messagesOf(live.job), log.open]).toEqual([
    'off',
    [expect.stringMatching(/^A run is/)],
    1,
  ]);
  await active.halt();
  await live.load();
  expect([live.status, live.job.failures, log.open]).toEqual(['ready', [], 1]);
  live.unload();
  await until(() => log.open === 0);
});

test('a server that refuses its key leaves nothing loaded, and the other keeps its key', async () => {
  const models = [servedModel('a'), servedModel('b')];
  const { live, control, log, servers } = await openLive(...models);
  for (const { source } of models) servers.setKey(source.url, 'key');
  control.beforeLoad = ({ id }) => id === 'a' && refuseKey();
  await live.load();
  expect([live.status, ...models.map((model) => servers.keyOf(model))]).toEqual(['off', undefined, 'key']);
  await until(() => log.open === 0);
});

test('an attempt excuses a fault of the engine and asks again, and its wrong answer can be shrunk', async () => {
  const { prepareScene, Attempt } = await import('./scene/attempt.svelte.ts');
  let isBroken = true;
  const { responder } = scriptedResponder((prompt) => (isBroken ? undefined : firstBall(prompt)));
  const attempt = new Attempt(await prepareScene(OPENING), responder);
  await attempt.answer();
  expect([attempt.replied, attempt.error]).toEqual([
    undefined,
    'The engine broke. This does not count against the model.',
  ]);
  isBroken = false;
  attempt.retry();
  await attempt.answer();
  expect([attempt.replied.verdict.outcome, attempt.error]).toEqual(['wrong', '']);

  const shrinker = new (await import('./scene/shrinker.svelte.ts')).Shrinker();
  expect([(await shrinker.run(OPENING, attempt)).minimal, shrinker.attempt]).toEqual([true, undefined]);
});

test('the reply that a shrink ended on is shown, and the model is not asked again', async () => {
  const { prepareScene, Attempt } = await import('./scene/attempt.svelte.ts');
  const first = new Attempt(await prepareScene(OPENING), scriptedResponder(firstBall).responder);
  await first.answer();
  const { responder, requests } = scriptedResponder(() => '7');
  const attempt = new Attempt(
    { ...(await prepareScene(OPENING)), failed: { responder, replied: first.replied } },
    responder,
  );
  await attempt.answer();
  expect([attempt.replied.verdict.outcome, requests]).toEqual(['wrong', []]);
});

test("a recording offers a shrink only where it holds one: for each of the stage's failures, and no story's", async () => {
  const { prepareScene, Attempt } = await import('./scene/attempt.svelte.ts');
  const { responder } = await (await import('./stories/player.svelte.ts')).openStored();
  const ofStory = { ...OPENING, id: `${STORIES[0].arms[2].cell}:seed=0:index=0` };
  const offers = [];
  for (const scene of [...OPENING_SCENES.slice(-2), ofStory]) {
    const attempt = new Attempt(await prepareScene(scene), responder);
    await attempt.answer();
    offers.push(`${attempt.replied.verdict.outcome} ${attempt.canShrink}`);
  }
  expect(offers).toEqual(['wrong true', 'wrong true', 'wrong false']);
});

test('a story that is paused by a lost server goes on from its last trial', async () => {
  const { playerOf } = await import('./stories/player.svelte.ts');
  const [story, { responder, requests }] = [STORIES[0], scriptedResponder(() => '1')];
  const { ask } = responder;
  responder.ask = (request) => (requests.length === 2 ? Promise.reject(new Error('Gone.')) : ask(request));
  await playerOf(story, responder).play();
  const player = playerOf(story, responder);
  expect([player.status, player.error, player.trials.length]).toEqual(['paused', 'Gone.', 2]);
  responder.ask = ask;
  await player.play();
  const all = new Set(requests.map(({ prompt }) => prompt)).size;
  expect([player.status, player.trials.length, requests.length]).toEqual(['ended', all, all]);
});

test('talks are stored under new ids, and are given within their ends', async () => {
  const { store, close, sessionStorage } = await openTab(undefined);
  const { presenter, Talks } = await import('./talk/talks.svelte.ts');
  const talks = new Talks(store);
  await talks.add({ kind: 'story', story: STORIES[0].id });
  const copy = await talks.create(talks.current);
  for (const position of [0, 1, -1]) talks.go(position);
  expect([talks.list.length, talks.current.id, presenter.position]).toEqual([2, copy.id, 0]);
  expect(location.hash).toBe(`#/demo/${STORIES[0].id}`);
  presenter.isOn = true;
  close();
  await openTab(undefined, sessionStorage);
  expect((await import('./talk/talks.svelte.ts')).presenter).toEqual({ isOn: true, position: 0 });
  await talks.remove(copy);
  expect(await store.talks.list()).toMatchObject([{ items: copy.items }]);
});

test('the playhead plays to its end, starts again from there, and never seeks past it', async () => {
  useFakeClock();
  vi.stubGlobal('requestAnimationFrame', () => 0);
  const playhead = new (await import('./scene/playhead.svelte.ts')).Playhead(3);
  playhead.toggle();
  vi.runAllTimers();
  expect([playhead.step, playhead.playing]).toEqual([3, false]);
  playhead.toggle();
  expect([playhead.step, playhead.playing]).toEqual([1, true]);
  playhead.seek(9);
  expect([playhead.step, playhead.playing]).toEqual([3, false]);
});
