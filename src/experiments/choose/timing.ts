import { median } from 'd3-array';
import { promptKey, readAfresh, wasCached } from '../../core/analysis/cached-prompts.ts';
import { byCell, isFirstQuestion } from '../../core/analysis/identity.ts';
import { ascending, meanOf, sumOf } from '../../core/lists.ts';
import type { Trial } from '../../core/records/trial.ts';
import { type Estimate, typical } from '../speed/estimate.ts';

/** A clock that counts whole milliseconds can give none. */
const LEAST_MS = 0.1;
/** A later question that takes under this share of the first one's time found its context in a cache. */
const CACHED_SHARE = 0.7;

/** How long each reply took, by the engine's count. For a server that gives none, it is the time since the trial before. */
function secondsOf(trials: readonly Trial[]): Map<Trial, number> {
  const inOrder = trials.toSorted((a, b) => ascending(a.endedAt, b.endedAt));
  return new Map(
    inOrder.flatMap((trial, place) => {
      const { reply, usage, endedAt } = trial;
      const ms = usage
        ? usage.prefillMs + usage.decodeMs
        : Date.parse(endedAt) - Date.parse(inOrder[place - 1]?.endedAt ?? '');
      return reply === null || Number.isNaN(ms) ? [] : [[trial, Math.max(ms, LEAST_MS) / 1000] as const];
    }),
  );
}

/** The seconds of each first question with no help from a cache. One that had such help takes the reading time of whoever read it. */
function uncachedSeconds(taken: ReadonlyMap<Trial, number>, onServer: readonly Trial[]): Map<Trial, number> {
  const fresh = new Set(readAfresh(onServer).filter(isFirstQuestion));
  const readings = new Map([...fresh].map((trial) => [promptKey(trial), trial.usage]));
  return new Map(
    [...taken].flatMap(([trial, seconds]) => {
      if (fresh.has(trial)) return [[trial, seconds] as const];
      const [own, read] = [trial.usage, readings.get(promptKey(trial))];
      if (!own || !read || !isFirstQuestion(trial)) return [];
      return [[trial, Math.max(read.prefillMs + own.decodeMs, LEAST_MS) / 1000] as const];
    }),
  );
}

/**
 * The time to read a new prompt and answer it, as a mean over the cells. A cell's is its geometric mean. Null if a
 * server had all of some cell's prompts in its cache. `ofSameServer` are the trials of set-ups that share that cache.
 */
export function answerSeconds(trials: readonly Trial[], ofSameServer: readonly Trial[]): Estimate | null {
  const seconds = secondsOf(trials);
  const uncached = uncachedSeconds(seconds, [...trials, ...ofSameServer]);
  const cells = byCell([...seconds.keys()]).map(({ trials: own }) => {
    const fresh = own.flatMap((trial) => uncached.get(trial) ?? []);
    // An engine that was loaded for this set-up has cached only what the task's own samples have in common.
    const mayFallBack = fresh.length === 0 && own.every(({ engine }) => engine?.backend !== 'server');
    const times = mayFallBack ? own.map((trial) => seconds.get(trial) ?? 0) : fresh;
    return { times, usual: typical(times)?.value ?? 0 };
  });
  if (cells.some(({ times }) => times.length === 0)) return null;
  const mean = meanOf(cells, ({ usual }) => usual) ?? 0;
  return typical(
    cells.flatMap(({ times, usual }) => times.map((time) => (mean * time) / usual)),
    'times',
  );
}

/** The mean time of a trial, cached or not. A pause between two trials counts as a usual gap. */
export function meanTrialSeconds(trials: readonly Trial[]): number {
  const seconds = [...secondsOf(trials).values()];
  const usual = median(seconds) ?? LEAST_MS / 1000;
  return trials.some(({ usage }) => usage)
    ? sumOf(seconds, (time) => time) / Math.max(seconds.length, 1) || usual
    : usual;
}

export function longestSeconds(trials: readonly Trial[]): number {
  return [...secondsOf(trials.filter(({ usage }) => usage)).values()].reduce((a, b) => Math.max(a, b), 0);
}

/** Whether later questions on a context came cheap. Without a cache they cost as much as new ones, and tell less. */
export function sharingSaves(trials: readonly Trial[]): boolean {
  if (trials.some(wasCached)) return true;
  const seconds = secondsOf(trials);
  const shares = byCell([...seconds.keys()]).flatMap((cell) => {
    const timesOf = (isFirst: boolean): number[] =>
      cell.trials
        .filter((trial) => isFirstQuestion(trial) === isFirst)
        .map((trial) => seconds.get(trial) ?? 0);
    const [first, later] = [timesOf(true), timesOf(false)];
    const [cold, warm] = [median(first), median(later)];
    return cold === undefined || warm === undefined ? [] : warm / cold;
  });
  return (median(shares) ?? 1) < CACHED_SHARE;
}
