import { expect, test } from 'vitest';
import { firstBall, scriptedResponder } from '../../tests/support/responders.ts';
import { estimateTokens } from '../core/tasks/length.ts';
import { MINUTE_OF_TOKENS } from '../experiments/suite/pace.ts';
import { OPENING } from './opening.ts';
import { changed } from './scene.ts';
import { readScene, sceneQuery } from './scene-link.ts';
import { createSceneService } from './scene-service.ts';
import { shrink } from './shrink.ts';

const service = createSceneService();
const padded = changed(OPENING, { tokens: 2048 });

async function shrunk(scene, answer = firstBall) {
  const { responder, requests } = scriptedResponder(answer);
  const result = await shrink(scene, { responder, service, outcome: 'wrong' });
  return {
    ...result,
    requests,
    view: await service.view(readScene(new URLSearchParams(sceneQuery(result.scene)))),
  };
}

test('a model that misses swaps is brought down to two cups and one swap, and the link holds that very prompt', async () => {
  const { view, minimal, replied, requests } = await shrunk(padded);
  expect(view.play.lines.map(({ role }) => role)).toEqual(['start', 'start', 'step']);
  expect(minimal).toBe(true);
  expect(requests).toContainEqual(view.request);
  expect(replied.verdict).toMatchObject({ outcome: 'wrong', diagnosis: { kind: 'stale' } });
  expect(replied.verdict.answer).not.toBe(view.target);
});

test('a shrunk scene can be shrunk further', async () => {
  const { scene } = await service.trim(OPENING, [0, 1, 2, 3, 4, 6, 7, 8]);
  expect((await shrunk(scene)).view.play.lines).toHaveLength(3);
});

test('a failure that needs its padding keeps it, and the shrink ends within a minute of tokens', async () => {
  const { view, minimal, requests } = await shrunk(padded, (prompt) =>
    prompt.length > 3000 ? '99' : 'Hmm.',
  );
  expect(minimal).toBe(false);
  expect(view.request.prompt.length).toBeGreaterThan(3000);
  expect(view.tokens).toBeLessThan((await service.view(padded)).tokens * 0.6);
  expect(requests.reduce((sum, { prompt }) => sum + estimateTokens(prompt), 0)).toBeLessThan(
    MINUTE_OF_TOKENS,
  );
});

test("an engine's fault is not taken for the failure", async () => {
  await expect(shrunk(OPENING, () => undefined)).rejects.toThrow('The engine broke.');
});
