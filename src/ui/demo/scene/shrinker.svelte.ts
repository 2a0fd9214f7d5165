import type { Responder } from '../../../demo/responder.ts';
import type { Scene } from '../../../demo/scene.ts';
import { shrink, type Shrinking, type Shrunk } from '../../../demo/shrink.ts';
import { sceneWorker } from '../scene-worker.ts';
import { whyNoReply, type Attempt } from './attempt.svelte.ts';

const RECORDED_TRY_MS = 400;

/** A recording answers faster than a room can see the lines go. */
function watchable(responder: Responder): Responder {
  if (!responder.recorded) return responder;
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, RECORDED_TRY_MS));
  return { ...responder, ask: (request, options) => pause().then(() => responder.ask(request, options)) };
}

/** The shrink that is going on, if one is. */
export class Shrinker {
  #stopper = new AbortController();

  attempt: Attempt | undefined = $state.raw();
  state: Shrinking | undefined = $state.raw();
  error = $state('');

  /** A stop or an engine's failure still gives the smallest scene that was seen to fail, if there is one. */
  async run(scene: Scene, attempt: Attempt): Promise<Shrunk | undefined> {
    if (this.attempt || !attempt.replied) return undefined;
    const { signal } = (this.#stopper = new AbortController());
    this.attempt = attempt;
    this.error = '';
    try {
      return await shrink(scene, {
        responder: watchable(attempt.responder),
        service: sceneWorker(),
        outcome: attempt.replied.verdict.outcome,
        signal,
        onUpdate: (state) => (this.state = state),
      });
    } catch (thrown) {
      if (!signal.aborted) this.error = whyNoReply(thrown);
      return this.state?.replied && { ...this.state, minimal: false };
    } finally {
      this.attempt = this.state = undefined;
    }
  }

  stop(): void {
    this.#stopper.abort();
  }
}
