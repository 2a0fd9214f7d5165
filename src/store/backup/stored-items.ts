import type { Item } from './backup.ts';
import { browserStore } from '../browser-store.ts';
import type { Database } from '../database.ts';

const PLAIN = { model: 'models', speed: 'speeds', talk: 'talks', training: 'trainings' } as const;

export async function countItems(database: Database): Promise<number> {
  const names = ['sourceListings', 'runs', ...Object.values(PLAIN)] as const;
  const counts = await Promise.all(names.map((name) => database.count(name)));
  return counts.reduce((a, b) => a + b);
}

/** Everything in the database, read one item at a time. */
export async function* storedItems(database: Database): AsyncGenerator<Item> {
  for (const { id, addedAt } of await database.getAll('sourceListings')) {
    const value = await database.get('sources', id);
    if (value) yield { kind: 'source', value, addedAt };
  }
  for (const id of await database.getAllKeys('runs')) {
    const value = await browserStore(database).loadRun(id);
    if (value) yield { kind: 'run', value };
  }
  for (const [kind, name] of Object.entries(PLAIN)) {
    for (const id of await database.getAllKeys(name)) {
      const value = await database.get(name, id);
      if (value) yield { kind, value } as Item;
    }
  }
}
