import { expect, test } from 'vitest';
import type { Trial } from '../../core/records/trial.ts';
import { NO_SOURCES } from '../../core/tasks/source.ts';
import { isStale, regrade } from './grading.ts';
import { unaskedTrial } from './trials.ts';

const stored = (message: string): Trial => ({
  ...unaskedTrial('failed', message),
  id: 'ladder/soluble@1:steps=1:seed=0:index=0',
  mode: 'direct',
  endedAt: '2026-01-01T00:00:00.000Z',
  device: 'd',
  scorer: 3,
});

test('thinking that ran out, which was stored as an error, is graded as out of budget', () => {
  const trial = stored(
    'The model cannot stop thinking, and gave no direct answer in 4130 tokens. Raise the budget, or use reasoning mode.',
  );
  expect(isStale(trial)).toBe(true);
  const again = regrade(trial, NO_SOURCES);
  expect(again).toMatchObject({ outcome: 'out_of_budget', score: 0, error: undefined });
  expect(isStale(again)).toBe(false);
});

test('any other error stays one', () => {
  const trial = stored('The server failed with status 500.');
  expect(isStale(trial)).toBe(false);
  expect(regrade(trial, NO_SOURCES)).toBe(trial);
});
