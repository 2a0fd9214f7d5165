import type { Processor } from './choose-backend.ts';
import type { Recipe, Training } from './record.ts';
import { type Progress, retest, train, type Work } from './train.ts';

export type LabTask =
  | { kind: 'train'; recipe: Recipe; processor: Processor }
  | { kind: 'retest'; training: Training; reach: number; bits: number };

/** Does one task at a time, in slices, so that whoever asks for them can pause it between any two. */
export class Stepper {
  #work: Work | undefined;

  start(task: LabTask): void {
    this.#work =
      task.kind === 'train'
        ? train(task.recipe, { processor: task.processor, previews: true })
        : retest(task.training, task.reach, task.bits);
  }

  async advance(milliseconds: number): Promise<IteratorResult<Progress, Training>> {
    const work = this.#work;
    if (!work) throw new Error('No task is under way.');
    const until = performance.now() + milliseconds;
    for (;;) {
      const step = await work.next();
      if (step.done || performance.now() >= until) return step;
    }
  }

  /** Frees what the task holds, on the GPU too. */
  async stop(): Promise<void> {
    const work: AsyncGenerator | undefined = this.#work;
    this.#work = undefined;
    await work?.return(undefined);
  }
}
