import type { IDBPTransaction } from 'idb';
import { type OldSearch, runOfSearch } from '../core/records/version-1-search.ts';
import type { Model } from '../engines/model.ts';

/** In version 1 a served model's id left out its path, so a model at another path of its host would overwrite it. */
export function upgradeModel(model: Model): Model {
  if (model.source.kind !== 'endpoint') return model;
  const { host, pathname } = new URL(model.source.url);
  return pathname !== '/v1' && model.id.endsWith(`@${host}`) ? { ...model, id: model.id + pathname } : model;
}

/** Runs only gain optional fields. The new version keeps out a release that would resume them without those. */
export async function upgradeFromVersion1(
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
): Promise<void> {
  const store = transaction.objectStore.bind(transaction);
  const models = (await store('models').getAll()) as Model[];
  await Promise.all([
    store('models').clear(),
    ...models.map((model) => store('models').put(upgradeModel(model))),
  ]);
  for (const header of (await store('searches').getAll()) as Omit<OldSearch, 'trials'>[]) {
    const probes = await store('probes').getAll(IDBKeyRange.bound([header.id, 0], [header.id, Infinity]));
    const own = models.find(({ id }) => id === header.model.id);
    const { run, trials } = runOfSearch(
      { ...header, trials: probes as OldSearch['trials'] },
      own && upgradeModel(own),
    );
    await Promise.all([
      store('runs').put(run),
      ...trials.map((trial) => store('trials').put({ run: run.id, trial })),
    ]);
  }
  for (const name of ['searches', 'probes']) transaction.db.deleteObjectStore(name);
}
