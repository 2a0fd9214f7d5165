import type { Run } from '../../core/records/run.ts';
import { sourceIdsOf } from '../../core/tasks/source.ts';
import { counted } from '../../core/words.ts';
import { dateTime } from '../../display/format.ts';
import { buildLabel } from '../../display/labels.ts';
import { CATALOGUE } from '../../engines/catalogue/catalogue.ts';
import { withMirrors } from '../../engines/catalogue/mirror.ts';
import type { Model } from '../../engines/model.ts';
import { recipeLabel } from '../../lab/results/labels.ts';
import type { Holding } from '../../store/inventory.ts';
import { draft } from '../run/draft.svelte.ts';
import { jobs } from '../state/job.svelte.ts';
import { mirrors } from '../state/preferences.ts';
import { lockedRuns } from '../state/run-lock.ts';
import type { Workspace } from '../state/workspace.ts';
import { storageWorker, withWeightsWorker } from './workers.ts';

export type Kind = 'weights' | Holding['kind'];

/** One thing that takes room, and can be deleted. */
export interface Row {
  kind: Kind;
  id: string;
  name: string;
  detail: string;
  bytes: number;
  isUsedBy: (work: Work) => boolean;
  remove: () => Promise<void>;
}

/** What is going on, in any tab. */
export interface Work {
  runs: Run[];
  /** Those of the runs, and of this tab's job. */
  models: Model[];
  /** The names of the locks that are held. */
  locked: string[];
}

export async function workNow({ store }: Workspace): Promise<Work> {
  const locked = await lockedRuns();
  const runs = (await store.runs.list()).map(({ run }) => run).filter(({ id }) => locked.includes(id));
  return {
    runs,
    models: [...runs.map(({ model }) => model), ...((jobs.busy && jobs.latest?.models) || [])],
    locked,
  };
}

const PARTS = {
  source: 'question',
  run: 'trial',
  speed: 'timing',
  talk: 'item',
  training: 'update',
};

function holdingRow({ kind, id, name, recipe, at, count, bytes }: Holding, workspace: Workspace): Row {
  const { active, sources, store } = workspace;
  const parts = kind === 'source' && count === 0 ? 'Text for padding' : counted(count, PARTS[kind]);
  const row = {
    kind,
    id,
    name: recipe ? recipeLabel(recipe) : name,
    bytes,
    detail: at ? `${parts} · ${dateTime(at)}` : parts,
  };
  if (kind === 'source') {
    return {
      ...row,
      isUsedBy: ({ runs }) => runs.some(({ suite }) => suite.cells.flatMap(sourceIdsOf).includes(id)),
      async remove() {
        await store.sources.delete(id);
        if (draft.dataset === id) draft.dataset = '';
        await sources.refresh();
      },
    };
  }
  if (kind === 'run') {
    return {
      ...row,
      isUsedBy: ({ runs }) => runs.some((run) => run.id === id),
      remove: () => active.delete(id),
    };
  }
  return {
    ...row,
    isUsedBy: ({ locked }) => kind === 'speed' && locked.includes('speed'),
    remove: () => store[`${kind}s`].delete(id),
  };
}

async function weightsRows({ ownModels, store }: Workspace): Promise<Row[]> {
  const used = (await store.runs.list()).map(({ run }) => run.model);
  // A download is stored under its address, which depends on the mirror that was set at the time.
  const models = [...ownModels.list, ...CATALOGUE, ...used].flatMap((model) => [
    withMirrors(model, mirrors.value),
    model,
  ]);
  const [stored, places] = await withWeightsWorker((worker) =>
    Promise.all([worker.list(), worker.placesOf(models)]),
  );
  const namers = (place: string, isWeights: boolean): Model[] =>
    models.filter((_, at) => places[at]?.[isWeights ? 0 : 1] === place);

  return stored.map(({ place, bytes }): Row => {
    const [owners, users] = [namers(place, true), namers(place, false)];
    const [owner, user] = [owners[0], users[0]];
    const isPartial = owner && bytes < 0.99 * owner.downloadBytes;
    const named = owner
      ? { name: owner.name, detail: `${buildLabel(owner)}${isPartial ? ' · not whole' : ''}` }
      : user
        ? { name: `Library for ${user.name}`, detail: 'Models of the same shape share it' }
        : { name: 'Files of no listed model', detail: 'From an earlier mirror, or a removed model' };
    return {
      ...named,
      kind: 'weights',
      id: place,
      bytes,
      isUsedBy: (work) =>
        work.locked.includes('speed') ||
        work.models.some((model) => [...owners, ...users].some(({ id }) => id === model.id)),
      async remove() {
        await withWeightsWorker((worker) => worker.remove(place));
        if (owner?.source.kind !== 'file') return;
        await ownModels.remove(owner);
        draft.queued = draft.queued.filter(({ id }) => id !== owner.id);
      },
    };
  });
}

/** Everything that this browser holds, largest first. */
export async function listRows(workspace: Workspace): Promise<Row[]> {
  const [weights, holdings] = await Promise.all([weightsRows(workspace), storageWorker().inventory()]);
  const rows = [...weights, ...holdings.map((holding) => holdingRow(holding, workspace))];
  return rows.sort((a, b) => b.bytes - a.bytes);
}
