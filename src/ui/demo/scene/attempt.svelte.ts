import { messageOf } from '../../../core/input-error.ts';
import type { Reply } from '../../../core/scoring/score.ts';
import type { Verdict } from '../../../core/scoring/verdict.ts';
import { type Asker, askScene, type Replied } from '../../../demo/ask.ts';
import { isFailure } from '../../../demo/ask-all.ts';
import { type Belief, beliefs } from '../../../demo/belief.ts';
import type { BeliefPlan } from '../../../demo/belief-plan.ts';
import { NotRecorded } from '../../../demo/recording.ts';
import type { Responder } from '../../../demo/responder.ts';
import type { Scene } from '../../../demo/scene.ts';
import { shrink } from '../../../demo/shrink.ts';
import type { SceneView } from '../../../demo/staging.ts';
import type { Progress } from '../../../engines/engine.ts';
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
export interface PreparedScene {
  scene: Scene;
  view: SceneView;
  /** For a scene with a stage: its belief chart's questions, or why it has none. */
  plan?: BeliefPlan | string;
  stored?: StoredReply;
  /** The reply on which a shrink ended. Asked again, a model that varies might get it right. */
  failed?: { responder: Responder; replied: Replied };
}

export async function prepareScene(scene: Scene): Promise<PreparedScene> {
  const view = await sceneWorker().view(scene);
  return { scene, view, plan: view.play && (await sceneWorker().planBelief(scene).catch(messageOf)) };
}

/** Why there is no reply. It is never the model's doing. */
export const whyNoReply = (thrown: unknown): string =>
  thrown instanceof NotRecorded
    ? thrown.message
    : `${messageOf(thrown)} This does not count against the model.`;

/** One model's go at one scene. Each of its two parts runs once, when it is first wanted. */
export class Attempt {
  readonly responder: Responder;
  readonly #prepared: PreparedScene;
  readonly #after: Attempt | undefined;
  readonly #stopper = new AbortController();
  #believing: Promise<void> | undefined;
  #answering: Promise<void> | undefined;

  beliefs: Belief[] = $state.raw([]);
  beliefError = $state('');
  isAsked = $state(false);
  progress: Progress | undefined = $state.raw();
  replied: Replied | undefined = $state.raw();
  error = $state('');
  /** False for a failure whose smaller scenes a recording lacks. */
  canShrink = $state(true);

  /** With `after`, it waits until that attempt is over: memory holds only one of their models. */
  constructor(prepared: PreparedScene, responder: Responder, after?: Attempt) {
    this.#prepared = prepared;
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
    if (this.error) this.#answering = undefined;
    if (this.beliefError) this.#believing = undefined;
    this.error = this.beliefError = '';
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
    const { scene, plan } = this.#prepared;
    if (typeof plan !== 'object') return;
    await this.#turn();
    const rest = { ...plan, questions: plan.questions.slice(this.beliefs.length) };
    try {
      for await (const belief of beliefs(scene, rest, this.#asker)) this.beliefs = [...this.beliefs, belief];
    } catch (thrown) {
      this.beliefError = whyNoReply(thrown);
    }
  }

  async #answer(): Promise<void> {
    const { scene, view, failed } = this.#prepared;
    await this.#turn();
    try {
      const onProgress = (progress: Progress): void => void (this.progress = progress);
      const replied =
        failed?.responder === this.responder
          ? failed.replied
          : await askScene(scene, view.request, { ...this.#asker, onProgress });
      if (this.responder.recorded && isFailure(replied.verdict)) {
        const shrinking = shrink(scene, { ...this.#asker, outcome: replied.verdict.outcome });
        this.canShrink = await shrinking.then(
          () => true,
          () => false,
        );
      }
      this.replied = replied;
    } catch (thrown) {
      this.error = whyNoReply(thrown);
    }
    this.progress = undefined;
  }
}
