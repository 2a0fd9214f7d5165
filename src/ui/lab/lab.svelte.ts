import { messageOf } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import type { Processor } from '../../lab/choose-backend.ts';
import { DEFAULT_BUDGET, type Recipe, type Training } from '../../lab/record.ts';
import type { Budget } from '../../lab/results/cells.ts';
import { recipeLabel } from '../../lab/results/labels.ts';
import type { LabTask } from '../../lab/stepper.ts';
import type { Progress } from '../../lab/train.ts';
import { readTraining } from '../../lab/training-file.ts';
import { type Store } from '../../store/store.ts';
import type { LabWorker } from '../../workers/lab.ts';
import { link } from '../state/fragment.ts';
import { Job } from '../state/job.svelte.ts';
import { onFirstUse } from '../state/worker-calls.ts';

/** How often the charts move, and how soon a pause takes hold. */
const SLICE_MS = 300;

const worker = onFirstUse<LabWorker>(
  () => new Worker(new URL('../../workers/lab.ts', import.meta.url), { type: 'module' }),
);

/** The stored trainings and the work on them. */
class Lab extends Job {
  trainings: Training[] = $state.raw([]);
  /** Why some stored trainings are not among them. */
  unreadable = $state('');
  /** The budget whose results are on show. */
  shown: Budget = $state.raw(DEFAULT_BUDGET);
  tasks: LabTask[] = $state.raw([]);
  /** The place in `tasks` of the one under way. */
  at = $state(0);
  curve: Progress | undefined = $state.raw();
  paused = $state(false);
  #store!: Store;
  #wake: (() => void) | undefined;

  constructor() {
    super('training');
  }

  async open(store: Store): Promise<void> {
    this.#store = store;
    const stored = await store.trainings.list();
    this.unreadable = '';
    this.trainings = stored.flatMap((value) => {
      try {
        return readTraining(value, 'A stored training');
      } catch (thrown) {
        this.unreadable = messageOf(thrown);
        return [];
      }
    });
  }

  train(recipes: Recipe[], processor: Processor): void {
    this.shown = recipes[0] ?? this.shown;
    void this.runTasks(recipes.map((recipe) => ({ kind: 'train', recipe, processor })));
  }

  runTasks(tasks: LabTask[]): Promise<void> {
    return this.run({ link: link('lab'), losesWork: true }, async (signal) => {
      await this.lockMachine();
      [this.tasks, this.paused] = [tasks, false];
      try {
        for (const [at, task] of tasks.entries()) {
          [this.at, this.curve] = [at, undefined];
          await this.#runTask(task, signal).catch((cause: unknown) => {
            signal.throwIfAborted();
            const failure = `${recipeLabel(recipeOf(task))}: ${messageOf(cause)}`;
            throw new Error(`${failure} What had finished is stored.`, { cause });
          });
        }
      } finally {
        [this.tasks, this.curve] = [[], undefined];
      }
    });
  }

  togglePause(): void {
    this.paused = !this.paused;
    this.#wake?.();
  }

  override stop(): void {
    super.stop();
    this.#wake?.();
  }

  /** Returns what there is to say of it. */
  async importFile(file: File): Promise<string> {
    const all = await worker().readFile(file);
    const known = [...this.trainings, ...all];
    const fresh = all.filter((training) => known.find(({ id }) => id === training.id) === training);
    await this.#save(fresh);
    this.shown = all[0]?.recipe ?? this.shown;
    const kept = all.length > fresh.length ? `, and left out ${all.length - fresh.length} already here` : '';
    return `imported ${counted(fresh.length, 'training')}${kept}.`;
  }

  async delete(ids: string[]): Promise<void> {
    await this.#store.trainings.delete(...ids);
    await this.open(this.#store);
  }

  async #runTask(task: LabTask, signal: AbortSignal): Promise<void> {
    // An earlier task may have added to the same training.
    const latest = task.kind === 'retest' && this.trainings.find(({ id }) => id === task.training.id);
    await worker().start(latest ? { ...task, training: latest } : task);
    try {
      for (;;) {
        while (this.paused && !signal.aborted) await new Promise<void>((wake) => (this.#wake = wake));
        signal.throwIfAborted();
        const { done, value } = await worker().advance(SLICE_MS);
        if (done) return await this.#save([value]);
        this.curve = value;
      }
    } finally {
      await worker().stop();
    }
  }

  async #save(trainings: Training[]): Promise<void> {
    await this.#store.trainings.save(...trainings);
    const others = this.trainings.filter(({ id }) => !trainings.some((training) => training.id === id));
    this.trainings = [...others, ...trainings];
  }
}

export const recipeOf = (task: LabTask): Recipe =>
  task.kind === 'train' ? task.recipe : task.training.recipe;

export const lab = new Lab();
