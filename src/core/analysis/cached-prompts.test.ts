import { expect, test } from 'vitest';
import { makeRun, makeTrial } from '../../../tests/support/trials.ts';
import { speedSentence } from '../../experiments/limits/card/speed-sentence.ts';
import { guessedPace, measuredPace } from '../../experiments/suite/pace.ts';
import { readAfresh } from './cached-prompts.ts';
import { speedByLength } from './speed-by-length.ts';

type Asked = [cell: string, index: number, mode: string, prefillMs: number, cachedTokens?: number];

/** One after another, `apart` milliseconds from each other, on prompts of 1,000 tokens. */
const served = (version: string, asked: Asked[], apart = 10_000) =>
  asked.map(([cell, index, mode, prefillMs, cachedTokens = 0], place) =>
    makeTrial({
      id: `${cell}:seed=0:index=${index}`,
      mode,
      endedAt: new Date(apart * place).toISOString(),
      engine: { ...makeTrial().engine, backend: 'server', version },
      usage: { promptTokens: 1000, cachedTokens, replyTokens: 5, prefillMs, decodeMs: 100 },
    }),
  );

const CELL = 'recall/config@1:tokens=1024';
const BOTH_MODES = [0, 1, 2].flatMap((index): Asked[] => [
  [CELL, index, 'direct', 2000],
  [CELL, index, 'reasoning', 100],
]);

test('a second mode, which Ollama reads from its cache without saying so, is in no figure of reading', () => {
  const trials = served('Ollama 0.24.0', BOTH_MODES).reverse();
  const { model, device } = makeRun();
  const paceOf = (some) => measuredPace(some, model, guessedPace(model, false, device)).prefillMs;
  expect(speedByLength(trials)[0].points[0].reading).toEqual({ low: 500, median: 500, high: 500 });
  expect(speedSentence(trials)).toBe('An answer in direct mode took 2.1 s at 1,000 tokens.');
  expect(paceOf(trials)).toBe(paceOf(trials.filter(({ mode }) => mode === 'direct')));
});

test('nor is a later question or another position, but another length, draw or task is', () => {
  const shared = 'recall/config@1:questions=2:tokens=1024';
  const trials = served('vLLM', [
    [shared, 0, 'direct', 1],
    [shared, 1, 'direct', 2],
    [shared, 2, 'direct', 3],
    ['recall/newswire@2:position=middle:tokens=1024', 0, 'direct', 4],
    ['recall/newswire@2:position=end:tokens=1024', 0, 'direct', 5],
    ['recall/newswire@2:position=end:tokens=2048', 0, 'direct', 6],
  ]);
  expect(readAfresh(trials).map(({ usage }) => usage.prefillMs)).toEqual([1, 3, 4, 6]);
});

test('a server that counts its cache is believed', () => {
  expect(readAfresh(served('llama-server b1', BOTH_MODES))).toHaveLength(6);
  expect(readAfresh(served('vLLM', [...BOTH_MODES, [CELL, 2, 'likelihood', 1, 990]]))).toHaveLength(6);
});

test('the card says when its times are of requests that overlapped', () => {
  const direct = BOTH_MODES.filter(([, , mode]) => mode === 'direct');
  expect(speedSentence(served('vLLM', direct, 2100))).toBe('An answer took 2.1 s at 1,000 tokens.');
  expect(speedSentence(served('vLLM', direct, 500))).toMatch(/tokens, with others under way at once\.$/);
});
