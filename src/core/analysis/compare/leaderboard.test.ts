import { expect, test } from 'vitest';
import { makeCellTrials, makeRun, makeTrial } from '../../../../tests/support/trials.ts';
import type { Trial } from '../../records/trial.ts';
import { randomFrom } from '../../tasks/random.ts';
import { leaderboards, rankInWords } from './leaderboard.ts';
import { isAhead, meanOverCells } from './standing.ts';

const [ONE, TWO, THREE] = ['recall/config@1', 'tracking/world@1', 'pattern/events@1'];
const right = (hits: number, of: number) => 'c'.repeat(hits) + 'w'.repeat(of - hits);
const runOf = (name: string, ...cells: Trial[][]) => ({
  run: makeRun({ model: { ...makeRun().model, id: name, name } }),
  trials: cells.flat(),
});
const reseeded = (trials: Trial[]) =>
  trials.map((trial) => ({ ...trial, id: trial.id.replace('seed=0', 'seed=1') }));

test('models are ranked over their common cells, with ties, and the rest is named', () => {
  const [board] = leaderboards([
    runOf(
      'weak',
      makeCellTrials(ONE, right(10, 40)),
      makeCellTrials(TWO, 'cccc'),
      makeCellTrials(`${TWO}:tokens=9999`, 'l'),
    ),
    runOf('good', makeCellTrials(ONE, right(34, 40)), makeCellTrials(TWO, 'llll')),
    runOf('best', makeCellTrials(ONE, right(36, 40))),
    runOf('apart', makeCellTrials(THREE, 'cccc')),
  ]);
  expect(board!.cells).toEqual([ONE]);
  expect(
    board!.standings.map(({ name, rank, accuracy, tiedWith }) => [name, rank, accuracy, tiedWith]),
  ).toEqual([
    ['best', 1, 0.9, ['good']],
    ['good', 1, 0.85, ['best']],
    ['weak', 3, 0.25, []],
  ]);
  expect(board!.notes.join(' ')).toMatch(/apart.*2 cells.*tracking\/world/);
});

test('repeated runs count a sample once, and more samples give a cell no more weight', () => {
  const first = runOf('a', makeCellTrials(ONE, right(30, 30)), makeCellTrials(TWO, right(0, 10)));
  const [board] = leaderboards([
    first,
    first,
    runOf('b', makeCellTrials(ONE, 'w'), makeCellTrials(TWO, 'w')),
  ]);
  expect(board!.standings[0]).toMatchObject({ name: 'a', accuracy: 0.5, trials: { length: 40 } });
});

test('of a dataset, the questions count that all were given and some could read', () => {
  const dataset = 'dataset@1:source=s';
  const [board] = leaderboards([
    runOf('short', makeCellTrials(dataset, 'cclll')),
    runOf('long', makeCellTrials(dataset, 'ccwwlc')),
  ]);
  expect(board!.standings).toMatchObject([
    { name: 'long', accuracy: 0.5 },
    { name: 'short', accuracy: null, least: 0.5, most: 1 },
  ]);
  expect(board!.notes).toEqual([expect.stringContaining('3 trials')]);
});

test('a model that cannot read the long cells has no one rank, until the board is cut to the short ones', () => {
  const at = (tokens: number, outcomes: string) => makeCellTrials(`${ONE}:tokens=${tokens}`, outcomes);
  const records = [
    runOf('short', at(1024, right(40, 40)), at(8192, 'l'.repeat(40))),
    runOf('long', at(1024, right(30, 40)), at(8192, right(30, 40))),
  ];
  const ranks = (longest?: number) =>
    leaderboards(records, longest)[0]!.standings.map((one, _, all) => `${rankInWords(one, all)} ${one.name}`);
  expect(ranks()).toEqual(['1–2 long', '1–2 short']);
  expect(ranks(1024)).toEqual(['1 short', '2 long']);
});

test('one model, or models with nothing in common, are not ranked', () => {
  const a = runOf('a', makeCellTrials(ONE, 'c'));
  expect(leaderboards([a])).toEqual([]);
  expect(leaderboards([a, runOf('b', makeCellTrials(TWO, 'c'))])).toMatchObject([
    { standings: [], notes: [expect.stringContaining('a and b')] },
  ]);
});

test("pairing finds a gap that other samples cannot, which take Newcombe's interval", () => {
  const mean = (hits: number, of: number, change = (trials: Trial[]) => trials) =>
    meanOverCells([change(makeCellTrials(ONE, right(hits, of)))]);
  expect(isAhead(mean(30, 50), mean(23, 50))).toBe(true);
  expect(isAhead(mean(30, 50), mean(23, 50, reseeded))).toBe(false);
  // statsmodels, method='newcomb': 56 of 70 against 48 of 80 gives 0.052 to 0.334.
  expect(isAhead(mean(56, 70), mean(48, 80, reseeded))).toBe(true);
});

test('the interval covers about 95%, with uneven cells and shared contexts', () => {
  const random = randomFrom('leaderboard');
  const held = Array.from({ length: 400 }, () => {
    const ease = Array.from({ length: 15 }, () => 0.2 + 0.8 * random.fraction());
    const cell = (size: number) =>
      Array.from({ length: size }, (_, index) =>
        makeTrial({
          outcome: random.fraction() < ease[index % 15]! ? 'correct' : 'wrong',
          sample: { context: String(index % 15) },
        }),
      );
    const { low, high } = meanOverCells([cell(15), cell(60)]);
    return low <= 0.6 && 0.6 <= high;
  });
  expect(held.filter(Boolean).length / held.length).toBeGreaterThan(0.93);
});
