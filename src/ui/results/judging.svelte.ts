import type { Model } from '../../engines/model.ts';
import { judgeRun } from '../../experiments/judge/judge-run.ts';
import { link } from '../state/fragment.ts';
import { Job } from '../state/job.svelte.ts';
import { runsWorker, samplesWorker } from '../state/workers.ts';
import type { Workspace } from '../state/workspace.ts';

/** A judge's work on one run. Each verdict is stored as it comes. */
class Judging extends Job {
  runId = $state('');
  done = $state(0);
  total = $state(0);

  constructor() {
    super('judging');
  }

  async start(runId: string, model: Model, { host, store }: Workspace): Promise<void> {
    if (this.busy) return;
    [this.runId, this.done, this.total] = [runId, 0, 0];
    await this.run({ link: link('results', runId) }, async (signal) => {
      await this.lock(runId);
      await this.use([model]);
      const record = await runsWorker().open(runId);
      this.total = record.trials.filter(({ outcome }) => outcome === 'unjudged').length;
      await this.attempt({ model }, () =>
        judgeRun({
          record,
          model,
          host,
          samples: samplesWorker(),
          store: store.runs,
          signal,
          onProgress: (progress) => this.report(progress),
          onTrial: () => {
            this.done++;
            this.report(undefined);
          },
        }),
      );
    });
  }
}

export const judging = new Judging();
