import { BrokenModule, InputError } from '../../core/input-error.ts';
import { remember } from '../../core/lists.ts';
import type { Grade } from '../../core/records/trial.ts';
import { judgePrompt } from '../../core/scoring/judge.ts';
import type { Reply } from '../../core/scoring/score.ts';
import { randomFrom } from '../../core/tasks/random.ts';
import { generateProblem } from '../../core/tasks/sample.ts';
import { type Cell, parseId } from '../../core/tasks/sample-id.ts';
import type { Mode, Problem, Span } from '../../core/tasks/task.ts';
import type { EngineRequest } from '../../engines/engine.ts';
import { gradeOf, sampleFacts } from './grading.ts';
import { requestFor } from './requests.ts';
import { type SizedCell, sizeCell } from './sized-cell.ts';
import { withoutSources } from './source-loader.ts';

export type Prepared = { request: EngineRequest; sample: Grade['sample'] } | { refusal: string };

export interface ShownPrompt {
  text: string;
  /** A dataset's own. */
  system?: string;
  evidence: readonly Span[];
}

/** All the work that needs a sample to be generated. The page runs it in a worker. */
export interface SampleService {
  sizeCells(cells: readonly Cell[]): Promise<SizedCell[]>;
  prepare(id: string, mode: Mode, budget: number): Promise<Prepared>;
  grade(id: string, reply: Reply): Promise<Grade>;
  judgePrompt(id: string, reply: string): Promise<string>;
  /** The prompt of a trial, made again from its id. */
  shownPrompt(id: string, mode: Mode): Promise<ShownPrompt>;
}

export function createSampleService(sourcesFor = withoutSources): SampleService {
  // One sample is graded after the next has been prepared, so keeping two saves generating each twice.
  const recent = new Map<string, Problem>();

  async function problemFor(id: string): Promise<Problem> {
    const problem = recent.get(id) ?? generateProblem(id, await sourcesFor([parseId(id).cell]));
    return remember(recent, id, problem, 2);
  }

  return {
    async sizeCells(cells) {
      const sources = await sourcesFor(cells);
      return cells.map((cell) => sizeCell(cell, sources));
    },

    async prepare(id, mode, budget) {
      try {
        const problem = await problemFor(id);
        const request = requestFor(problem, mode, budget);
        // Below 2^31, which every server takes.
        const seed = randomFrom(`${id}:sampling`).int(0, 2 ** 31 - 1);
        return {
          request: 'candidates' in request ? request : { ...request, seed },
          sample: sampleFacts(problem),
        };
      } catch (thrown) {
        if (thrown instanceof InputError && !(thrown instanceof BrokenModule))
          return { refusal: thrown.message };
        throw thrown;
      }
    },

    grade: async (id, reply) => gradeOf(await problemFor(id), reply),

    judgePrompt: async (id, reply) => judgePrompt(await problemFor(id), reply),

    async shownPrompt(id, mode) {
      const problem = await problemFor(id);
      return {
        text: requestFor(problem, mode, 1).prompt,
        evidence: problem.evidence,
        system: problem.imported?.system,
      };
    },
  };
}
