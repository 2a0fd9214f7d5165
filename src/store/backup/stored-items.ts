import { type Store } from '../store.ts';
import type { Item } from './backup.ts';

const TABLES = {
  run: 'runs',
  model: 'models',
  speed: 'speeds',
  talk: 'talks',
  training: 'trainings',
} as const;

export async function countItems(store: Store): Promise<number> {
  const ids = await Promise.all(Object.values(TABLES).map((name) => store[name].ids()));
  return ids.flat().length + (await store.sources.list()).length;
}

/** Everything in the store, read one item at a time. */
export async function* storedItems(store: Store): AsyncGenerator<Item> {
  for (const { id, addedAt } of await store.sources.list()) {
    const value = await store.sources.get(id);
    if (value) yield { kind: 'source', value, addedAt };
  }
  for (const [kind, name] of Object.entries(TABLES)) {
    for (const id of await store[name].ids()) {
      const value = await store[name].get(id);
      if (value) yield { kind, value } as Item;
    }
  }
}
