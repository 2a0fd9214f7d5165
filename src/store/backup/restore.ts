import { sha256 } from 'hash-wasm';
import { InputError, quote } from '../../core/input-error.ts';
import type { RunRecord } from '../../core/records/run.ts';
import { runOfSearch } from '../../core/records/version-1-search.ts';
import { type Talk, talkSchema } from '../../demo/talk/record.ts';
import type { Device } from '../../engines/device/device.ts';
import type { SpeedRecord } from '../../experiments/speed/record.ts';
import { importRun } from '../import-run.ts';
import { isFuller } from '../import-speed.ts';
import { StorageFull, type Store } from '../store.ts';
import { upgradeModel } from '../upgrade.ts';
import type { Item } from './backup.ts';

export interface Here {
  device: Device;
  /** Runs that some tab is writing to. */
  busyRuns: readonly string[];
}

/** `added` includes a record that was here and has been filled in. `notice` says what the user should know. */
export interface Merged {
  added: boolean;
  notice?: string;
}

/** Adds an item from a backup. Nothing stored is lost, and merging the same item again adds nothing. */
export async function mergeItem(
  store: Store,
  item: Exclude<Item, { kind: 'setting' }>,
  here: Here,
): Promise<Merged> {
  switch (item.kind) {
    case 'source':
      return { added: (await store.sources.save(item.value, item.addedAt)).isNew };
    case 'run':
      return mergeRun(store, item.value, here);
    case 'search':
      return mergeRun(store, runOfSearch(item.value, await store.models.get(item.value.model.id)), here);
    case 'speed':
      return mergeSpeed(store, item.value, here.device);
    case 'talk':
      return mergeTalk(store, item.value);
    case 'training':
      return { added: await store.trainings.add(item.value) };
    case 'model': {
      const added = await store.models.add(upgradeModel(item.value));
      const { source } = item.value;
      if (!added || source.kind !== 'file') return { added };
      return { added, notice: `To run ${quote(source.name)}, add that file again on the Models page.` };
    }
  }
}

async function mergeRun(store: Store, record: RunRecord, { busyRuns }: Here): Promise<Merged> {
  const { id, model } = record.run;
  const leftOut = (why: string): Merged => ({
    added: false,
    notice: `A run of ${model.name} was left out. ${why}`,
  });
  if (busyRuns.includes(id)) return leftOut('It is going on here: restore again once it has ended.');
  const isNew = !(await store.runs.ids()).includes(id);
  try {
    return { added: (await importRun(store, record)).added > 0 || isNew };
  } catch (thrown) {
    if (thrown instanceof StorageFull || !(thrown instanceof InputError)) throw thrown;
    return leftOut('A different run is stored under its id.');
  }
}

async function mergeSpeed(store: Store, record: SpeedRecord, device: Device): Promise<Merged> {
  // The Hardware page says which results were measured here, and a backup may come from another machine.
  const machine = ({ platform, cores, gpu }: Device): string =>
    [platform, cores, gpu?.vendor, gpu?.architecture].join();
  const isOwn = machine(record.device) === machine(device);
  const marked: SpeedRecord = isOwn ? record : { ...record, imported: true };
  return { added: await store.speeds.add(marked, (stored) => isFuller(record, stored)) };
}

/** Either copy of a talk may hold the later edits, so both are kept. */
async function mergeTalk(store: Store, talk: Talk): Promise<Merged> {
  if (await store.talks.add(talk)) return { added: true };
  const stored = await store.talks.get(talk.id);
  const text = JSON.stringify(talk);
  // The schema puts the fields in one order.
  if (JSON.stringify(talkSchema.safeParse(stored).data) === text) return { added: false };
  const id = `${talk.id}-${(await sha256(text)).slice(0, 8)}`;
  const added = await store.talks.add({ ...talk, id, title: `${talk.title} (from a backup)` });
  return { added, ...(added && { notice: `The talk ${quote(talk.title)} differs here, so both are kept.` }) };
}
