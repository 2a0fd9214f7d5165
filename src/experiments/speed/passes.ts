import { groupBy, sumOf } from '../../core/lists.ts';
import type { Pass, SpeedRecord } from './record.ts';

/** What is read off a pass. Each is null where the engine gave too little to tell. */
export const MEASURES = {
  /** Tokens a second. */
  prefill: ({ usage }: Pass) => perSecond(usage.promptTokens - usage.cachedTokens, usage.prefillMs),
  /** Tokens a second. The first token of a reply comes from reading the prompt. */
  decode: ({ usage }: Pass) => perSecond(usage.replyTokens - 1, usage.decodeMs),
  /** Not by the caller's clock, which also counts sizing the prompt and clearing the cache. */
  firstTokenMs: ({ usage }: Pass) => usage.prefillMs || null,
};

export type Measure = keyof typeof MEASURES;

function perSecond(tokens: number, milliseconds: number): number | null {
  const speed = (1000 * tokens) / milliseconds;
  return speed > 0 && Number.isFinite(speed) ? speed : null;
}

export function valuesOf(passes: readonly Pass[], measure: Measure): number[] {
  return passes.flatMap((pass) => MEASURES[measure](pass) ?? []);
}

export function passesIn({ passes }: Pick<SpeedRecord, 'passes'>, stage: Pass['stage']): Pass[] {
  return passes.filter((pass) => pass.stage === stage);
}

/** Tokens read and written, a second of the engine's time. */
export function throughput(passes: readonly Pass[]): number | null {
  if (passes.some((pass) => MEASURES.prefill(pass) === null)) return null;
  return perSecond(
    sumOf(passes, ({ usage }) => usage.promptTokens - usage.cachedTokens + usage.replyTokens),
    sumOf(passes, ({ usage }) => usage.prefillMs + usage.decodeMs),
  );
}

/** The throughput of each repeat that reached every depth, in order. A part of one would favour short prompts. */
export function roundScores(record: SpeedRecord): number[] {
  const wanted = record.settings.depths.join();
  return [...groupBy(passesIn(record, 'repeat'), ({ round }) => round).values()]
    .filter((round) => round.map(({ depth }) => depth).join() === wanted)
    .flatMap((round) => throughput(round) ?? []);
}

/** Attention alone makes a token dearer in step with the depth, at most. This much more than that is a collapse. */
const COLLAPSE = 2;
/** A phase that is over sooner than this has at worst met a hiccup. */
const SHORTEST_COLLAPSE_MS = 2000;

/** Whether `pass` is too slow to be explained by being deeper than `below`. */
export function hasCollapsed(pass: Pass, below: Pass): boolean {
  return (['prefill', 'decode'] as const).some((measure) => {
    if (pass.usage[`${measure}Ms`] < SHORTEST_COLLAPSE_MS) return false;
    const [now, before] = [MEASURES[measure](pass), MEASURES[measure](below)];
    return now !== null && before !== null && before / now > (COLLAPSE * pass.depth) / below.depth;
  });
}

/** A pass at this depth that takes longer has collapsed, whatever is left of it. */
export function slowestSoundMs(depth: number, below: Pass): number {
  return COLLAPSE * (depth / below.depth) ** 2 * below.wallMs;
}
