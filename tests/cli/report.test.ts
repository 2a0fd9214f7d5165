import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import type { RunRecord } from '../../src/core/records/run.ts';
import { writeRunFile } from '../../src/formats/run-file.ts';
import { scriptedRun } from '../support/scripted-run.ts';
import { makeRun, makeTrial } from '../support/trials.ts';
import { expectRefusal, linesOf, longtrack } from './longtrack.ts';

const folder = mkdtempSync(join(tmpdir(), 'longtrack-report-'));
afterAll(() => rmSync(folder, { recursive: true }));

const textOf = (record: RunRecord) => [...writeRunFile(record)].join('');
function saved(name: string, record: RunRecord): string {
  writeFileSync(join(folder, name), textOf(record));
  return join(folder, name);
}

const grids = [{ tasks: ['ladder/aperiodic'], settings: { steps: [2] }, lengths: [512, 1024] }];
const model = { ...makeRun().model, id: 'other', name: 'Other\u001b[2J', quantization: 'Q4_0' };
const fading = await scriptedRun(grids, 12, ({ cell }) => cell === 0);
const a = saved('a', await scriptedRun(grids, 12, () => true, { model }));
const b = saved('b', fading);

test('report pools repeats, and grades stale trials again', () => {
  const trials = fading.trials.map((trial) => ({
    ...trial,
    scorer: 0,
    outcome: 'no_answer' as const,
    score: 0,
    answer: null,
    diagnosis: undefined,
    luck: undefined,
  }));
  const [report] = linesOf(['report', '-', '--json'], textOf({ ...fading, trials }));
  expect(report.cells).toMatchObject([
    {
      model: 'Test 135M',
      task: 'ladder/aperiodic',
      settings: { steps: 2 },
      tokens: 512,
      scored: 12,
      accuracy: 1,
    },
    { tokens: 1024, scored: 12, accuracy: 0 },
  ]);
  expect(report.effectiveLengths).toMatchObject([{ status: 'measured', tokens: 512, low: 512, high: 512 }]);
  expect(linesOf(['report', b, b, '--json'])).toEqual([report]);
});

test('report prints tables, which hold no control character from a file', () => {
  const { stdout, stderr } = longtrack(['report', a, b]);
  expect(stdout).toMatch(
    /Test 135M +ladder\/aperiodic@2:steps=2 +direct +1K +0.0% +0.0% to 24.2% +0 of 12 +0\n/,
  );
  expect(stdout).toContain('at least 1K');
  expect(stdout).not.toContain('\u001b');
  expect(stderr).toContain('quantisations differ');
});

test('compare gives the verdict on stdout and the warnings on stderr', () => {
  const { stdout, stderr, status } = longtrack(['compare', a, b, '--json']);
  const numbers = { low: expect.any(Number), high: expect.any(Number), p: 2 / 2 ** 12 };
  expect(JSON.parse(stdout)).toMatchObject({
    pairs: 24,
    onlyA: 12,
    onlyB: 0,
    difference: 0.5,
    verdict: 'a',
    ...numbers,
    parts: [
      { by: 'length', tokens: 512, difference: 0, verdict: 'undecided' },
      { by: 'length', tokens: 1024, difference: 1, verdict: 'a' },
    ],
    caveats: [expect.stringContaining('quantisations differ')],
  });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/quantisations differ \(Q4_0 and Q8_0\)/)]);
  expect(longtrack(['compare', b, a]).stdout).toMatch(/-50.0 points.*B is better/s);
});

test('what is missing is in the JSON and the tables', () => {
  const trials = fading.trials
    .slice(0, 20)
    .map((trial) =>
      trial.outcome === 'wrong' && !trial.id.endsWith('=0')
        ? makeTrial({ id: trial.id, outcome: 'too_long', engine: trial.engine })
        : trial,
    );
  const holed = saved('holed', { ...fading, trials });
  const { cells, caveats } = JSON.parse(longtrack(['report', holed, '--json']).stdout);
  expect(cells[1]).toMatchObject({
    scored: 1,
    missing: 11,
    tooLong: 9,
    notRun: 2,
    accuracy: null,
    most: 0.9,
  });
  expect(caveats).toEqual([expect.stringContaining('20 of its 24'), expect.stringContaining('9 too long')]);
  expect(longtrack(['report', holed]).stdout).toMatch(/1K +0.0% to 90.0% .* 0 of 1 +11\n/);
  expect(longtrack(['compare', a, holed]).stdout).toMatch(/missing +9.*Cannot tell: missing trials/s);
});

test('runs with other seeds, and a file that is no run, are refused', async () => {
  const other = saved('seed', await scriptedRun(grids, 1, () => true, { seed: 7 }));
  expectRefusal(longtrack(['compare', b, other]), /no samples in common: their seeds are 0 and 7/);
  expectRefusal(longtrack(['report', b, '-'], 'hello'), /"-": This is not a Longtrack run file/);
});
