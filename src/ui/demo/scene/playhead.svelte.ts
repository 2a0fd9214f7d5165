import { prefersReducedMotion, Tween } from 'svelte/motion';

/** A long play hurries, to end in about this time. */
const PLAY_MS = 30_000;
const [SLOWEST_STEP_MS, FASTEST_STEP_MS] = [1300, 200];
const SEEK_MS = 450;

/** Where the stage is in its play. */
export class Playhead {
  readonly last: number;
  readonly #time = new Tween(0);
  readonly #stepMs: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The step that is shown, or is being moved to. */
  step = $state(0);
  /** The furthest step that was played to its end. Until the visitor does something, it is -1. */
  reached = $state(-1);
  playing = $state(false);

  constructor(last: number) {
    this.last = last;
    this.#stepMs = Math.min(Math.max(PLAY_MS / last, FASTEST_STEP_MS), SLOWEST_STEP_MS);
  }

  /** In steps, with a fraction during one. */
  get time(): number {
    return this.#time.current;
  }

  toggle(): void {
    if (this.playing) return this.pause();
    if (this.step === this.last) this.rewind();
    this.playing = true;
    this.#advance();
  }

  pause(): void {
    this.playing = false;
    clearTimeout(this.#timer);
  }

  seek(step: number): void {
    this.pause();
    const to = Math.min(Math.max(step, 0), this.last);
    this.#glide(to, Math.abs(to - this.step) === 1 ? this.#stepMs * 0.75 : SEEK_MS);
  }

  /** Goes there at once. */
  rewind(step = 0): void {
    this.pause();
    this.#glide(step, 0);
  }

  #advance(): void {
    this.#glide(Math.min(this.step + 1, this.last), this.#stepMs);
    const next = (): void => (this.step < this.last ? this.#advance() : this.pause());
    this.#timer = setTimeout(next, this.#stepMs * 1.3);
  }

  #glide(step: number, ms: number): void {
    this.reached = Math.max(this.reached, 0, step - 1);
    this.step = step;
    void this.#time
      .set(step, { duration: prefersReducedMotion.current ? 0 : ms })
      .then(() => (this.reached = Math.max(this.reached, step)));
  }
}
