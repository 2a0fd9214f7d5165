import { once } from 'node:events';
import { expect, it } from 'vitest';
import { DIRECT, mockEngine } from '../../../tests/support/mock-engine.ts';
import { type Call, delta, sendEvents, tokensIn } from '../../../tests/support/mock-server.ts';
import { generateProblem } from '../../core/tasks/sample.ts';
import type { GenerateRequest } from '../../engines/engine.ts';
import { endOfAnswer } from './early-stop.ts';
import { requestFor } from './requests.ts';

const REQUEST = { ...DIRECT, expects: { kind: 'number', target: '3' } };
const PIECES = [' 7', '\n', 'Question', ':', ' what'];

/** Answers as a server that continues a started reply, until it gets the real question. */
const continuing = (answer: (call: Call) => unknown) => (call: Call) =>
  call.prompt === DIRECT.prompt
    ? answer(call)
    : call.say({ usage: { prompt_tokens: tokensIn(call.prompt) + call.body.messages!.length } });

it('applies to direct mode only', () => {
  const problem = generateProblem('ladder/soluble@1:steps=1:seed=0:index=0');
  const endIn = (mode: 'direct' | 'reasoning') =>
    endOfAnswer(requestFor(problem, mode, 100) as GenerateRequest, PIECES.join(''));
  expect([endIn('direct'), endIn('reasoning')]).toEqual([2, undefined]);
});

it.each([
  [
    'llamacpp',
    (n: number) => ({ timings: { cache_n: 4, prompt_n: 8, predicted_n: n } }),
    'timings_per_token',
  ],
  ['vllm', (n: number) => ({ usage: { prompt_tokens: 12, completion_tokens: n } }), 'continuous_usage_stats'],
])('hangs up on %s, with the counts in hand', async (owner, counts, field) => {
  let closed: Promise<unknown> | undefined;
  const neverEnds = (call: Call) => {
    closed = once(call.response, 'close');
    sendEvents(call, ...PIECES.map((content, at) => ({ ...delta({ content }), ...counts(at + 1) })));
  };
  const { engine, calls } = await mockEngine(continuing(neverEnds), {
    owner,
    findEnd: Promise.resolve(endOfAnswer),
  });
  const usage = { promptTokens: 12, replyTokens: 4 };
  expect(await engine.generate(REQUEST)).toMatchObject({ text: ' 7', finish: 'stop', usage });
  await closed;
  expect(JSON.stringify(calls.at(-1)!.body)).toContain(field);
  expect(JSON.stringify(calls.at(-1)!.body)).not.toContain('target');
});

it.each(['llamacpp', 'mock'])('hears out a server that counts only at the end: %s', async (owner) => {
  const text = PIECES.join('');
  const answer = continuing(({ say }) => say({ text }));
  const { engine } = await mockEngine(answer, { owner, findEnd: endOfAnswer });
  expect(await engine.generate(REQUEST)).toMatchObject({ text, usage: { promptTokens: 12 } });
});
