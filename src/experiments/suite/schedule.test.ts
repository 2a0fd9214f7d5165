import { expect, it } from 'vitest';
import { makeCell } from '../../core/tasks/cell.ts';
import { remainingSteps } from './schedule.ts';

const cells = [makeCell('recall/config', { settings: { questions: 3 } }), makeCell('recall/config')];
const run = { seed: 0, modes: ['direct', 'reasoning'], suite: { cells, count: 4 } };
const inShort = (steps) => steps.map(({ cell, mode, index }) => 'AB'[cell] + index + mode[0]).join(' ');

it("puts a context's questions one after another, a mode at a time, and others in rounds", () => {
  expect(inShort(remainingSteps({ run, trials: [] }))).toBe(
    'A0d A1d A2d A0r A1r A2r B0d B0r B1d B1r B2d B2r A3d A3r B3d B3r',
  );
});

it('keeps them together on resume, and so their retries', () => {
  const trials = remainingSteps({ run, trials: [] })
    .slice(0, 4)
    .map(({ id, mode, index }) => ({ id, mode, outcome: index > 0 ? 'error' : 'wrong' }));
  expect(inShort(remainingSteps({ run, trials }))).toMatch(/^A1r A2r B0d .* B3r A1d A2d$/);
});
