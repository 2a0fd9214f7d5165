import { expect, test } from 'vitest';
import { openTab, until } from '../../../tests/support/fake-browser.ts';
import { makeDataset } from '../../../tests/support/dataset.ts';
import { controlledHost, refuseKey, servedModel } from '../../../tests/support/page-models.ts';
import { makeRun } from '../../../tests/support/trials.ts';

test('judging forgets a key that is refused, and then stores each verdict', async () => {
  const { host, control } = controlledHost({
    reply: ({ maxTokens }) => (maxTokens > 16 ? 'Somebody' : ' INCORRECT'),
  });
  const tab = await openTab(host);
  const { sources, cell } = makeDataset({}, {});
  await tab.store.sources.save([...sources.values()][0], new Date().toISOString());
  await tab.active.start([
    makeRun({ id: 'a', suite: { name: 'dataset', version: 1, cells: [cell], count: 2 } }),
  ]);
  await until(() => !tab.active.busy);
  const outcomes = async () => (await tab.store.runs.get('a')).trials.map(({ outcome }) => outcome);
  const [{ judging }, judge] = [await import('./judging.svelte.ts'), servedModel('judge')];

  tab.servers.setKey(judge.source.url, 'bad');
  control.before = refuseKey;
  await judging.start('a', judge, tab);
  expect([tab.jobs.news, tab.servers.keyOf(judge)]).toEqual(['Judging has failed', undefined]);
  expect(await outcomes()).toEqual(['unjudged', 'unjudged']);

  tab.servers.setKey(judge.source.url, 'good');
  control.before = () => {};
  await judging.start('a', judge, tab);
  expect([judging.done, judging.total, await outcomes()]).toEqual([2, 2, ['wrong', 'wrong']]);
});
