import { ascending } from '../core/lists.ts';
import { committed, type Database } from './database.ts';
import type { RunStore } from './store.ts';

/** An array sorts after every string, so this spans all the keys that start with the run's id. */
const trialsOf = (runId: string): IDBKeyRange => IDBKeyRange.bound([runId], [runId, []]);

export function runStore(database: Database): RunStore {
  return {
    async save({ run, trials }) {
      const write = database.transaction(['runs', 'trials'], 'readwrite', { durability: 'strict' });
      await committed(
        write,
        Promise.all([
          write.objectStore('runs').put(run),
          ...trials.map((trial) => write.objectStore('trials').put({ run: run.id, trial })),
        ]),
      );
    },

    async saveTrial(runId, trial) {
      const write = database.transaction('trials', 'readwrite', { durability: 'strict' });
      await committed(write, write.store.put({ run: runId, trial }));
    },

    async get(id) {
      const run = await database.get('runs', id);
      if (!run) return undefined;
      const rows = await database.getAll('trials', trialsOf(id));
      return { run, trials: rows.map((row) => row.trial).sort((a, b) => ascending(a.endedAt, b.endedAt)) };
    },

    async findTrial({ id, mode, endedAt }) {
      for (const run of await database.getAll('runs')) {
        const trial = (await database.get('trials', [run.id, id, mode]))?.trial;
        if (trial?.endedAt === endedAt) return { run, trial };
      }
      return undefined;
    },

    ids: () => database.getAllKeys('runs'),

    async list() {
      const runs = await database.getAll('runs');
      runs.sort((a, b) => ascending(b.createdAt, a.createdAt));
      return Promise.all(
        runs.map(async (run) => {
          const count = (outcome: string): Promise<number> =>
            database.countFromIndex('trials', 'outcome', [run.id, outcome]);
          const [all, tooLong, errors, unjudged] = await Promise.all([
            database.count('trials', trialsOf(run.id)),
            count('too_long'),
            count('error'),
            count('unjudged'),
          ]);
          return { run, finished: all - errors, missing: { tooLong, errors, unjudged } };
        }),
      );
    },

    async delete(id) {
      const write = database.transaction(['runs', 'trials'], 'readwrite');
      await Promise.all([
        write.objectStore('runs').delete(id),
        write.objectStore('trials').delete(trialsOf(id)),
        write.done,
      ]);
    },
  };
}
