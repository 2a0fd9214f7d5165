import { expect, test } from 'vitest';
import { firstBall, scriptedResponder } from '../../tests/support/responders.ts';
import { estimateTokens } from '../core/tasks/length.ts';
import { MINUTE_OF_TOKENS } from '../experiments/suite/pace.ts';
import { createSampleService } from '../experiments/suite/sample-service.ts';
import { beliefs, driftOf } from './belief.ts';
import { OPENING } from './opening.ts';
import { changed } from './scene.ts';
import { createSceneService } from './scene-service.ts';

const service = createSceneService();

async function chart(scene, answer = firstBall) {
  const all = [];
  const asker = { ...scriptedResponder(answer), service };
  for await (const belief of beliefs(scene, await service.planBelief(scene), asker)) all.push(belief);
  return all;
}

test('the chart shows the step at which a model that misses swaps leaves the truth', async () => {
  expect((await service.planBelief(OPENING)).truths).toEqual([8, 8, 8, 0, 0, 7, 7]);
  const all = await chart(OPENING);
  expect(driftOf(all)).toEqual({ step: 3, sentence: 'It first loses track at step 3.' });
  expect(driftOf(all.slice(0, 3)).step).toBeUndefined();
  const unread = all.map((belief) => ({ ...belief, verdict: { outcome: 'no_answer' } }));
  expect(driftOf(unread)).toEqual({ sentence: 'It favours no value.' });
  expect(driftOf([all[0], unread[1], all[2]]).step).toBeUndefined();
  expect(driftOf([all[0], all[4]]).sentence).toContain('between steps 0 and 4');
  expect(all[0].shares[8]).toBeCloseTo(0.75);
  expect(all[0].mass).toBeCloseTo(0.4);
});

test('a chart blames no step where its reply tells another story', async () => {
  const all = await chart(OPENING);
  const [right, wrong] = [all[0].verdict, all[6].verdict];
  const offAtFirst = { ...all[0], verdict: wrong };
  expect(driftOf(all, wrong).step).toBe(3);
  expect(driftOf(all, right)).toEqual({ sentence: expect.stringContaining('ends wrong, unlike') });
  expect(driftOf([offAtFirst, all[1]], wrong)).toEqual({ sentence: expect.stringContaining('ends right') });
  expect(driftOf([offAtFirst, all[6]], wrong)).toEqual({ sentence: expect.stringContaining('poor guide') });
  expect(driftOf([offAtFirst, all[6]]).sentence).toBe('It is off before any step.');
});

test.each(['code', 'story'])('the last question in %s is the one that a run would ask', async (format) => {
  const scene = changed(OPENING, { tokens: 1024, settings: { format } });
  const { request } = await createSampleService().prepare(scene.id, 'likelihood', 1);
  expect((await service.planBelief(scene)).questions.at(-1)).toEqual({ step: 6, request });
});

test('a long scene is asked at fewer steps, within a minute of tokens, and the first is short', async () => {
  const { questions } = await service.planBelief(changed(OPENING, { tokens: 4096, settings: { steps: 64 } }));
  const costs = questions.map(({ request }) => estimateTokens(request.prompt));
  expect([questions[0].step, questions.at(-1).step]).toEqual([0, 64]);
  expect(costs[0]).toBeLessThan(MINUTE_OF_TOKENS / 6);
  expect(costs.reduce((a, b) => a + b)).toBeLessThan(MINUTE_OF_TOKENS);
  expect(costs.reduce((a, b) => a + b)).toBeGreaterThan(MINUTE_OF_TOKENS * 0.75);
});

test('a variable is not asked for before it exists', async () => {
  const plan = await service.planBelief({ ...OPENING, steps: 'B=1\nC=2\nswap B C\nD=3\nswap D B', ask: 'D' });
  expect(plan.truths).toEqual([null, null, 3, 2]);
  expect(plan.questions.map(({ step }) => step)).toEqual([2, 3]);
});

test("values of two digits have no chart, and an engine's fault is no belief", async () => {
  await expect(chart(changed(OPENING, { settings: { values: 20 } }))).rejects.toThrow('above 9');
  await expect(chart(OPENING, () => undefined)).rejects.toThrow('The engine broke.');
});
