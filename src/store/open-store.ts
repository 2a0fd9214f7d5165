import type { StoreValue } from 'idb';
import { committed, type Database, type DatabaseEvents, openDatabase, type Schema } from './database.ts';
import { runStore } from './run-store.ts';
import { sourceStore } from './source-store.ts';
import type { Store, Table } from './store.ts';

export async function openStore(name = 'longtrack', events: DatabaseEvents = {}): Promise<Store> {
  const database = await openDatabase(name, events);
  return {
    runs: runStore(database),
    sources: sourceStore(database),
    models: table(database, 'models'),
    speeds: table(database, 'speeds'),
    talks: table(database, 'talks'),
    trainings: table(database, 'trainings'),
  };
}

function table<Name extends 'models' | 'speeds' | 'talks' | 'trainings'>(
  database: Database,
  name: Name,
): Table<StoreValue<Schema, Name>> {
  return {
    list: () => database.getAll(name),
    ids: () => database.getAllKeys(name),
    get: (id) => database.get(name, id),
    async save(...records) {
      const write = database.transaction(name, 'readwrite');
      await committed(write, Promise.all(records.map((record) => write.store.put(record))));
    },
    add(record, replaces) {
      const write = database.transaction(name, 'readwrite');
      const work = async (): Promise<boolean> => {
        const stored = await write.store.get(record.id);
        if (stored && !replaces?.(stored)) return false;
        await write.store.put(record);
        return true;
      };
      return committed(write, work());
    },
    async delete(...ids) {
      const write = database.transaction(name, 'readwrite');
      await committed(write, Promise.all(ids.map((id) => write.store.delete(id))));
    },
  };
}
