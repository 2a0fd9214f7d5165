import { expect, it } from 'vitest';
import { makeCellTrials } from '../../../tests/support/trials.ts';
import { positionMaps } from './position.ts';

const trialsOf = (task, cells, overrides = {}) =>
  Object.entries(cells).flatMap(([place, outcomes]) => {
    const [position, tokens] = place.split(' ');
    const setting = position === 'spread' ? '' : `:position=${position}`;
    return makeCellTrials(`${task}${setting}:tokens=${tokens}`, outcomes, overrides);
  });
const figures = ({ boxes }) =>
  boxes.map((box) => [box.position, box.tokens, box.accuracy, box.trials.length]);

it('compares only the questions run at every position of a length', () => {
  const maps = positionMaps(
    trialsOf('recall/config@1', {
      'end 4096': 'cc',
      'spread 4096': 'wc',
      'middle 1024': 'wecw',
      'start 1024': 'ccc',
      'start 512': 'cc',
    }),
  );
  expect(maps).toMatchObject([
    { mode: 'direct', positions: ['start', 'middle', 'end', 'spread'], lengths: [1024, 4096], leftOut: 1 },
  ]);
  expect(figures(maps[0])).toEqual([
    ['start', 1024, 1, 3],
    ['middle', 1024, null, 3],
    ['end', 4096, 1, 2],
    ['spread', 4096, 0.5, 2],
  ]);
});

it('pools like maps, and leaves open a length that one of them could not run', () => {
  const grid = (short, long) => ({
    'start 1024': short,
    'end 1024': 'cc',
    'start 4096': long,
    'end 4096': long,
  });
  const maps = positionMaps([
    ...trialsOf('documents/retrieval@1', grid('ww', 'll')),
    ...trialsOf('ladder/soluble@1', grid('cw', 'cc')),
    ...trialsOf('recall/config@1', { 'start 1024': 'c', 'middle 1024': 'c' }),
  ]);
  expect(maps.map(({ variants }) => variants.map(({ task }) => task))).toEqual([
    ['ladder/soluble', 'documents/retrieval'],
    ['ladder/soluble'],
    ['recall/config'],
    ['documents/retrieval'],
  ]);
  expect(figures(maps[0])).toEqual([
    ['start', 1024, 0.25, 4],
    ['end', 1024, 1, 4],
    ['start', 4096, null, 4],
    ['end', 4096, null, 4],
  ]);
  expect(maps[0].boxes[2]).toMatchObject({ least: 0.5, most: 1 });
  expect(new Set(maps.map(({ key }) => key)).size).toBe(4);
});

it('never sets one mode or setting against another', () => {
  expect(
    positionMaps([
      ...trialsOf('recall/config@1', { 'start 1024': 'c' }),
      ...trialsOf('recall/config@1', { 'end 1024': 'c' }, { mode: 'reasoning' }),
      ...trialsOf('recall/config@1:lookalikes=1', { 'middle 1024': 'c' }),
    ]),
  ).toEqual([]);
});

it('has no map where there is no padding to move through', () => {
  expect(
    positionMaps([
      ...makeCellTrials('ladder/soluble@1:position=start', 'c'),
      ...makeCellTrials('ladder/soluble@1:position=end', 'c'),
      ...trialsOf('ladder/soluble@1:steps=fill', { 'start 1024': 'c', 'end 1024': 'c' }),
    ]),
  ).toEqual([]);
});
