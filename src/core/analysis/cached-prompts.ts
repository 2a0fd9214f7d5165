import { ascending, groupBy } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import { cellKeyOf } from '../tasks/sample-id.ts';
import { taskOf } from './identity.ts';
import { clusterOf } from './statistics/clusters.ts';

// A prompt that an engine finds in its cache says nothing of how fast it reads, and would flatter it.

/** By the engine's own count. */
export const wasCached = ({ usage }: Trial): boolean =>
  Boolean(usage && 2 * usage.cachedTokens > usage.promptTokens);

/** The same for prompts that may share most of their text: other modes, questions and settings of one draw at one length. */
export function promptKey(trial: Trial): string {
  const length = /:tokens=\d+/.exec(trial.id)?.[0];
  return `${length ? taskOf(trial.id) + length : cellKeyOf(trial.id)} ${clusterOf(trial)}`;
}

/**
 * The trials that a server may have had in its cache without saying so. Ollama and LM Studio never count cached tokens,
 * and vLLM and SGLang only if they were started to.
 */
export function perhapsCached(trials: readonly Trial[]): Set<Trial> {
  const served = trials.filter(({ engine, reply }) => engine?.backend === 'server' && reply !== null);
  const silent = [...groupBy(served, ({ engine }) => engine?.version ?? '')].filter(
    ([version, own]) => !version.startsWith('llama-server') && !own.some(({ usage }) => usage?.cachedTokens),
  );
  return new Set(
    silent.flatMap(([, own]) => {
      const inOrder = own.toSorted((a, b) => ascending(a.endedAt, b.endedAt));
      return [...groupBy(inOrder, promptKey).values()].flatMap((alike) => alike.slice(1));
    }),
  );
}

/** Those whose prompt the engine had to read. */
export function readAfresh(trials: readonly Trial[]): Trial[] {
  const doubtful = perhapsCached(trials);
  return trials.filter((trial) => !wasCached(trial) && !doubtful.has(trial));
}
