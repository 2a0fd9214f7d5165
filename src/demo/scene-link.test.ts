import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../core/input-error.ts';
import { MODES } from '../core/tasks/task.ts';
import { OPENING, OPENING_SCENES } from './opening.ts';
import { changed, formatKept, readKept } from './scene.ts';
import { readReply, readScene, replyLink, sceneLink, sceneQuery } from './scene-link.ts';
import { createSceneService } from './scene-service.ts';

const open = async (query) => createSceneService().view(readScene(new URLSearchParams(query)));
const text = fc.option(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('%2C&id=#?+\n', '')), {
  nil: undefined,
});

test('any scene comes back from its link, through a browser address', () => {
  const scenes = fc.record({
    id: fc.constantFrom(...OPENING_SCENES.map(({ id }) => id)),
    mode: fc.constantFrom(...MODES),
    budget: fc.integer({ min: 1, max: 4096 }),
    steps: text,
    ask: text,
    keep: text,
  });
  fc.assert(
    fc.property(scenes, (scene) => {
      const { hash } = new URL(`https://example.org/${sceneLink(scene)}`);
      expect(readScene(new URLSearchParams(hash.slice('#/demo?'.length)))).toEqual({ ...scene });
    }),
  );
});

test('the spelling of a link is fixed', () => {
  expect(sceneLink({ ...OPENING, mode: 'reasoning', budget: 64, keep: '0-1,7' })).toBe(
    '#/demo?id=ladder/general-finite@1:format=cups:steps=6:seed=0:index=10&mode=reasoning&budget=64&keep=0-1,7',
  );
});

test('kept lines come back from their ranges', () => {
  fc.assert(
    fc.property(fc.subarray([...Array(30).keys()], { minLength: 1 }), (places) => {
      expect(readKept(formatKept(places), 30)).toEqual(places);
    }),
  );
});

test('a damaged link opens or is refused, and never breaks', async () => {
  const query = sceneQuery({ ...OPENING, steps: 'B=1\nC=2\nswap B C\nB+=3', ask: 'B', keep: '0-2' });
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 3, max: query.length }),
      fc.nat(9),
      fc.string({ maxLength: 2 }),
      async (at, cut, junk) => {
        await open(query.slice(0, at) + junk + query.slice(at + cut)).catch((thrown) =>
          expect(thrown).toBeInstanceOf(InputError),
        );
      },
    ),
  );
});

test.each([
  ['&v=2', 'version "2"'],
  ['&mode=loud', 'not a mode'],
  ['&budget=0', 'budget'],
  ['&keep=0-99999999999', 'no lines'],
  ['&keep=3,1', 'no lines'],
  ['&ask=nobody', 'There is no nobody'],
  ['&steps=B%3D1%0Adance', 'Line 2 of the steps'],
  [`&steps=${'x'.repeat(40_000)}`, 'the limit is 32000'],
])('bad link %# is refused with its cause', async (more, message) => {
  await expect(open(sceneQuery(OPENING) + more)).rejects.toThrow(message);
});

test('only the ladder can be edited, and nothing past the limit is generated', async () => {
  await expect(open('id=recall/config@1:seed=0:index=0&keep=1')).rejects.toThrow('Only a ladder sample');
  await expect(open('id=ladder/soluble@1:tokens=99999999:seed=0:index=0')).rejects.toThrow('past the limit');
});

test('typed steps outlive a change of padding, and not of level', () => {
  const typed = { ...OPENING, steps: 'B=1\nC=2', keep: '0-1' };
  expect(changed(typed, { tokens: 512 })).toMatchObject({ steps: typed.steps });
  expect(changed(typed, { tokens: 512 }).keep).toBeUndefined();
  expect(changed(typed, { task: 'ladder/soluble' }).steps).toBeUndefined();
});

test.each([
  { mode: 'direct', text: ' 8 &id=#?+\n<b>', finish: 'stop' },
  { mode: 'reasoning', text: '', finish: 'length' },
  { mode: 'likelihood', text: '', finish: 'stop', logprobs: { 7: -Infinity, 8: -0.1 } },
])('a link carries a $mode reply whole, or not at all', (reply) => {
  const scene = { ...OPENING, mode: reply.mode };
  const query = new URLSearchParams(replyLink(scene, { model: 'm & m', reply }).split(/\?(.*)/s)[1]);
  expect([readScene(query), readReply(query, scene)]).toEqual([scene, { model: 'm & m', reply }]);
  expect(replyLink(scene, { model: 'm'.repeat(32_000), reply })).toBeUndefined();
  expect(() => readReply(new URLSearchParams('by=m'), scene)).toThrow('lacks its reply');
});
