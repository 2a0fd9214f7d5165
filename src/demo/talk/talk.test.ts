import { expect, test } from 'vitest';
import { firstBall, scriptedResponder } from '../../../tests/support/responders.ts';
import { createSampleService } from '../../experiments/suite/sample-service.ts';
import { OPENING } from '../opening.ts';
import { changed } from '../scene.ts';
import { createSceneService } from '../scene-service.ts';
import { recordedItems, rehearse } from './rehearse.ts';
import { emptyTalk, readTalkFile, sceneItem, sceneOf } from './talk.ts';

const services = { service: createSceneService(), samples: createSampleService() };
const typed = { ...OPENING, steps: 'B=1\nC=2', ask: 'B' };
const talk = {
  ...emptyTalk('t'),
  items: [sceneItem(OPENING), sceneItem(typed), { kind: 'story', story: 'levels' }],
};

async function rehearsed(from, responder, build = 'fake') {
  let saved = from;
  const error = await rehearse(from, [{ ...responder, build }], services, async (next) => {
    saved = readTalkFile(JSON.stringify(next));
  }).catch((thrown) => thrown);
  return { saved, error };
}

test('a rehearsal moves on to a sample that fails, leaves typed steps alone, and records every item', async () => {
  const { request, target } = await services.service.view(OPENING);
  const { responder } = scriptedResponder((prompt) =>
    prompt === request.prompt ? target : prompt.length > 200 ? '99' : '1',
  );
  expect(await recordedItems(talk, services)).toEqual([false, false, false]);
  const { saved } = await rehearsed(talk, responder);
  expect(sceneOf(saved.items[0]).id).toBe(changed(OPENING, { index: 11 }).id);
  expect(saved.items[0].seen).toEqual([{ model: 'M', outcome: 'wrong' }]);
  expect(saved.items[1]).toEqual({ ...sceneItem(typed), seen: [{ model: 'M', outcome: 'correct' }] });
  const more = { ...saved, items: [...saved.items, sceneItem(changed(OPENING, { index: 50 }))] };
  expect(await recordedItems(more, services)).toEqual([true, true, true, false]);
});

test("an engine's fault marks no scene as failed, and the next rehearsal of those weights asks only what is missing", async () => {
  const short = { ...talk, items: talk.items.slice(0, 1) };
  let left = 3;
  const { saved, error } = await rehearsed(
    short,
    scriptedResponder((prompt) => (left-- > 0 ? firstBall(prompt) : undefined)).responder,
  );
  expect(error.message).toBe('The engine broke.');
  expect(saved.items[0].seen).toEqual([]);
  const [resumed, fresh] = [scriptedResponder(), scriptedResponder()];
  await rehearsed(saved, resumed.responder);
  await rehearsed(saved, fresh.responder, 'other weights');
  expect(resumed.requests).toEqual(fresh.requests.slice(3));
});

test.each([
  [{ version: 2 }, 'of version 2'],
  [{ format: 'longtrack-run' }, 'not a talk'],
  [{ items: [{ kind: 'scene' }] }, 'damaged at items.0'],
  [{ items: [{ kind: 'scene', query: 'id=x', seen: [] }] }, 'not a sample id'],
  [{ items: [{ kind: 'story', story: 'x' }] }, 'no story "x"'],
  [{ recordings: [{ version: 9 }] }, 'recording is of version 9'],
])('a talk file with %j is refused', (change, message) => {
  expect(() => readTalkFile(JSON.stringify({ ...talk, ...change }))).toThrow(message);
});
