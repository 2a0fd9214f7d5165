import { proxy } from 'comlink';
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import type { Item } from '../../store/backup/backup.ts';
import { type Setting } from '../../store/backup/backups.ts';
import { type Merged } from '../../store/backup/restore.ts';
import { download } from '../results/download.ts';
import { Action } from '../state/action.svelte.ts';
import { lockedRuns } from '../state/run-lock.ts';
import type { Workspace } from '../state/workspace.ts';
import { size } from './kinds.ts';
import { storageWorker } from './workers.ts';

const NOUNS: Record<Exclude<Item['kind'], 'search'>, [one: string, many?: string]> = {
  run: ['run'],
  source: ['dataset or text', 'datasets or texts'],
  speed: ['speed result'],
  talk: ['talk'],
  training: ['training'],
  model: ['model'],
  setting: ['setting'],
};

function summary(added: readonly string[]): string {
  const parts = Object.entries(NOUNS).flatMap(([kind, nouns]) => {
    const count = added.filter((other) => other === kind).length;
    return count > 0 ? counted(count, ...nouns) : [];
  });
  return parts.length > 0 ? `Restored ${new Intl.ListFormat('en').format(parts)}.` : 'Nothing was added.';
}

/** The backup or the restore under way. It outlives a change of page. */
class BackupState {
  readonly action = new Action();
  progress = $state.raw({ done: 0, total: 0 });
  report: { summary: string; notices: string[]; needsReload: boolean } | undefined = $state.raw();

  backUp(): Promise<void> {
    return this.#withProgress(async (onProgress) => {
      const { file, fault } = await storageWorker().backUp([...storedSettings()], onProgress);
      const name = `${new Date().toISOString().slice(0, 10)}.longtrack-backup.jsonl`;
      download(file, name);
      if (fault)
        throw new InputError(`The file holds a damaged record, and cannot be restored as it is. ${fault}`);
      const summary = `Backed up to ${name} (${size(file.size)}), and read back whole. Look for it among your downloads.`;
      this.report = { summary, notices: [], needsReload: false };
    });
  }

  restore(files: File[], { store, device, ownModels, sources }: Workspace): Promise<void> {
    return this.#withProgress(async (onProgress) => {
      const [file] = files;
      if (!file || files.length > 1) throw new InputError('Choose one backup at a time.');
      const here = { device, busyRuns: await lockedRuns() };
      const { added, notices, settings } = await storageWorker()
        .restore(file, here, onProgress)
        .finally(async () => {
          ownModels.list = await store.models.list();
          await sources.refresh();
        });
      for (const item of settings) {
        const merged = mergeSetting(item);
        if (merged.added) added.push(item.kind);
        if (merged.notice && !notices.includes(merged.notice)) notices.push(merged.notice);
      }
      const needsReload = added.includes('setting') || added.includes('talk');
      this.report = { summary: summary(added), notices, needsReload };
    });
  }

  stop(): void {
    void storageWorker().stop();
  }

  #withProgress(work: (onProgress: (done: number, total: number) => void) => Promise<void>): Promise<void> {
    this.progress = { done: 0, total: 0 };
    this.report = undefined;
    return this.action.run(() => work(proxy((done, total) => void (this.progress = { done, total }))));
  }
}

export const backupState = new BackupState();

const PREFIX = 'longtrack.';

/**
 * These hold for this browser only: speeds that it measured, notes of work under way, and the servers that the
 * user has agreed to call without being asked. API keys are never stored, so no backup can hold one.
 */
const LOCAL = /^(paces|guessFactors|keylessServers|lastCopy|underWay\..*)$/;

function* storedSettings(): Iterable<Setting> {
  for (const [key, text] of Object.entries<string>(localStorage).sort()) {
    const name = key.slice(PREFIX.length);
    if (!key.startsWith(PREFIX) || LOCAL.test(name)) continue;
    try {
      yield { kind: 'setting', value: { name, value: JSON.parse(text) } };
    } catch {
      // The page takes it for unset too.
    }
  }
}

function mergeSetting({ value: { name, value } }: Setting): Merged {
  const [here, text] = [localStorage.getItem(PREFIX + name), JSON.stringify(value)];
  if (LOCAL.test(name) || here === text) return { added: false };
  if (here !== null) return { added: false, notice: 'Settings that were already set here are kept.' };
  localStorage.setItem(PREFIX + name, text);
  return { added: true };
}
