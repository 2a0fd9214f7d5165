import { watchConditions } from '../../engines/device/conditions.ts';
import { curvePace } from '../../experiments/speed/curve-pace.ts';
import { measureSpeed, type SpeedProgress } from '../../experiments/speed/measure-speed.ts';
import { roundScores } from '../../experiments/speed/passes.ts';
import type { SpeedRecord } from '../../experiments/speed/record.ts';
import { type Pace, passSeconds } from '../../experiments/suite/pace.ts';
import { type Store } from '../../store/store.ts';
import { link, parseRoute } from '../state/fragment.ts';
import { Job } from '../state/job.svelte.ts';
import { guessHere, paceKey, unitOf } from '../state/pace.ts';
import { guessFactors, paces } from '../state/preferences.ts';
import { samplesWorker } from '../state/workers.ts';
import type { Workspace } from '../state/workspace.ts';
import type { SpeedPlan } from './speed-draft.svelte.ts';

/** A smaller model's time is mostly overhead, and says little of any other's. */
const SMALLEST_YARDSTICK = 50e6;

/** Takes a measurement that was made on this machine, never an imported one. */
function rememberCurve(record: SpeedRecord): void {
  const { model, device, engine, settings } = record;
  const pace = curvePace(record);
  // Runs leave the threads to the engine.
  if (!pace || settings.threads !== null) return;
  const onGpu = engine.backend === 'webgpu';
  const isPartial = roundScores(record).length < settings.repeats;
  if (isPartial && paces.value[paceKey(model, onGpu)]?.growth) return;
  paces.value = { ...paces.value, [paceKey(model, onGpu)]: pace };
  if (model.engine === 'endpoint' || (model.parameters ?? 0) < SMALLEST_YARDSTICK) return;
  const guess = guessHere(model, onGpu, device);
  const reading = (at: Pace): number => passSeconds(Math.max(...settings.depths), 0, model, at);
  const factor = { prefill: reading(pace) / reading(guess), decode: pace.decodeMs / guess.decodeMs };
  guessFactors.value = { ...guessFactors.value, [unitOf(onGpu)]: factor };
}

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

  async #measure(test: SpeedPlan, { host, store }: Workspace): Promise<void> {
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
      onRecord: (record) => this.#save(store, record),
    }).finally(() => conditions.close());
    this.plan = { link: link('hardware', id) };
    if (parseRoute(location.hash).page === 'hardware') location.hash = this.plan.link;
    if (error) throw new Error(error);
  }

  async #save(store: Store, record: SpeedRecord): Promise<void> {
    rememberCurve(record);
    this.record = record;
    this.unsaved = await store.speeds.save(record).then(
      () => false,
      () => true,
    );
  }
}

export const activeSpeed = new ActiveSpeed();
