import type { Responder } from '../../src/demo/responder.ts';
import type { EngineRequest } from '../../src/engines/engine.ts';
import { EngineError } from '../../src/engines/engine-error.ts';

/** Reads a game of cups as a model would that never notices a swap: the first ball named for the asked cup. */
export function firstBall(prompt: string): string {
  const cup = [...prompt.matchAll(/cup (\w+) (?:at the end|hides ball$)/g)].at(-1)?.[1];
  return new RegExp(`cup ${cup} (?:hides|is) ball (\\d)`, 'i').exec(prompt)?.[1] ?? '0';
}

/** A scripted model, with a log of what it was asked. An answer of undefined is a fault of the engine. */
export function scriptedResponder(answer: (prompt: string) => string | undefined = firstBall, name = 'M') {
  const requests: EngineRequest[] = [];
  const usage = { promptTokens: 1, cachedTokens: 0, replyTokens: 2, prefillMs: 1, decodeMs: 1 };
  const info = {
    ...{ version: 'fake 1', backend: 'wasm' as const, threads: 1, build: 'fake' },
    ...{ window: null, chatTemplate: true, selfCheck: null, loadMs: 1 },
  };
  const responder: Responder = {
    name,
    recorded: false,
    async ask(request) {
      requests.push(request);
      const text = answer(request.prompt);
      if (text === undefined) return { info, error: new EngineError('failed', 'The engine broke.') };
      if (!('candidates' in request)) return { info, result: { text, finish: 'stop', usage } };
      const other = (Number(text) + 1) % 10;
      return { info, result: { logprobs: { [text]: Math.log(0.3), [other]: Math.log(0.1) }, usage } };
    },
  };
  return { responder, requests };
}
