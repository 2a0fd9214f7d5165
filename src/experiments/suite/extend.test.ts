import { expect, it } from 'vitest';
import { makeCellTrials, makeRun } from '../../../tests/support/trials.ts';
import { cellKey } from '../../core/tasks/sample-id.ts';
import { cellsOf } from './cell-grid.ts';
import { extendRun } from './extend.ts';
import { remainingSteps } from './schedule.ts';

it('leaves only the new samples to do, and renames the suite', () => {
  const trials = makeCellTrials('ladder/soluble@1:steps=4', 'c'.repeat(10));
  const run = extendRun(makeRun(), { samples: 2, lengths: [1024] });
  const left = remainingSteps({ run, trials });
  expect(left.filter(({ cell }) => cell === 0).map(({ index }) => index)).toEqual([10, 11]);
  expect(left.filter(({ cell }) => cell === 1)).toHaveLength(12);
  expect(extendRun(run, { samples: 1, lengths: [] }).suite.name).toBe('custom-extended');
});

it('adds lengths only to the cells that have one, if any has', () => {
  const cells = cellsOf(
    { tasks: ['ladder/soluble'] },
    { tasks: ['ladder/aperiodic'], lengths: [1024, 2048] },
  );
  const run = makeRun({ suite: { name: 'custom', version: 1, cells, count: 1 } });
  const added = extendRun(run, { samples: 0, lengths: [2048, 4096] }).suite.cells.slice(3);
  expect(added.map(cellKey)).toEqual(['ladder/aperiodic@2:tokens=4096']);
  expect(() => extendRun(run, { samples: 0, lengths: [2048] })).toThrow(/adds nothing/);
});
