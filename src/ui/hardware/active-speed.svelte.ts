import { watchConditions } from '../../engines/device/conditions.ts';
import type { SpeedRecord } from '../../records/speed.ts';
import { measureSpeed, type SpeedProgress } from '../../runner/speed/measure-speed.ts';
import type { Database } from '../../store/database.ts';
import { link, parseRoute } from '../state/fragment.ts';
import { Job } from '../state/job.svelte.ts';
import { samplesWorker } from '../state/workers.ts';
import type { Workspace } from '../state/workspace.ts';
import { rememberCurve } from './remember-curve.ts';
import type { SpeedPlan } from './speed-draft.svelte.ts';

/** The measurement that this tab is making, or last made. */
class ActiveSpeed extends Job {
  test: SpeedPlan | undefined = $state.raw();
  step: SpeedProgress | undefined = $state.raw();
  record: SpeedRecord | undefined = $state.raw();
  /** The browser would not store `record`, so it lasts only as long as the tab. */
  unsaved = $state(false);

  constructor() {
    super('speed');
    addEventListener('beforeunload', (event) => this.unsaved && event.preventDefault());
  }

  async start(test: SpeedPlan, workspace: Workspace): Promise<void> {
    if (this.unsaved && !confirm('Discard the last measurement? The browser would not store it.')) return;
    return this.run({ link: link('hardware'), losesWork: true }, async () => {
      [this.test, this.step, this.record, this.unsaved] = [test, undefined, undefined, false];
      // Even for a server, which may well be on this machine.
      await this.lockMachine();
      await this.lock('speed', 'Another tab is measuring this machine. Let that end, or stop it, first.');
      await this.use([test.model]);
      await this.attempt({ model: test.model }, () => this.#measure(test, workspace));
    });
  }

  async #measure(test: SpeedPlan, { host, database }: Workspace): Promise<void> {
    const conditions = await watchConditions();
    const { id, error } = await measureSpeed({
      ...test,
      host,
      samples: samplesWorker(),
      conditions: conditions.read,
      signal: this.signal,
      onProgress: (step) => {
        this.step = step;
        this.report(step.engine);
      },
      onRecord: (record) => this.#save(database, record),
    }).finally(() => conditions.close());
    this.plan = { link: link('hardware', id) };
    if (parseRoute(location.hash).page === 'hardware') location.hash = this.plan.link;
    if (error) throw new Error(error);
  }

  async #save(database: Database, record: SpeedRecord): Promise<void> {
    rememberCurve(record);
    this.record = record;
    this.unsaved = await database.put('speeds', record).then(
      () => false,
      () => true,
    );
  }
}

export const activeSpeed = new ActiveSpeed();
