import { knownTask } from '../core/analysis/identity.ts';
import { moduleOf } from '../core/tasks/sample-id.ts';
import { sourceLoader, type SourcesFor } from '../experiments/suite/source-loader.ts';
import { addServedTasks } from '../own-tasks/served.ts';
import { type Store } from '../store/store.ts';

/** Gets all that these cells' samples are made from: stored sources, and the server's own tasks. */
export function storedSources(store: Promise<Store>): SourcesFor {
  const sourcesFor = sourceLoader(async (id) => (await store).sources.get(id));
  return async (cells) => {
    if (cells.some((cell) => moduleOf(cell) && !knownTask(cell))) await addServedTasks();
    return sourcesFor(cells);
  };
}
