import { createSubscriber } from 'svelte/reactivity';
import { InputError } from '../../core/input-error.ts';

/** A reloaded tab may start before its former self has let go. */
const PATIENCE_MS = 2000;
/** A browser has no event for a lock that is taken or dropped. */
const POLL_MS = 1000;
const PREFIX = 'longtrack-run-';

/** Other work is in the way. Nothing has gone wrong. */
export class Busy extends InputError {}

const RUN_IS_LOCKED = 'This run is going on, here or in another tab. Stop it first.';

/** What this tab's job holds. A page served over plain HTTP from another machine has no locks, and knows only these. */
const own = new Set<string>();
let lastSeen: string[] = [];
/** Set while a page shows the locks. */
let look: (() => Promise<void>) | undefined;

/** Does the work while no other tab may run or delete this run. */
export async function withRunLock<T>(
  runId: string,
  work: () => Promise<T>,
  refusal = RUN_IS_LOCKED,
): Promise<T> {
  if (!('locks' in navigator)) return work();
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    return await navigator.locks.request(PREFIX + runId, { signal }, work);
  } catch (thrown) {
    throw thrown === signal.reason ? new Busy(refusal) : thrown;
  }
}

/** Takes such a lock for a job, and gives the function that drops it. */
export function takeLock(name: string, refusal?: string): Promise<() => Promise<void>> {
  return new Promise((taken, refused) => {
    const hold = async (): Promise<void> => {
      own.add(name);
      await look?.();
      await new Promise<void>((drop) => taken(() => (drop(), dropped)));
      own.delete(name);
    };
    const dropped: Promise<void> = withRunLock(name, hold, refusal).then(() => look?.(), refused);
  });
}

/** The names that some tab holds a lock on, this one included. */
export async function lockedRuns(): Promise<string[]> {
  if (!('locks' in navigator)) return [...own];
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
}

const follow = createSubscriber((update) => {
  look = async () => {
    const names = (await lockedRuns()).sort();
    if (names.join() === lastSeen.join()) return;
    lastSeen = names;
    update();
  };
  void look();
  const timer = setInterval(look, POLL_MS);
  return () => {
    clearInterval(timer);
    [lastSeen, look] = [[], undefined];
  };
});

/** `lockedRuns` for a page to show: it is reactive, and up to a second behind. */
export function liveLocks(): readonly string[] {
  follow();
  return lastSeen;
}
