import { isScored, type Verdict } from '../core/scoring/verdict.ts';
import { type Asker, askScene } from './ask.ts';
import { beliefs } from './belief.ts';
import type { Scene } from './scene.ts';
import { shrink } from './shrink.ts';

/** Whether the model failed. A verdict that waits for a judge is no failure. */
export const isFailure = ({ outcome }: Pick<Verdict, 'outcome'>): boolean =>
  outcome !== 'correct' && isScored(outcome);

/** Asks all that the stage would ask of a scene: its reply, and its belief chart if it has one. */
async function askWithBeliefs(scene: Scene, asker: Asker): Promise<Verdict> {
  const { request, play } = await asker.service.view(scene);
  const { verdict } = await askScene(scene, request, asker);
  if (play && play.values <= 10) {
    const asking = beliefs(scene, await asker.service.planBelief(scene), asker);
    while (!(await asking.next()).done);
  }
  return verdict;
}

/** The same, and then shrinks a failure and asks what is left of it. */
export async function askAll(scene: Scene, asker: Asker): Promise<Verdict> {
  const verdict = await askWithBeliefs(scene, asker);
  if (isFailure(verdict) && (await asker.service.view(scene)).play) {
    await askWithBeliefs((await shrink(scene, { ...asker, outcome: verdict.outcome })).scene, asker);
  }
  return verdict;
}
