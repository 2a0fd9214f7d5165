import { expect, test } from 'vitest';
import { along, snapshotAt } from './animation.ts';
import { OPENING } from './opening.ts';
import { createSceneService } from './scene-service.ts';

const steps = 'B=1\nC=2\nD=3\nswap D B\nC+=9\nremove B; E=5\nC=1';
const { frames } = (await createSceneService().view({ ...OPENING, steps })).play;
const parts = (time) =>
  snapshotAt(frames, time).sprites.map(
    ({ name, part, before, after }) => `${name} ${part} ${before}${after}`,
  );

test('each step casts the variables that it names', () => {
  expect(parts(0)).toEqual(['B none 11', 'C none 22', 'D none 33']);
  expect(parts(0.5)).toEqual(['B swap 13', 'C none 22', 'D swap 31']);
  expect(snapshotAt(frames, 0.5).sprites[2]).toMatchObject({ partner: 0, leads: true });
  expect(parts(2)[1]).toBe('C add 21');
  expect(parts(4)[1]).toBe('C named 11');
});

test('a newcomer takes the place of the one that left', () => {
  expect([parts(2.2)[0], parts(2.8)[0]]).toEqual(['B named 33', 'E named 55']);
});

test('an arc rises between its ends', () => {
  const points = [0, 0.5, 1].map((share) => along({ x: 0, y: 10 }, { x: 8, y: 10 }, share, 6));
  expect(points).toEqual([
    { x: 0, y: 10 },
    { x: 4, y: 4 },
    { x: 8, y: 10 },
  ]);
});
