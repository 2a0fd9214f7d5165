import { messageOf } from '../../../core/input-error.ts';
import { type Recording, replay } from '../../../demo/recording.ts';
import { storedRecording } from '../../../demo/recording-file.ts';
import type { Responder } from '../../../demo/responder.ts';
import { type Asking, playStory, type StoryTrial } from '../../../demo/stories/play.ts';
import type { Story } from '../../../demo/stories/story.ts';
import type { Progress } from '../../../engines/engine.ts';
import { sceneWorker } from '../scene-worker.ts';

/** A recording's first round is slow enough to read, and the rest share a few seconds. */
const FIRST_ROUND_MS = 1100;
const REST_MS = 9000;
const WORD_MS = 6;

/** One story, as one model or recording plays it. */
export class Player {
  trials = $state.raw<StoryTrial[]>([]);
  asking = $state.raw<Asking>();
  progress = $state.raw<Progress>();
  status = $state<'idle' | 'playing' | 'paused' | 'ended'>('idle');
  error = $state('');

  readonly #story: Story;
  readonly #responder: Responder;
  #stop?: AbortController;

  constructor(story: Story, responder: Responder) {
    this.#story = story;
    this.#responder = responder;
  }

  /** Goes on from the last trial. With `hurry`, a recording makes no pauses. */
  async play({ hurry = false } = {}): Promise<void> {
    this.pause();
    const { signal } = (this.#stop = new AbortController());
    const { arms, rounds } = this.#story;
    const { recorded } = this.#responder;
    this.status = 'playing';
    this.error = '';
    try {
      await playStory(this.#story, {
        responder: this.#responder,
        service: sceneWorker(),
        done: this.trials,
        signal,
        onAsk: (asking) => this.#show(asking),
        onProgress: hurry ? undefined : (progress) => void (signal.aborted || (this.progress = progress)),
        onTrial: async (trial) => {
          this.trials = [...this.trials, trial];
          this.#show();
          if (!recorded || hurry) return;
          const pause = trial.round === 0 ? FIRST_ROUND_MS : REST_MS / (arms.length * rounds);
          await new Promise((resolve) => setTimeout(resolve, pause));
        },
      });
      if (!signal.aborted) this.status = 'ended';
    } catch (thrown) {
      if (signal.aborted) return;
      this.pause();
      this.error = messageOf(thrown);
    }
  }

  pause(): void {
    this.#stop?.abort();
    this.#show();
    if (this.status === 'playing') this.status = 'paused';
  }

  restart(): void {
    this.trials = [];
    void this.play();
  }

  #show(asking?: Asking): void {
    this.asking = asking;
    this.progress = undefined;
  }
}

const players = new WeakMap<Responder, Record<string, Player>>();

/** A player outlives its page, so that a visit to the stage loses no trial. */
export function playerOf(story: Story, responder: Responder): Player {
  const own = players.get(responder) ?? {};
  players.set(responder, own);
  return (own[story.id] ??= new Player(story, responder));
}

export interface Stored {
  recording: Recording;
  responder: Responder;
}

let stored: Stored | undefined;

export async function openStored(): Promise<Stored> {
  const recording = stored?.recording ?? (await storedRecording());
  return (stored ??= { recording, responder: replay(recording, { wordMs: WORD_MS }) });
}

/** The recording's trials, all at once, to draw under live ones. */
export function storedTrials(story: Story, recording: Recording): Promise<StoryTrial[]> {
  return playStory(story, { responder: replay(recording, { wordMs: 0 }), service: sceneWorker() });
}
