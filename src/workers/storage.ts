import { expose } from 'comlink';
import { parseRecording } from '../demo/recording.ts';
import { throttled } from '../engines/throttled.ts';
import type { Item } from '../store/backup/backup.ts';
import { backUp, type BackupOptions, restore, type Setting } from '../store/backup/backups.ts';
import type { Here } from '../store/backup/restore.ts';
import { inventory } from '../store/inventory.ts';
import { openStore } from '../store/open-store.ts';

type OnProgress = (done: number, total: number) => void;

const store = openStore();
let stopper = new AbortController();

function check(item: Item): void {
  if (item.kind === 'talk') item.value.recordings.forEach(parseRecording);
}

function begin(onProgress: OnProgress): BackupOptions {
  const { signal } = (stopper = new AbortController());
  return { signal, check, onProgress: throttled(onProgress) };
}

const api = {
  inventory: async () => inventory(await store),
  backUp: async (settings: Setting[], onProgress: OnProgress) =>
    backUp(await store, settings, begin(onProgress)),
  restore: async (file: File, here: Here, onProgress: OnProgress) =>
    restore(await store, file, here, begin(onProgress)),
  stop: () => stopper.abort(new Error('Stopped.')),
};

export type StorageWorker = typeof api;

expose(api);
