import { InputError } from '../core/input-error.ts';
import { remember } from '../core/lists.ts';
import { gradeReply } from '../core/scoring/grade.ts';
import type { Reply } from '../core/scoring/score.ts';
import type { Verdict } from '../core/scoring/verdict.ts';
import { parseId } from '../core/tasks/sample-id.ts';
import type { Problem } from '../core/tasks/task.ts';
import { withoutSources } from '../experiments/suite/source-loader.ts';
import { type BeliefPlan, planBelief, problemAfter } from './belief-plan.ts';
import { formatKept, type Scene } from './scene.ts';
import type { Line, Script } from './script/line.ts';
import { problemOf } from './script/problem.ts';
import { type Reading, readSteps } from './script/read-steps.ts';
import { stage, type SceneView, type Staged, viewOf } from './staging.ts';

/** A scene with fewer lines, and what it would ask. */
export type Trimmed = { scene: Scene } & Pick<SceneView, 'request' | 'tokens'>;

/** All the work that needs a scene's sample to be generated. The page runs it in a worker. */
export interface SceneService {
  view(scene: Scene): Promise<SceneView>;
  grade(scene: Scene, reply: Reply): Promise<Verdict>;
  planBelief(scene: Scene): Promise<BeliefPlan>;
  /** Grades a reply to the scene as it stands after this step. */
  gradeAfter(scene: Scene, step: number, reply: Reply): Promise<Verdict>;
  /** Reads typed steps in the scene's format. */
  read(scene: Scene, steps: string): Promise<Omit<Reading, 'lines'>>;
  /** The scene with only these of its lines. Undefined if they make no puzzle. */
  trim(scene: Scene, lines: readonly number[]): Promise<Trimmed | undefined>;
}

/** A shrink goes back and forth between a scene and one of its parts. */
const KEPT_SCENES = 2;

export function createSceneService(sourcesFor = withoutSources): SceneService {
  const recent = new Map<string, Staged>();

  async function staged(scene: Scene): Promise<Staged> {
    const key = JSON.stringify([scene.id, scene.steps, scene.ask, scene.keep]);
    const found = recent.get(key) ?? stage(scene, await sourcesFor([parseId(scene.id).cell]));
    return remember(recent, key, found, KEPT_SCENES);
  }

  async function scriptFor(scene: Scene): Promise<Script> {
    const { script } = await staged(scene);
    if (!script) throw new InputError('This sample has no steps to put on the stage.');
    return script;
  }

  return {
    view: async (scene) => viewOf(await staged(scene), scene),
    grade: async (scene, reply) => gradeReply((await staged(scene)).problem, reply),
    planBelief: async (scene) => planBelief(await scriptFor(scene)),
    gradeAfter: async (scene, step, reply) => gradeReply(problemAfter(await scriptFor(scene), step), reply),

    async read(scene, steps) {
      const { alive, unread } = readSteps(steps, (await scriptFor(scene)).telling);
      return { alive, unread };
    },

    async trim(scene, lines) {
      const [script, { kept }] = [await scriptFor(scene), await staged(scene)];
      let problem: Problem;
      try {
        problem = problemOf({ ...script, lines: lines.map((at) => script.lines[at] as Line) });
      } catch (thrown) {
        if (thrown instanceof InputError) return undefined;
        throw thrown;
      }
      const { request, tokens } = viewOf({ problem, kept }, scene);
      return {
        scene: { ...scene, keep: formatKept(lines.map((at) => kept[at] as number)) },
        request,
        tokens,
      };
    },
  };
}
