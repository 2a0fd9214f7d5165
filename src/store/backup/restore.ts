import { sha256 } from 'hash-wasm';
import type { Device } from '../../engines/device/device.ts';
import type { Item } from './backup.ts';
import { InputError, quote } from '../../core/input-error.ts';
import type { RunRecord } from '../../core/records/run.ts';
import type { SpeedRecord } from '../../experiments/speed/record.ts';
import { type Talk, talkSchema } from '../../demo/talk/record.ts';
import { runOfSearch } from '../../core/records/version-1-search.ts';
import { browserStore } from '../browser-store.ts';
import { committed, type Database } from '../database.ts';
import { importRun } from '../import-run.ts';
import { saveSource } from '../source-store.ts';
import { StorageFull } from '../store.ts';
import { upgradeModel } from '../upgrade.ts';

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
  database: Database,
  item: Exclude<Item, { kind: 'setting' }>,
  here: Here,
): Promise<Merged> {
  switch (item.kind) {
    case 'source':
      return { added: (await saveSource(database, item.value, item.addedAt)).isNew };
    case 'run':
      return mergeRun(database, item.value, here);
    case 'search':
      return mergeRun(
        database,
        runOfSearch(item.value, await database.get('models', item.value.model.id)),
        here,
      );
    case 'speed':
      return mergeSpeed(database, item.value, here.device);
    case 'talk':
      return mergeTalk(database, item.value);
    case 'training':
      return addIfAbsent(database, 'trainings', item.value);
    case 'model': {
      const { added } = await addIfAbsent(database, 'models', upgradeModel(item.value));
      const { source } = item.value;
      if (!added || source.kind !== 'file') return { added };
      return { added, notice: `To run ${quote(source.name)}, add that file again on the Models page.` };
    }
  }
}

type Plain = 'models' | 'speeds' | 'talks' | 'trainings';
type Value = Extract<Item, { kind: 'model' | 'speed' | 'talk' | 'training' }>['value'];

async function put(database: Database, name: Plain, value: Value): Promise<Merged> {
  const write = database.transaction(name, 'readwrite');
  await committed(write, [write.store.put(value)]);
  return { added: true };
}

async function addIfAbsent(database: Database, name: Plain, value: Value): Promise<Merged> {
  return (await database.count(name, value.id)) > 0 ? { added: false } : put(database, name, value);
}

async function mergeRun(database: Database, record: RunRecord, { busyRuns }: Here): Promise<Merged> {
  const { id, model } = record.run;
  const leftOut = (why: string): Merged => ({
    added: false,
    notice: `A run of ${model.name} was left out. ${why}`,
  });
  if (busyRuns.includes(id)) return leftOut('It is going on here: restore again once it has ended.');
  const isNew = (await database.count('runs', id)) === 0;
  try {
    return { added: (await importRun(browserStore(database), record)).added > 0 || isNew };
  } catch (thrown) {
    if (thrown instanceof StorageFull || !(thrown instanceof InputError)) throw thrown;
    return leftOut('A different run is stored under its id.');
  }
}

async function mergeSpeed(database: Database, record: SpeedRecord, device: Device): Promise<Merged> {
  const stored = await database.get('speeds', record.id);
  const extent = ({ passes, answers }: SpeedRecord): number => passes.length + answers.length;
  if (stored && extent(stored) >= extent(record)) return { added: false };
  // The Hardware page says which results were measured here, and a backup may come from another machine.
  const machine = ({ platform, cores, gpu }: Device): string =>
    [platform, cores, gpu?.vendor, gpu?.architecture].join();
  const isOwn = machine(record.device) === machine(device);
  return put(database, 'speeds', isOwn ? record : { ...record, imported: true });
}

/** Either copy of a talk may hold the later edits, so both are kept. */
async function mergeTalk(database: Database, talk: Talk): Promise<Merged> {
  const stored = await database.get('talks', talk.id);
  if (!stored) return put(database, 'talks', talk);
  const text = JSON.stringify(talk);
  // The schema puts the fields in one order.
  if (JSON.stringify(talkSchema.safeParse(stored).data) === text) return { added: false };
  const id = `${talk.id}-${(await sha256(text)).slice(0, 8)}`;
  const { added } = await addIfAbsent(database, 'talks', {
    ...talk,
    id,
    title: `${talk.title} (from a backup)`,
  });
  return { added, ...(added && { notice: `The talk ${quote(talk.title)} differs here, so both are kept.` }) };
}
