import { proxy } from 'comlink';
import { messageOf } from '../../core/input-error.ts';
import type { ImportReport } from '../../workers/runs.ts';
import { runsWorker } from '../state/workers.ts';

/** Imports run files one after another, and keeps what there is to say of each. */
export class RunImport {
  busy = $state(false);
  progress = $state({ done: 0, total: 0 });
  reports: ({ file: string } & (ImportReport | { error: string }))[] = $state.raw([]);

  async take(files: File[]): Promise<void> {
    this.busy = true;
    this.reports = [];
    const onProgress = (done: number, total: number): void => void (this.progress = { done, total });
    for (const file of files) {
      onProgress(0, 0);
      const report = await runsWorker()
        .importFile(file, proxy(onProgress))
        .catch((thrown) => ({ error: messageOf(thrown) }));
      this.reports = [...this.reports, { file: file.name, ...report }];
    }
    this.busy = false;
  }
}
