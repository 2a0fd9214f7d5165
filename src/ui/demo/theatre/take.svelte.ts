import { type Belief, beliefs } from '../../../demo/belief.ts';
import type { BeliefPlan } from '../../../demo/belief-plan.ts';
import { isFailure } from '../../../demo/perform.ts';
import { type Asker, put, type Replied } from '../../../demo/put.ts';
import { NotRecorded } from '../../../demo/recording.ts';
import type { Responder } from '../../../demo/responder.ts';
import type { Scene } from '../../../demo/scene.ts';
import { shrink } from '../../../demo/shrink.ts';
import type { SceneView } from '../../../demo/staging.ts';
import type { Progress } from '../../../engines/engine.ts';
import { messageOf } from '../../../input-error.ts';
import type { Reply } from '../../../scoring/score.ts';
import type { Verdict } from '../../../scoring/verdict.ts';
import { sceneWorker } from '../scene-worker.ts';

/** A reply that was given somewhere else: in a run, or at a talk whose link this is. */
export interface StoredReply {
  model: string;
  source: 'From your results' | 'From the link';
  verdict: Verdict;
  /** A trial that met an error has none. */
  reply?: Reply;
  prefix?: string;
  error?: string;
}

/** A scene that is ready to be shown. */
export interface Show {
  scene: Scene;
  view: SceneView;
  /** For a scene with a stage: its belief chart's questions, or why it has none. */
  plan?: BeliefPlan | string;
  stored?: StoredReply;
  /** The reply on which a shrink ended. Asked again, a model that varies might get it right. */
  failed?: { responder: Responder; replied: Replied };
}

export async function showOf(scene: Scene): Promise<Show> {
  const view = await sceneWorker().view(scene);
  return { scene, view, plan: view.play && (await sceneWorker().planBelief(scene).catch(messageOf)) };
}

/** Why there is no reply. It is never the model's doing. */
export const excuseFor = (thrown: unknown): string =>
  thrown instanceof NotRecorded
    ? thrown.message
    : `${messageOf(thrown)} This does not count against the model.`;

/** One model's go at one scene. Each of its two parts runs once, when it is first wanted. */
export class Take {
  readonly responder: Responder;
  readonly #show: Show;
  readonly #after: Take | undefined;
  readonly #stopper = new AbortController();
  #believing: Promise<void> | undefined;
  #answering: Promise<void> | undefined;

  beliefs: Belief[] = $state.raw([]);
  beliefExcuse = $state('');
  isAsked = $state(false);
  progress: Progress | undefined = $state.raw();
  replied: Replied | undefined = $state.raw();
  excuse = $state('');
  /** False for a failure whose smaller scenes a recording lacks. */
  canShrink = $state(true);

  /** With `after`, it waits until that take is over: memory holds only one of their models. */
  constructor(show: Show, responder: Responder, after?: Take) {
    this.#show = show;
    this.responder = responder;
    this.#after = after;
  }

  get #asker(): Asker {
    return { responder: this.responder, service: sceneWorker(), signal: this.#stopper.signal };
  }

  believe(): Promise<void> {
    if (this.#after && !this.isAsked) return Promise.resolve();
    return (this.#believing ??= this.#believe());
  }

  answer(): Promise<void> {
    this.isAsked = true;
    return (this.#answering ??= this.#answer());
  }

  /** Asks again for the parts that the engine failed on. */
  retry(): void {
    if (this.excuse) this.#answering = undefined;
    if (this.beliefExcuse) this.#believing = undefined;
    this.excuse = this.beliefExcuse = '';
    void this.answer();
    void this.believe();
  }

  stop(): void {
    this.#stopper.abort();
  }

  async #turn(): Promise<void> {
    if (this.#after) await Promise.all([this.#after.answer(), this.#after.believe()]);
  }

  async #believe(): Promise<void> {
    const { scene, plan } = this.#show;
    if (typeof plan !== 'object') return;
    await this.#turn();
    const rest = { ...plan, questions: plan.questions.slice(this.beliefs.length) };
    try {
      for await (const belief of beliefs(scene, rest, this.#asker)) this.beliefs = [...this.beliefs, belief];
    } catch (thrown) {
      this.beliefExcuse = excuseFor(thrown);
    }
  }

  async #answer(): Promise<void> {
    const { scene, view, failed } = this.#show;
    await this.#turn();
    try {
      const onProgress = (progress: Progress): void => void (this.progress = progress);
      const replied =
        failed?.responder === this.responder
          ? failed.replied
          : await put(scene, view.request, { ...this.#asker, onProgress });
      if (this.responder.recorded && isFailure(replied.verdict)) {
        const shrinking = shrink(scene, { ...this.#asker, outcome: replied.verdict.outcome });
        this.canShrink = await shrinking.then(
          () => true,
          () => false,
        );
      }
      this.replied = replied;
    } catch (thrown) {
      this.excuse = excuseFor(thrown);
    }
    this.progress = undefined;
  }
}
