import { perhapsCached } from '../../core/analysis/cached-prompts.ts';
import type { Trial } from '../../core/records/trial.ts';
import type { Mode } from '../../core/tasks/task.ts';
import type { Device } from '../../engines/device/device.ts';
import type { Model } from '../../engines/model.ts';

/** A minute at 300 tokens a second. */
export const MINUTE_OF_TOKENS = 18_000;

/** How fast a model runs on this machine. */
export interface Pace {
  /** For one token of a short prompt. */
  prefillMs: number;
  decodeMs: number;
  /** Whether this very model was timed here. */
  measured: boolean;
  /** From the speed protocol: what each token of depth adds, as a share of the two costs above. */
  growth?: { prefill: number; decode: number };
  /** A guess, scaled by how another model did in the speed protocol here. */
  scaled?: boolean;
}

/** Attention makes late tokens dearer. This is about the depth at which a prompt's cost has doubled. */
const DOUBLING_DEPTH = 8192;
const DIRECT_REPLY_TOKENS = 8;
/** A prompt's real count is below its nominal length. */
const TYPICAL_SHARE = 0.9;

function prefillWork(tokens: number, { architecture }: Model, { growth }: Pace): number {
  const usual = architecture === 'recurrent' ? 0 : 1 / DOUBLING_DEPTH;
  return tokens * (1 + tokens * (growth?.prefill ?? usual));
}

function decodeWork(tokens: number, depth: number, { growth }: Pace): number {
  return tokens * (1 + depth * (growth?.decode ?? 0));
}

/** From the trials' own timings, or undefined if they have none. It keeps the shape of a measured curve. */
export function measuredPace(trials: readonly Trial[], model: Model, fallback: Pace): Pace | undefined {
  const total = { work: 0, prefillMs: 0, replyWork: 0, decodeMs: 0 };
  const doubtful = perhapsCached(trials);
  for (const { usage } of trials.filter((trial) => !doubtful.has(trial))) {
    if (!usage) continue;
    total.work +=
      prefillWork(usage.promptTokens, model, fallback) - prefillWork(usage.cachedTokens, model, fallback);
    total.prefillMs += usage.prefillMs;
    total.replyWork += decodeWork(usage.replyTokens, usage.promptTokens, fallback);
    total.decodeMs += usage.decodeMs;
  }
  if (total.work === 0 || total.prefillMs === 0) return undefined;
  const decoded = total.replyWork > 0 && total.decodeMs > 0;
  return {
    prefillMs: total.prefillMs / total.work,
    decodeMs: decoded ? total.decodeMs / total.replyWork : fallback.decodeMs,
    measured: true,
    ...(fallback.growth && { growth: fallback.growth }),
  };
}

/** Milliseconds a token: a fixed part, and a part for each billion parameters. */
type Cost = [fixed: number, perBillion: number];

/** Fitted to the WebLLM speeds that bench/README.md lists. */
const GPU_COSTS = {
  fast: { prefill: [0.3, 2], decode: [12, 20] },
  middling: { prefill: [0.3, 13.5], decode: [19, 32] },
  slow: { prefill: [21, 36], decode: [50, 380] },
} satisfies Record<string, { prefill: Cost; decode: Cost }>;

/** Firefox looks for finished GPU work this often, and each token of a reply waits once. */
const FIREFOX_WAIT_MS = 100;

type Hardware = Pick<Device, 'cores' | 'gpu' | 'browser' | 'platform'>;

/** Firefox does not name its GPU, so it gets the middle class. */
function gpuClass({ gpu, platform }: Hardware): keyof typeof GPU_COSTS {
  const name = `${gpu?.vendor} ${gpu?.architecture}`;
  if (/Android|iOS/.test(platform) || /^(intel gen-(\d|11|12-?lp)\b|amd gcn)/.test(name)) return 'slow';
  return /^(apple|nvidia|amd)/.test(name) ? 'fast' : 'middling';
}

/** An order of magnitude, for a model that has never run here: by the kind of GPU, or for WASM on each core. */
export function guessedPace(model: Model, onGpu: boolean, machine: Hardware): Pace {
  if (model.engine === 'endpoint') return { prefillMs: 0.2, decodeMs: 30, measured: false };
  const billions = (model.parameters ?? model.downloadBytes) / 1e9;
  if (!onGpu) {
    const perCore = billions / Math.min(machine.cores || 2, 8);
    return { prefillMs: 210 * perCore, decodeMs: 700 * perCore, measured: false };
  }
  const { prefill, decode } = GPU_COSTS[gpuClass(machine)];
  const ms = ([fixed, perBillion]: Cost): number => fixed + perBillion * billions;
  const wait = machine.browser.startsWith('Firefox') ? FIREFOX_WAIT_MS : 0;
  return { prefillMs: ms(prefill), decodeMs: Math.max(ms(decode), wait), measured: false };
}

/** For `tokens` to be read after `cached` ones, both nominal. */
export function trialSeconds(
  tokens: number,
  mode: Mode,
  budget: number,
  model: Model,
  pace: Pace,
  cached = 0,
): number {
  const replyTokens = { direct: DIRECT_REPLY_TOKENS, reasoning: budget / 2, likelihood: 0 }[mode];
  const whole = passSeconds((tokens + cached) * TYPICAL_SHARE, replyTokens, model, pace);
  return whole - passSeconds(cached * TYPICAL_SHARE, 0, model, pace);
}

/** For a prompt and a reply of so many real tokens. */
export function passSeconds(promptTokens: number, replyTokens: number, model: Model, pace: Pace): number {
  const prefillMs = prefillWork(promptTokens, model, pace) * pace.prefillMs;
  return (prefillMs + decodeWork(replyTokens, promptTokens, pace) * pace.decodeMs) / 1000;
}
