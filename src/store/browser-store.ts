import { committed, type Database } from './database.ts';
import type { Store } from './store.ts';

/** An array sorts after every string, so this spans all the keys that start with the run's id. */
const trialsOf = (runId: string): IDBKeyRange => IDBKeyRange.bound([runId], [runId, []]);

const order = (a: string, b: string): number => Number(a > b) - Number(a < b);

export function browserStore(database: Database): Store {
  return {
    async saveRun({ run, trials }) {
      const write = database.transaction(['runs', 'trials'], 'readwrite', { durability: 'strict' });
      await committed(write, [
        write.objectStore('runs').put(run),
        ...trials.map((trial) => write.objectStore('trials').put({ run: run.id, trial })),
      ]);
    },

    async saveTrial(runId, trial) {
      const write = database.transaction('trials', 'readwrite', { durability: 'strict' });
      await committed(write, [write.store.put({ run: runId, trial })]);
    },

    async loadRun(id) {
      const run = await database.get('runs', id);
      if (!run) return undefined;
      const rows = await database.getAll('trials', trialsOf(id));
      return { run, trials: rows.map((row) => row.trial).sort((a, b) => order(a.endedAt, b.endedAt)) };
    },

    async listRuns() {
      const runs = await database.getAll('runs');
      runs.sort((a, b) => order(b.createdAt, a.createdAt));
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

    async deleteRun(id) {
      const write = database.transaction(['runs', 'trials'], 'readwrite');
      await Promise.all([
        write.objectStore('runs').delete(id),
        write.objectStore('trials').delete(trialsOf(id)),
        write.done,
      ]);
    },
  };
}
