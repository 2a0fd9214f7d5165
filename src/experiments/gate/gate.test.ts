import { DOMParser } from 'linkedom';
import { expect, test } from 'vitest';
import { makeCellTrials, makeTrial, recordOf } from '../../../tests/support/trials.ts';
import { gate } from './gate.ts';
import { gateJunit, gateMarkdown } from './summary.ts';

const NOW = Date.parse(makeTrial().endedAt) + 60_000;
const TASKS = ['recall/config', 'recall/newswire', 'tracking/world', 'tracking/ledger'];

/** 30 samples of four tasks at 1K, 2K and 4K, and of one at 16K. `changed` gives the first outcomes of some lengths. */
function runOf(id: string, changed: Record<number, string> = {}) {
  const cells = [...TASKS.flatMap((task) => [1, 2, 4].map((k) => [task, k])), [TASKS[0], 16]];
  const trials = cells.flatMap(([task, k]) =>
    makeCellTrials(`${task}@1:tokens=${1024 * k}`, (changed[k] ?? '').padEnd(30, 'c')),
  );
  return recordOf(trials, { id });
}
const baseline = runOf('baseline');
const gated = (run, options = {}) => gate(run, baseline, { maxLoss: 0.05, maxAge: 12, now: NOW, ...options });

test('the same answers pass, a large loss fails, and one near the margin cannot be told', () => {
  expect(gated(runOf('tonight'))).toMatchObject({ outcome: 'pass', reasons: [] });
  const lossOf = (lost) =>
    runOf('tonight', Object.fromEntries([1, 2, 4, 16].map((k) => [k, 'w'.repeat(lost)])));
  expect(gated(lossOf(12)).outcome).toBe('fail');
  expect(gated(lossOf(1))).toMatchObject({
    outcome: 'cannot_tell',
    reasons: [expect.stringContaining('as much as')],
  });
  expect(gated(lossOf(2), { maxLoss: 0.2 }).outcome).toBe('pass');
});

test('a break at one length fails, though the mean holds', () => {
  const found = gated(runOf('tonight', { 16: 'w'.repeat(12) }), { maxLoss: 0.1 });
  expect(found.whole.high).toBeLessThan(0.1);
  expect(found).toMatchObject({
    outcome: 'fail',
    reasons: [expect.stringContaining('broken at 16K tokens')],
  });
});

test.each([
  [
    'one prompt that is newly too long',
    runOf('tonight', { 16: 'l' }),
    /1 prompt that the baseline read is now too long/,
  ],
  ['errors that could hide a loss', runOf('tonight', { 1: 'e'.repeat(10) }), /as much as/],
  [
    'nothing but errors',
    recordOf(baseline.trials.map(({ id }) => makeTrial({ id, outcome: 'error' }))),
    /both have scored/,
  ],
  ['an unfinished run', { ...runOf('tonight'), trials: baseline.trials.slice(0, -1) }, /unfinished/],
  ['a run without the long cell', recordOf(baseline.trials.slice(0, -30)), /lacks 30 samples/],
  ['a copy of the baseline', runOf('baseline'), /baseline itself/],
])('%s does not pass', (_, run, reason) => {
  const { outcome, reasons } = gated(run, { maxLoss: 0.1 });
  expect([outcome, reasons.join(' ')]).toEqual(['cannot_tell', expect.stringMatching(reason)]);
});

test('an unfinished run is told of once, and a trial that it never planned does not finish it', () => {
  const stray = makeTrial({ id: baseline.trials[0].id.replace(/\d+$/, '999') });
  const { reasons, caveats } = gated({
    ...runOf('tonight'),
    trials: [...baseline.trials.slice(0, -1), stray],
  });
  expect([...reasons, ...caveats].filter((said) => said.includes('unfinished'))).toEqual([
    expect.stringContaining(`it has ${baseline.trials.length - 1} of`),
  ]);
});

test("last night's trials do not pass as tonight's, whether all or some", () => {
  const [run, day] = [runOf('tonight'), 24 * 3_600_000];
  expect(gated(run, { now: NOW + day }).reasons).toEqual([
    expect.stringMatching(/^390 of.*only have been resumed/),
  ]);
  const resumed = run.trials.map((trial, place) =>
    place < 100 ? trial : { ...trial, endedAt: new Date(NOW + day).toISOString() },
  );
  expect(gated({ ...run, trials: resumed }, { now: NOW + day }).reasons).toEqual([
    expect.stringMatching(/^100 of/),
  ]);
  expect(gated(run, { now: NOW + day, maxAge: 48 }).outcome).toBe('pass');
});

test('a shift in log-probability is told, and fails nothing', () => {
  const likely = (id, logprob) => {
    const { run, trials } = runOf(id);
    return {
      run: { ...run, modes: ['likelihood'] },
      trials: trials.map((trial) => ({ ...trial, mode: 'likelihood', logprobs: { 7: logprob } })),
    };
  };
  const [run, before] = [likely('tonight', -0.5), likely('baseline', -0.25)];
  const found = gate(run, before, { maxLoss: 0.05, maxAge: 12, now: NOW });
  expect(found).toMatchObject({ outcome: 'pass', shift: { value: -0.25, differs: true } });
  expect(gateMarkdown(found, run, before, 0.05)).toMatch(/^## Pass.*moves by −0.25.*measurably different/s);
});

test.each([
  [{}, [0, 0]],
  [{ 16: 'w'.repeat(30) }, [3, 0]],
  [{ 16: 'l' }, [0, 1]],
])('JUnit has a failure for what fails, and an error for what cannot be told (%#)', (changed, counts) => {
  const xml = new DOMParser().parseFromString(gateJunit(gated(runOf('tonight', changed)), 0.05), 'text/xml');
  const suite = xml.querySelector('testsuite');
  expect(['failure', 'error'].map((name) => xml.querySelectorAll(name).length)).toEqual(counts);
  expect(['failures', 'errors', 'tests'].map((name) => Number(suite.getAttribute(name)))).toEqual([
    ...counts,
    7,
  ]);
});
