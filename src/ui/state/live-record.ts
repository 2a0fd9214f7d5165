import type { RunRecord } from '../../core/records/run.ts';
import { type Trial, trialKey } from '../../core/records/trial.ts';

/** Showing the record costs a pass over its trials, so a fast server's are shown in batches. */
const SHOW_EVERY_MS = 250;
/** Several rounds of the largest suite. */
const LATELY = 1000;

/** What progress and the live charts need. Replies can be pages long, and are in the store. */
function slim(trial: Trial): Trial {
  return { ...trial, reply: trial.reply === null ? null : '', decoding: null, logprobs: undefined };
}

/** Follows a run as its trials end. `show` also gets the latest of those that were added here. */
export function liveRecord(
  { run, trials: earlier }: RunRecord,
  show: (record: RunRecord, lately: Trial[]) => void,
): { add: (trial: Trial) => void; close: () => void } {
  let trials = earlier.map(slim);
  let added = 0;
  let waiting: Trial[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    const retried = new Set(waiting.map(trialKey));
    trials = trials.filter((old) => !retried.has(trialKey(old))).concat(waiting);
    added += waiting.length;
    waiting = [];
    show({ run, trials }, trials.slice(trials.length - Math.min(added, LATELY)));
  }

  function tick(): void {
    timer = waiting.length > 0 ? setTimeout(tick, SHOW_EVERY_MS) : undefined;
    if (timer) flush();
  }

  flush();
  return {
    add(trial) {
      waiting.push(slim(trial));
      if (!timer) tick();
    },
    close() {
      clearTimeout(timer);
      if (waiting.length > 0) flush();
    },
  };
}
