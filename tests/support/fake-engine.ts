import type {
  Engine,
  GenerateRequest,
  LikelihoodRequest,
  TimeRequest,
  Usage,
} from '../../src/engines/engine.ts';
import { EngineError, throwIfStopped } from '../../src/engines/engine-error.ts';
import { createHost } from '../../src/session/host.ts';
import { testDevice } from './devices.ts';

export const hostOf = (createEngine: () => Engine, more = {}) =>
  createHost(testDevice(), {
    createEngine,
    mirrors: () => ({ models: '', libraries: '' }),
    usesGpu: () => true,
    ...more,
  });

export interface FakeOptions {
  /** The reply's text. It may throw, as an engine would. */
  reply?: (request: GenerateRequest, window: number) => string | Promise<string>;
  logprobs?: (request: LikelihoodRequest) => Record<string, number>;
  /** What differs from 2,000 tokens a second of prefill and 100 of decoding. It may throw. */
  time?: (request: TimeRequest, window: number) => Partial<Usage>;
  build?: string;
  finish?: 'stop' | 'length';
}

/** A factory of scripted engines, with a log of what they were asked. */
export function fakeEngines({
  reply = () => '0',
  logprobs = () => ({}),
  time = () => ({}),
  build = 'fake',
  finish = 'stop',
}: FakeOptions = {}) {
  const log = {
    windows: [] as number[],
    requests: [] as (GenerateRequest | LikelihoodRequest)[],
    timed: [] as TimeRequest[],
    open: 0,
  };
  const usage = { promptTokens: 100, cachedTokens: 0, replyTokens: 2, prefillMs: 50, decodeMs: 10 };

  function createEngine(): Engine {
    let window = 0;
    log.open++;
    return {
      async load(request) {
        log.windows.push((window = request.window));
        const selfCheck = { difference: 0, tolerance: 0.1, barrier: false };
        return {
          version: 'fake 1',
          backend: 'wasm',
          threads: 1,
          build,
          window,
          chatTemplate: true,
          selfCheck,
          loadMs: 1,
        };
      },
      async generate(request, options) {
        log.requests.push(request);
        throwIfStopped(options?.signal);
        return { text: await reply(request, window), finish, usage };
      },
      async likelihood(request) {
        log.requests.push(request);
        return { logprobs: logprobs(request), usage };
      },
      async time(request, options) {
        log.timed.push(request);
        throwIfStopped(options?.signal);
        const { promptTokens, replyTokens } = request;
        if (promptTokens + replyTokens > window) throw new EngineError('too_long', 'It does not fit.');
        const times = { prefillMs: promptTokens / 2, decodeMs: 10 * (replyTokens - 1) };
        return { promptTokens, cachedTokens: 0, replyTokens, ...times, ...time(request, window) };
      },
      dispose: async () => void log.open--,
    };
  }
  return { createEngine, log, host: hostOf(createEngine) };
}
