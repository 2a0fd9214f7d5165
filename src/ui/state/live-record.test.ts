import { expect, it, vi } from 'vitest';
import { makeCellTrials, makeRun } from '../../../tests/support/trials.ts';
import { summarizeCells } from '../../core/analysis/cells.ts';
import { liveRecord } from './live-record.ts';

const CELL = 'ladder/soluble@1:steps=4';

it('shows a burst of trials in two batches, and a retry in place of its error', () => {
  const show = vi.fn();
  const all = makeCellTrials(CELL, 'cwcwnbl');
  const live = liveRecord({ run: makeRun(), trials: makeCellTrials(CELL, 'ce') }, show);
  for (const trial of all.slice(1)) live.add(trial);
  live.close();
  expect(show.mock.calls.map(([{ trials }, lately]) => [trials.length, lately.length])).toEqual([
    [2, 0],
    [2, 1],
    [7, 6],
  ]);
  const [{ trials }] = show.mock.lastCall!;
  expect(trials[0].reply).toBe('');
  expect(summarizeCells(trials)).toEqual([{ ...summarizeCells(all)[0], trials }]);
});
