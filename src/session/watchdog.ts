import pLimit from 'p-limit';
import type { CallOptions, Engine } from '../engines/engine.ts';
import { EngineError } from '../engines/engine-error.ts';

/** An engine reports each batch of a prompt and each token of a reply, so only the silence between two counts. */
export const PATIENCE_MS = 10 * 60_000;
/** A slow machine is allowed this many times the longest silence that it has come back from. */
const SLACK = 10;
/** In case the machine was only slow, a call that follows a stall is allowed this many times as long. */
const SECOND_CHANCE = 3;
const TICK_MS = 5000;
/** A hidden tab's timers fire once a minute. Any more of a gap is sleep, in which the worker stood still too. */
const LONGEST_TICK_MS = 60_000;

/**
 * Makes engines whose calls fail as `device_lost` once they have been silent for too long. A stop does not wait
 * for the worker, but the next call does.
 */
export function withWatchdog(createEngine: () => Engine): () => Engine {
  let longestSilence = 0;
  let stalled = false;

  function watch<T>(
    work: (options: CallOptions) => Promise<T>,
    options: CallOptions = {},
    isLoad = false,
  ): Promise<T> {
    const { signal, onProgress } = options;
    const patience = (): number =>
      Math.max(PATIENCE_MS, SLACK * longestSilence) * (stalled ? SECOND_CHANCE : 1);
    let silence = 0;
    let last = performance.now();
    let timer: ReturnType<typeof setInterval>;
    let stop: () => void;

    function hear(): void {
      if (!isLoad) longestSilence = Math.max(longestSilence, silence);
      silence = 0;
      last = performance.now();
    }

    return new Promise<T>((resolve, reject) => {
      stop = () => reject(new EngineError('stopped', 'Stopped.'));
      signal?.addEventListener('abort', stop);
      timer = setInterval(() => {
        silence += Math.min(performance.now() - last, LONGEST_TICK_MS);
        last = performance.now();
        if (silence < patience()) return;
        const minutes = Math.round(silence / 60_000);
        [silence, stalled] = [0, true];
        reject(new EngineError('device_lost', `The engine gave no sign of life for ${minutes} minutes.`));
      }, TICK_MS);
      work({
        signal,
        onProgress(progress) {
          hear();
          onProgress?.(progress);
        },
      }).then((result) => {
        hear();
        stalled &&= isLoad;
        resolve(result);
      }, reject);
    }).finally(() => {
      clearInterval(timer);
      signal?.removeEventListener('abort', stop);
    });
  }

  return () => {
    const engine = createEngine();
    const inTurn = pLimit(1);
    return {
      load: (request, options) => watch((own) => engine.load(request, own), options, true),
      generate: (request, options) => watch((own) => inTurn(() => engine.generate(request, own)), options),
      likelihood: (request, options) =>
        watch((own) => inTurn(() => engine.likelihood(request, own)), options),
      time: (request, options) => watch((own) => inTurn(() => engine.time(request, own)), options),
      dispose: () => engine.dispose(),
    };
  };
}
