import { expose } from 'comlink';
import { parseRecording } from '../demo/recording.ts';
import { throttled } from '../engines/throttled.ts';
import type { Item } from '../store/backup/backup.ts';
import { backUp, type BackupOptions, restore, type Setting } from '../store/backup/backups.ts';
import { openDatabase } from '../store/database.ts';
import { inventory } from '../store/inventory.ts';
import type { Here } from '../store/backup/restore.ts';

type OnProgress = (done: number, total: number) => void;

const database = openDatabase();
let stopper = new AbortController();

function check(item: Item): void {
  if (item.kind === 'talk') item.value.recordings.forEach(parseRecording);
}

function begin(onProgress: OnProgress): BackupOptions {
  const { signal } = (stopper = new AbortController());
  return { signal, check, onProgress: throttled(onProgress) };
}

const api = {
  inventory: async () => inventory(await database),
  backUp: async (settings: Setting[], onProgress: OnProgress) =>
    backUp(await database, settings, begin(onProgress)),
  restore: async (file: File, here: Here, onProgress: OnProgress) =>
    restore(await database, file, here, begin(onProgress)),
  stop: () => stopper.abort(new Error('Stopped.')),
};

export type StorageWorker = typeof api;

expose(api);
