import { describe, expect, test } from 'vitest';
import { makeTrial } from '../../../tests/support/trials.ts';
import { estimateTokens } from '../../core/tasks/length.ts';
import { generateSample } from '../../core/tasks/sample.ts';
import { EngineError } from '../../engines/engine-error.ts';
import { createSceneService } from '../scene-service.ts';
import { MOST_ROUNDS, playStory } from './play.ts';
import { STORIES } from './stories.ts';
import { recordedTurns } from './story.ts';

const { engine: info } = makeTrial();
const service = createSceneService();
const [levels] = STORIES;
const TEMPLATE_TOKENS = 30;

/** Keeps the time of a model that reads 300 tokens a second and writes 30, with no cache. */
function timedModel(replyLength, { counts = true } = {}) {
  const model = {
    name: 'M',
    recorded: false,
    seconds: 0,
    async ask({ prompt, maxTokens }) {
      const promptTokens = Math.ceil(estimateTokens(prompt)) + TEMPLATE_TOKENS;
      const replyTokens = Math.min(replyLength, maxTokens);
      model.seconds += promptTokens / 300 + replyTokens / 30;
      const usage = {
        promptTokens: counts ? promptTokens : 0,
        cachedTokens: 0,
        replyTokens,
        prefillMs: 0,
        decodeMs: 0,
      };
      return { info, result: { text: ' the'.repeat(replyTokens), finish: 'stop', usage } };
    },
  };
  return model;
}

describe.each(STORIES)('$id', (story) => {
  test.each([
    ['is brief', 4, true, 62],
    ['uses every token that it may', Infinity, true, 62],
    ['has a server that gives no counts', 20, false, 70],
  ])('keeps the pace of a talk when the model %s', async (_, replyLength, counts, limit) => {
    const responder = timedModel(replyLength, { counts });
    const times = [];
    await playStory(story, { responder, service, onTrial: () => times.push(responder.seconds) });
    const waits = times.map((time, at) => time - (times[at - 1] ?? 0));
    expect(Math.max(...waits)).toBeLessThan(10);
    expect(responder.seconds).toBeLessThan(limit);
    expect(times.length % story.arms.length).toBe(0);
    expect(times.length / story.arms.length).toBeGreaterThanOrEqual(4);
  });

  test('has the ids and the chance that a run would, well past the recording', () => {
    for (const { id, chance } of recordedTurns({ ...story, rounds: 60 })) {
      expect(generateSample(id)).toMatchObject({ id, metadata: { chance } });
    }
  });
});

test('a stopped story goes on with the trial that it was on, and a second go asks new samples', async () => {
  const stop = new AbortController();
  const done = [];
  const responder = timedModel(1);
  const onTrial = (trial) => done.push(trial) === 6 && stop.abort();
  await expect(playStory(levels, { responder, service, signal: stop.signal, onTrial })).rejects.toMatchObject(
    {
      kind: 'stopped',
    },
  );
  done.push(...(await playStory(levels, { responder, service, done })));
  done.push(...(await playStory(levels, { responder, service, done })));
  expect(done).toMatchObject(recordedTurns({ ...levels, rounds: 2 * MOST_ROUNDS + 1 }));
});

test.each([
  ['too_long', 'too_long'],
  ['device_lost', 'error'],
])('an engine that fails as %s leaves the trial missing', async (kind, outcome) => {
  const ask = async () => ({ info, error: new EngineError(kind, 'No.') });
  const trials = await playStory(levels, { responder: { name: 'M', recorded: false, ask }, service });
  expect(new Set(trials.map((trial) => trial.outcome))).toEqual(new Set([outcome]));
});
