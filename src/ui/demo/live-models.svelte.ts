import { z } from 'zod';
import { type ModelPool, createModelPool, FIRST_WINDOW, type LiveResponder } from '../../demo/model-pool.ts';
import { findModel } from '../../engines/catalogue/catalogue.ts';
import { whyNot } from '../../engines/catalogue/choose.ts';
import { estimateMemory } from '../../engines/catalogue/memory.ts';
import type { Progress } from '../../engines/engine.ts';
import { EngineError } from '../../engines/engine-error.ts';
import type { Model } from '../../engines/model.ts';
import { chosenModel, runnableModels } from '../run/chosen-model.ts';
import { Job, jobs } from '../state/job.svelte.ts';
import { chosenModelId } from '../state/preferences.ts';
import { Remembered } from '../state/remembered.svelte.ts';
import type { Workspace } from '../state/workspace.ts';

export const secondModelId = new Remembered('demoSecondModel', z.string(), '');

/** For a browser that does not say. It is low, since taking turns costs only time. */
const ASSUMED_MEMORY_GIB = 4;

/** The models that the visitor has chosen for the stage. Nothing is fetched or called before `load`. */
export class LiveModels {
  readonly #workspace: Workspace;
  #pool: ModelPool | undefined;

  /** The loading. */
  readonly job = new Job('demo');
  /** Empty until every model has loaded. */
  responders: LiveResponder[] = $state.raw([]);
  loading: { model: Model; progress: Progress } | undefined = $state.raw();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get status(): 'off' | 'loading' | 'ready' {
    return this.job.busy ? 'loading' : this.responders.length > 0 ? 'ready' : 'off';
  }

  get models(): Model[] {
    const first = chosenModel(this.#workspace);
    const second = [...runnableModels(this.#workspace), findModel(secondModelId.value)].find(
      (model) =>
        model?.id === secondModelId.value && model.id !== first?.id && !whyNot(model, this.#workspace.device),
    );
    return [first, second].filter((model) => model !== undefined);
  }

  /** Whether both models fit in half of the memory, the share that one model is allowed elsewhere. */
  get together(): boolean {
    const needs = this.models
      .map((model) => estimateMemory(model, FIRST_WINDOW))
      .filter((bytes) => bytes > 0);
    const memory = (this.#workspace.device.memoryGiB ?? ASSUMED_MEMORY_GIB) * 2 ** 30;
    return needs.length < 2 || needs.reduce((a, b) => a + b) <= memory / 2;
  }

  /** Downloads, loads and checks the chosen models. */
  async load(): Promise<void> {
    if (this.status !== 'off') return;
    const { job, models } = this;
    await job.run({ link: location.hash }, async (signal) => {
      await job.use(models);
      const pool = (this.#pool = this.#create(models));
      // Where only one fits, the one that is asked first is left loaded.
      for (const [at, responder] of [...pool.responders.entries()].reverse()) {
        const isLoaded = await job.attempt({ model: models[at] }, () => responder.warm(signal));
        if (!isLoaded || signal.aborted) return this.#free();
      }
      this.responders = pool.responders;
    });
  }

  /** Loads this model in place of a chosen one that failed. */
  fallBack(failed: Model, model: Model): Promise<void> {
    (failed.id === this.models[0]?.id ? chosenModelId : secondModelId).value = model.id;
    return this.load();
  }

  unload(): void {
    this.job.stop();
    this.#free();
  }

  #free(): void {
    void this.#pool?.dispose();
    this.#pool = this.loading = undefined;
    this.responders = [];
  }

  #create(models: Model[]): ModelPool {
    return createModelPool(this.#workspace.host, models, {
      together: this.together,
      beforeLoad() {
        if (jobs.busy && jobs.latest?.kind !== 'demo') throw new EngineError('failed', jobs.refusal);
      },
      onLoading: (at, progress) => {
        this.loading = progress && { model: models[at] as Model, progress };
        this.job.report(progress);
      },
    });
  }
}
