import { quantile } from 'd3-array';
import { groupBy } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import { readAfresh } from './cached-prompts.ts';

/** Tokens a second: the median trial, and the quartiles. */
export interface Speed {
  median: number;
  low: number;
  high: number;
}

export interface SpeedPoint {
  /** The median prompt, by the engine's own count. */
  tokens: number;
  trials: Trial[];
  reading: Speed | null;
  writing: Speed | null;
}

export interface SpeedCurve {
  /** The device and the back end. A resumed run can have several. */
  setup: string;
  points: SpeedPoint[];
}

type Usage = NonNullable<Trial['usage']>;

/** Prompts are grouped by the next power of two. */
export function speedByLength(trials: readonly Trial[]): SpeedCurve[] {
  const timed = trials.filter(({ usage }) => usage && usage.promptTokens > 0);
  const fresh = new Set(readAfresh(timed));
  const setups = groupBy(timed, ({ device, engine }) => `${device} (${engine?.backend ?? 'unknown'})`);
  return [...setups].flatMap(([setup, own]) => {
    const bins = groupBy(own, ({ usage }) => Math.ceil(Math.log2(usage?.promptTokens ?? 1)));
    const points = [...bins.values()]
      .map((bin) => pointOf(bin, fresh))
      .filter(({ reading, writing }) => reading ?? writing);
    return points.length > 0 ? [{ setup, points: points.sort((a, b) => a.tokens - b.tokens) }] : [];
  });
}

function pointOf(trials: Trial[], fresh: ReadonlySet<Trial>): SpeedPoint {
  const over = (some: Trial[], of: (usage: Usage) => number | undefined): Speed | null =>
    quartiles(
      some.map(({ usage }) => (usage ? of(usage) : undefined)).filter((value) => value !== undefined),
    );
  const tokens = Math.round(over(trials, ({ promptTokens }) => promptTokens)?.median ?? 0);
  const read = trials.filter((trial) => fresh.has(trial));
  return { tokens, trials, reading: over(read, readingSpeed), writing: over(trials, writingSpeed) };
}

function readingSpeed({ promptTokens, cachedTokens, prefillMs }: Usage): number | undefined {
  return prefillMs > 0 ? (1000 * (promptTokens - cachedTokens)) / prefillMs : undefined;
}

/** The first token of a reply comes from reading the prompt. */
function writingSpeed({ replyTokens, decodeMs }: Usage): number | undefined {
  return decodeMs > 0 && replyTokens > 1 ? (1000 * (replyTokens - 1)) / decodeMs : undefined;
}

function quartiles(values: readonly number[]): Speed | null {
  if (values.length === 0) return null;
  const at = (share: number): number => quantile(values, share) ?? 0;
  return { median: at(0.5), low: at(0.25), high: at(0.75) };
}
