import { expect, test } from 'vitest';
import { compareRuns } from '../../src/core/analysis/compare/compare-runs.ts';
import { verdictInWords } from '../../src/core/analysis/compare/verdict-words.ts';
import { range } from '../../src/core/lists.ts';
import { withJudgements } from '../../src/core/records/judgement.ts';
import { findSuite } from '../../src/experiments/suite/suites.ts';
import { reportOf } from '../../src/library/report-figures.ts';
import { makeDataset } from '../support/dataset.ts';
import { fails, planned, right, simulate, solving, wrong } from './simulate.ts';

const LADDER = ['r-trivial', 'aperiodic', 'soluble', 'general-finite'].map((level) => `ladder/${level}`);

function inWords(a, b) {
  const { comparison, parts, warnings } = compareRuns(a, b);
  return [verdictInWords(comparison, ['A', 'B'], parts), ...warnings].join(' ');
}

function onDataset(rows) {
  const { sources, cell } = makeDataset(...rows);
  const suite = { name: 'dataset', version: 1, cells: [cell], count: rows.length };
  return (model, name = 'model') => simulate(model, planned(name, [], 0, { suite }), { sources });
}

const rightBelow =
  (count, otherwise = wrong) =>
  (asked) =>
    (asked.index < count ? right : otherwise)(asked);

test('answers that wait for a judge leave the range that is still possible, and judging closes it', async () => {
  const run = onDataset(range(100).map((context) => ({ context })));
  const record = await run(rightBelow(25, () => 'It was signed by the tenant, as far as one can tell.'));
  expect(reportOf([record]).cells).toMatchObject([{ accuracy: null, least: 0.25, most: 1, unjudged: 75 }]);

  const verdict = { by: 'judge', at: record.run.createdAt, verdict: 'wrong' };
  const trials = record.trials.map((one) =>
    one.outcome === 'unjudged' ? withJudgements(one, [verdict]) : one,
  );
  expect(reportOf([{ ...record, trials }]).cells).toMatchObject([{ accuracy: 0.25, missing: 0 }]);
});

test('a stopped run says so, and keeps the scores that it has', async () => {
  const run = planned('model', [{ tasks: LADDER, settings: { steps: [1, 2, 3] } }], 10);
  const stoppedAt = async (stopAfter) => reportOf([await simulate(right, run, { stopAfter })]);
  const { cells, caveats } = await stoppedAt(30);
  expect(cells.reduce((sum, { missing }) => sum + missing, 0)).toBe(90);
  expect(cells[0]).toMatchObject({ scored: 3, missing: 7, notRun: 7, accuracy: 1 });
  expect(caveats).toEqual([expect.stringContaining('30 of its 120 trials')]);
  expect((await stoppedAt(5)).cells.at(-1)).toMatchObject({ scored: 0, notRun: 10, accuracy: null });
});

test('a dataset that mostly does not fit says so', async () => {
  const run = onDataset(range(150).map((context) => ({ context })));
  const { cells, caveats } = reportOf([await run(rightBelow(47, fails('too_long')))]);
  expect(cells).toMatchObject([{ scored: 47, tooLong: 103, accuracy: null, least: 47 / 150, most: 1 }]);
  expect(caveats).toEqual([expect.stringContaining('103 of 150 trials have no score: 103 too long')]);
});

test('questions on one document give a score on it, and a verdict about it', async () => {
  const run = onDataset(
    range(200).map(() => ({ kind: 'option', choices: ['yes', 'no'], targets: ['A'], freeForm: false })),
  );
  const [all, most] = [await run(right, 'all'), await run(rightBelow(140), 'most')];
  // SciPy: binomtest(140, 200).proportion_ci(method='wilson')
  expect(reportOf([most]).cells).toMatchObject([
    { accuracy: 0.7, low: expect.closeTo(0.6332, 3), high: expect.closeTo(0.7593, 3) },
  ]);
  expect(inWords(all, most)).toMatch(/^A is better on these documents\. .*about its one document/);
});

test('the same replies are a tie, and say how few contexts that rests on', async () => {
  const run = planned('model', [{ tasks: LADDER, settings: { steps: [1, 2, 4, 8] } }], 10);
  const record = await simulate(
    solving(() => 0.5),
    run,
  );
  expect(inWords(record, record)).toMatch(/^Tied on these contexts.*all 160 pairs.*only 10 contexts/);
});

test('a wide gap on three contexts is a verdict, and on two the cause and the remedy are named', async () => {
  const both = async (count) => {
    const run = planned('model', [], 0, { suite: { ...findSuite('quick'), count } });
    const padded = ({ cell }) => Number(cell.tokens === null);
    return [await simulate(solving(padded), run), await simulate(wrong, run)];
  };
  const [a, b] = await both(3);
  expect(compareRuns(a, b).comparison).toMatchObject({ pairs: 45, onlyA: 36, clusters: 3, verdict: 'a' });
  expect(inWords(...(await both(2)))).toMatch(
    /^Cannot tell from 2 independent contexts\..*add samples to each cell/,
  );
});

test('a model that is broken at one length is not hidden by doing a little better at the others', async () => {
  const grid = [{ tasks: ['recall/config'], lengths: [512, 1024, 2048, 16_384] }];
  const [sound, broken] = [
    await simulate(
      (asked) => (asked.cell.tokens < 16_384 && asked.index < 2 ? wrong : right)(asked),
      planned('a', grid, 12),
    ),
    await simulate(
      (asked) => (asked.cell.tokens === 16_384 && asked.index >= 2 ? wrong : right)(asked),
      planned('b', grid, 12),
    ),
  ];
  expect(inWords(broken, sound)).toBe('No winner overall, but B is better at 16K.');
});
