import { describe, expect, test } from 'vitest';
import { makeTrial } from '../../tests/support/trials.ts';
import { EngineError } from '../engines/engine-error.ts';
import { emptyRecording, hasRecorded, NotRecorded, recordInto, replay, requestKey } from './recording.ts';
import { formatRecordingFile, readRecordingFile } from './recording-file.ts';

const { engine: info, usage } = makeTrial();
const asked = { prompt: 'a = 1', answerPrefix: 'a =', think: false, maxTokens: 8 };
const ranked = { prompt: 'a =', candidates: ['1', '2'] };
const reply = { text: ' It is\n1. ', finish: 'stop', usage };

async function record(...pairs) {
  const recording = emptyRecording('M');
  for (const [request, answer] of pairs) {
    const model = { name: 'M', recorded: false, ask: async () => ({ info, ...answer }) };
    expect(await recordInto(recording, model).ask(request)).toEqual({ info, ...answer });
  }
  return readRecordingFile(formatRecordingFile(recording));
}

describe('a replay', () => {
  test('streams and returns the reply, and says that it is a recording', async () => {
    const responder = replay(await record([asked, { result: reply }]), { wordMs: 1 });
    const seen = [];
    const answer = await responder.ask(asked, { onProgress: ({ text }) => seen.push(text) });
    expect(answer).toEqual({ info, result: reply });
    expect(seen).toEqual([' It ', ' It is\n', ' It is\n1. ']);
    expect(responder).toMatchObject({ name: 'M', recorded: true });
  });

  test('makes no pause when nobody follows the words', async () => {
    const responder = replay(await record([asked, { result: reply }]), { wordMs: 3_600_000 });
    expect(await responder.ask(asked)).toEqual({ info, result: reply });
  });

  test('gives an impossible candidate as absent', async () => {
    const recording = await record([ranked, { result: { logprobs: { 1: -0.5, 2: -Infinity }, usage } }]);
    expect((await replay(recording).ask(ranked)).result.logprobs).toEqual({ 1: -0.5 });
  });

  test.each([{ prompt: 'a = 2' }, { answerPrefix: undefined }, { think: true }, { maxTokens: 9 }])(
    'has no reply for a request with %o',
    async (change) => {
      const responder = replay(await record([asked, { result: reply }]));
      await expect(responder.ask({ ...asked, ...change })).rejects.toThrow(NotRecorded);
    },
  );

  test('stops in the middle of a reply', async () => {
    const stop = new AbortController();
    const responder = replay(await record([asked, { result: reply }]), { wordMs: 1 });
    const asking = responder.ask(asked, { signal: stop.signal, onProgress: () => stop.abort() });
    await expect(asking).rejects.toMatchObject({ kind: 'stopped' });
  });
});

test('a fault of the engine is not recorded', async () => {
  expect(hasRecorded(await record([asked, { error: new EngineError('failed', 'x') }]), asked)).toBe(false);
});

test('a key is fixed, and depends on nothing but what decides the reply', () => {
  expect(requestKey(asked)).toMatchInlineSnapshot(`"6efeb210770024d3d5eb9ebb"`);
  expect(requestKey({ hint: 1, ...asked })).toBe(requestKey(asked));
  expect(requestKey({ ...ranked, candidates: ['1', '3'] })).not.toBe(requestKey(ranked));
});

test('a damaged or newer file is refused by name', async () => {
  const text = formatRecordingFile(await record([asked, { result: reply }]));
  expect(() => readRecordingFile(text.replace('"version":1', '"version":2'))).toThrow('of version 2');
  expect(() => readRecordingFile(text.slice(0, -9))).toThrow('damaged at line 2');
  expect(() => readRecordingFile(text.replace('"stop"', '1'))).toThrow('damaged at results.');
  expect(() => readRecordingFile(`${text}7`)).toThrow('damaged at results');
});
