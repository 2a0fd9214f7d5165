import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { read } from '../../tests/support/datasets.ts';
import { openStore } from './open-store.ts';

test('a source is stored once with its listing, and deleted with it', async () => {
  const store = await openStore('sources');
  const { source } = await read('question,answer,context\nWho?,Ada,Ada did it all alone.\nWhen?,May,May.');
  const [long, short] = source.questions.map(({ tokens }) => tokens);
  const listing = {
    id: source.id,
    name: 'table',
    kind: 'dataset',
    addedAt: '2026-01-01',
    questions: 2,
    tokens: [short, long],
  };

  expect(await store.sources.save(source, '2026-01-01')).toEqual({ listing, isNew: true });
  expect(await store.sources.save({ ...source, name: 'again' }, '2026-02-02')).toEqual({
    listing,
    isNew: false,
  });
  expect([await store.sources.get(source.id), await store.sources.list()]).toEqual([source, [listing]]);

  await store.sources.delete(source.id);
  expect([await store.sources.get(source.id), await store.sources.list()]).toEqual([undefined, []]);
});
