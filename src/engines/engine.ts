import type { Model } from './model.ts';
import type { KvCache, Sampling } from './sampling.ts';

/** What runs a model. One call at a time, except on a server. */
export interface Engine {
  /** Downloads, loads and self-checks. A model that fails the check is never left usable. */
  load(request: LoadRequest, options?: CallOptions): Promise<EngineInfo>;
  generate(request: GenerateRequest, options?: CallOptions): Promise<Generation>;
  likelihood(request: LikelihoodRequest, options?: CallOptions): Promise<Likelihood>;
  /** Times a fixed filler text with the prefix cache off, and decodes past any end token. */
  time(request: TimeRequest, options?: CallOptions): Promise<Usage>;
  dispose(): Promise<void>;
}

export interface CallOptions {
  /** An aborted call rejects with an `EngineError` of kind `stopped`. A loaded model stays usable. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export type Progress =
  /** In bytes. `total` is 0 while it is unknown. */
  | { phase: 'download'; done: number; total: number }
  | { phase: 'load' }
  | { phase: 'self-check' }
  /** A server is away, or has asked for a pause. `until` is when it is tried again, as `Date.now` counts. */
  | { phase: 'waiting'; reason: string; until: number }
  /** In tokens. */
  | { phase: 'prefill'; done: number; total: number }
  /** `text` is the whole reply so far. */
  | { phase: 'decode'; done: number; text: string };

export interface LoadRequest {
  /** With any mirror already applied to its addresses. */
  model: Model;
  /** Tokens for template, prompt and reply together. The engine lowers it to the trained length. */
  window: number;
  /** `gguf` only: stay on the CPU though there is a GPU. */
  cpuOnly?: boolean;
  /** `gguf` only. Default: chosen from the number of cores. */
  threads?: number;
  /** `gguf` only: the precision of the keys and values. Default: `f16`. */
  kvCache?: KvCache;
  /** A server only: more fields for every chat request. */
  extraBody?: Record<string, unknown>;
}

export interface EngineInfo {
  /** The library and its version, such as `wllama 3.13.0`. */
  version: string;
  /** What really computes, which is not always what was asked for. */
  backend: 'webgpu' | 'wasm' | 'server';
  threads: number | null;
  /** `sha256:...` identifies the weights by content. A server that cannot gives `served:NAME`, with `:PARAMETERS:BYTES` if it tells them. */
  build: string;
  /** A server has its own, whatever was asked for, and may not tell it. */
  window: number | null;
  /** False when the model has no chat template and runs as plain completion. */
  chatTemplate: boolean;
  /** Null for a server. */
  selfCheck: SelfCheck | null;
  /** What the engine says that it has allocated for the model and its window, on every device. */
  memoryBytes?: number;
  /** From stored files to weights in memory. It overlaps neither of the two below. */
  loadMs: number;
  /** Fetching the files, or only finding them if they were stored. Absent for a server. */
  downloadMs?: number;
  /** Compiling shaders and the first use, which is the self-check. Absent for a server. */
  compileMs?: number;
}

export interface SelfCheck {
  /** How far apart two ways of feeding the same tokens came out, and how far they may be. */
  difference: number;
  tolerance: number;
  /** True when a barrier was added to WebLLM's kernel that joins slices. */
  barrier: boolean;
}

export type EngineRequest = GenerateRequest | LikelihoodRequest;

export interface GenerateRequest {
  /** A model that can take no system message fails the call as `unsupported`. */
  system?: string;
  /** The user message. */
  prompt: string;
  /** Starts the reply. It is not repeated in `Generation.text`. */
  answerPrefix?: string;
  /** Switches the model's own thinking on or off, where it has any. */
  think: boolean;
  /** If the prompt and this many tokens do not fit the window, the call fails as `too_long`. */
  maxTokens: number;
  /** Absent means greedy, with no penalties. */
  sampling?: Sampling;
  /** The same seed draws the same reply. */
  seed?: number;
  /** Asks a server to compute the prompt anew, where it is known to understand. */
  skipsCache?: boolean;
  /** What answer is looked for, as plain data. An engine neither reads nor sends it: it is for `FindEnd`. */
  expects?: object;
}

/**
 * Given to an engine when it is made. If the reply so far needs no more, this gives the length to keep of it,
 * and the engine finishes with `stop`.
 */
export type FindEnd = (request: GenerateRequest, reply: string) => number | undefined;

export interface LikelihoodRequest {
  /** Fed as it is, with no chat template. It ends with no space. */
  prompt: string;
  /** Each would follow the prompt after one space. Two that share their first token fail as `indistinct`. */
  candidates: readonly string[];
}

/** `Usage` has the real counts. If the two do not fit the window together, the call fails as `too_long`. */
export interface TimeRequest {
  /** In all. Some tokenizers overshoot by a token or two, and a server's template may be longer. */
  promptTokens: number;
  /** At least 1. Only a server other than llama-server, vLLM and SGLang may end sooner. */
  replyTokens: number;
}

export interface Usage {
  /** The engine's own count, template included. 0 if a server gave none. */
  promptTokens: number;
  /** How many of those came from the prefix cache. */
  cachedTokens: number;
  replyTokens: number;
  /** Up to the reply's first token. */
  prefillMs: number;
  /** From there on, so it covers one token fewer than `replyTokens`. */
  decodeMs: number;
}

export interface Generation {
  /** The raw reply, thinking included. Thinking that was cut off has its opening mark, though the template wrote it. */
  text: string;
  finish: 'stop' | 'length';
  usage: Usage;
  /** How the reply really came about, from an engine that cannot always do as it is asked. */
  sent?: Decoding;
}

export interface Decoding
  extends
    Pick<GenerateRequest, 'maxTokens' | 'think' | 'answerPrefix' | 'seed'>,
    Omit<Sampling, 'temperature'> {
  /** Null when a server was sent none, and so sampled in its own way. */
  temperature: number | null;
  /** The other fields of a server's request that bear on the reply, such as what switches thinking. */
  fields?: Record<string, unknown>;
}

export interface Likelihood {
  /** The natural log of each candidate's first token. One outside the engine's top tokens is absent. */
  logprobs: Record<string, number>;
  usage: Usage;
}
