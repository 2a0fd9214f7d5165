import { expect, test } from 'vitest';
import { makeCell } from '../../core/tasks/cell.ts';
import { findModel } from '../../engines/catalogue/catalogue.ts';
import { secondsLeft } from './time-left.ts';

const cell = makeCell('ladder/aperiodic', { tokens: 1024 });
const cells = [{ cell, tokens: 1024 }];
const run = {
  model: findModel('qwen3.5-0.8b-q4f16_1'),
  suite: { cells: [cell], count: 100 },
  modes: ['direct'],
  budget: 1,
};
const endedAfter = (count, seconds) => ({
  run,
  trials: Array(count).fill({ endedAt: new Date(1000 * seconds).toISOString() }),
});

test('the clock sets the time left, however wrong the pace is', () => {
  for (const prefillMs of [0.01, 50]) {
    const pace = { prefillMs, decodeMs: 1, measured: false };
    expect(secondsLeft(endedAfter(10, 30), cells, pace, { at: 0, trials: 0 })).toBeCloseTo(270);
    expect(secondsLeft(endedAfter(60, 30), cells, pace, { at: 0, trials: 50 })).toBeCloseTo(120);
  }
});

test('until a trial of this sitting ends, the pace alone speaks', () => {
  const [record, pace] = [endedAfter(50, 30), { prefillMs: 1, decodeMs: 1, measured: false }];
  expect(secondsLeft(record, cells, pace, { at: 90_000, trials: 50 })).toBe(secondsLeft(record, cells, pace));
});
