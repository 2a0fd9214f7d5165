import type { Mode } from '../core/tasks/task.ts';
import { entryOf } from '../engines/catalogue/catalogue.ts';
import { lengthLimit, type Model } from '../engines/model.ts';
import type { Sampling } from '../engines/sampling.ts';

/** What the makers of both Qwen3 and DeepSeek-R1 advise. */
const USUAL_THINKING: Sampling = { temperature: 0.6, topP: 0.95 };

/** A server is sent none, and so uses the model's own. A model that cannot think stays greedy. */
export function defaultThinkingSampling(model: Model): Sampling | undefined {
  if (model.engine === 'endpoint') return {};
  return model.thinks ? (entryOf(model)?.thinkingSampling ?? USUAL_THINKING) : undefined;
}

const BUDGET = { least: 1024, most: 8192 };
const BUDGET_CACHE_BYTES = 2 ** 30;

/**
 * Tokens for a reply in `reasoning` mode. A model that may think gets a quarter of its window, as far as 1 GiB of cache
 * holds. Makers allow 32,768, at which one reply that loops would take a laptop a quarter of an hour.
 */
export function defaultBudget(model: Model, modes: readonly Mode[] = ['reasoning']): number {
  if (model.thinks === false || !modes.includes('reasoning')) return BUDGET.least;
  const window = Math.min(lengthLimit(model), model.servedWindow ?? Infinity);
  const room = Math.min(window / 4, BUDGET_CACHE_BYTES / model.cacheBytesPerToken, BUDGET.most);
  return Math.max(2 ** Math.floor(Math.log2(room)), BUDGET.least);
}
