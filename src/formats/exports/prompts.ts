import { InputError } from '../../core/input-error.ts';
import type { Trial } from '../../core/records/trial.ts';
import { directPrompt, likelihoodPrompt, reasoningPrompt } from '../../core/tasks/prompts.ts';
import { generateProblem } from '../../core/tasks/sample.ts';
import type { Sources } from '../../core/tasks/source.ts';
import type { Mode, Problem } from '../../core/tasks/task.ts';
import { counted } from '../../core/words.ts';

export interface Prompt {
  /** Without a `problem`, a note in brackets that says why there is no prompt. */
  text: string;
  problem?: Problem;
}

const WORDINGS: Record<Mode, (problem: Problem) => string> = {
  direct: directPrompt,
  reasoning: reasoningPrompt,
  likelihood: (problem) => likelihoodPrompt(problem).prompt,
};

/** Makes the prompts of trials again from their ids, and keeps count of those that cannot be made. */
export class Prompts {
  readonly #sources: Sources;
  #absent = 0;
  #firstCause = '';

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  of({ id, mode, sample }: Trial): Prompt {
    if (sample === null) return { text: '[No prompt: this sample was never generated.]' };
    try {
      const problem = generateProblem(id, this.#sources);
      if (problem.target === sample.target) return { text: WORDINGS[mode](problem), problem };
      return this.#without('Its id gives another target here than the run recorded.');
    } catch (thrown) {
      if (thrown instanceof InputError) return this.#without(thrown.message);
      throw thrown;
    }
  }

  notices(): string[] {
    if (this.#absent === 0) return [];
    const count = counted(this.#absent, 'prompt');
    return [`A note stands in for ${count} that could not be made again. The first: ${this.#firstCause}`];
  }

  #without(cause: string): Prompt {
    if (this.#absent++ === 0) this.#firstCause = cause;
    return { text: `[The prompt could not be made again. ${cause}]` };
  }
}

/** Every right answer. A dataset's question may need any of them, or all. */
export function targetsOf({ sample }: Trial, { problem }: Prompt): readonly string[] {
  return problem?.imported?.targets ?? (sample ? [sample.target] : []);
}
