import { median, pairs } from 'd3-array';
import { readAfresh } from '../../../core/analysis/cached-prompts.ts';
import { byMode } from '../../../core/analysis/identity.ts';
import type { Trial } from '../../../core/records/trial.ts';
import { whole } from '../../../core/words.ts';

/** Of the shortest and the longest prompts, in one mode: a reply that reasons takes far longer. */
export function speedSentence(trials: readonly Trial[]): string | undefined {
  const [[mode, fresh = []] = []] = byMode(readAfresh(trials).filter(({ usage }) => usage?.prefillMs));
  const timed = fresh.flatMap(({ usage }) => usage ?? []).sort((a, b) => a.promptTokens - b.promptTokens);
  const [shortest, longest] = [timed[0]?.promptTokens, timed.at(-1)?.promptTokens];
  if (!shortest || !longest) return undefined;
  const near = (tokens: number): string => {
    const own = timed.filter(({ promptTokens }) => Math.abs(promptTokens / tokens - 1) <= 0.2);
    const seconds = (median(own, ({ prefillMs, decodeMs }) => prefillMs + decodeMs) ?? 0) / 1000;
    const size = median(own, ({ promptTokens }) => promptTokens) ?? tokens;
    return `${Number(seconds.toPrecision(2))} s at ${whole(Number(size.toPrecision(2)))} tokens`;
  };
  const subject = trials.every((trial) => trial.mode === mode) ? 'An answer' : `An answer in ${mode} mode`;
  const times = `${near(shortest)}${longest > 1.5 * shortest ? `, and ${near(longest)}` : ''}`;
  return `${subject} took ${times}${wereAtOnce(trials) ? ', with others under way at once' : ''}.`;
}

/** A run does not record its concurrency, but then many replies end sooner after the last one than they took. */
function wereAtOnce(trials: readonly Trial[]): boolean {
  const served = trials
    .flatMap(({ engine, usage, endedAt }) =>
      engine?.backend === 'server' && usage
        ? { end: Date.parse(endedAt), ms: usage.prefillMs + usage.decodeMs }
        : [],
    )
    .sort((a, b) => a.end - b.end);
  const overlapping = pairs(served).filter(([before, { end, ms }]) => end - before.end < 0.8 * ms - 1);
  return 3 * overlapping.length > served.length;
}
