import { expect, test } from 'vitest';
import { makeCellTrials, makeRun, makeTrial, recordOf } from '../../tests/support/trials.ts';
import { reportOf } from './report-figures.ts';

const CELL = 'ladder/soluble@2:steps=4:tokens=1024';
const DATASET = 'dataset@1:source=sha-1';
const run = makeRun();
const other = makeRun({ model: { ...run.model, id: 'test-135m-q4', quantization: 'Q4_0' } });

test('a report has a row a cell and a row a variant, with null for what does not apply', () => {
  const trials = [
    ...makeCellTrials(CELL, 'ccccccccwn'),
    ...makeCellTrials(CELL.replace('1024', '2048'), 'llllllllle'),
  ];
  const variant = {
    model: 'Test 135M',
    task: 'ladder/soluble',
    version: 2,
    settings: { steps: 4 },
    mode: 'direct',
  };
  // SciPy: binomtest(8, 10).proportion_ci(method='wilson')
  const interval = {
    low: expect.closeTo(0.490162, 5),
    high: expect.closeTo(0.943318, 5),
    chance: expect.closeTo(0.2),
    shortcut: expect.closeTo(0.2),
  };
  const whole = { missing: 0, notRun: 0, tooLong: 0, errors: 0, unjudged: 0 };
  const unknown = {
    accuracy: null,
    least: null,
    most: null,
    low: null,
    high: null,
    chance: null,
    shortcut: null,
  };
  expect(reportOf([recordOf(trials)])).toEqual({
    cells: [
      {
        ...variant,
        tokens: 1024,
        scored: 10,
        correct: 8,
        ...whole,
        accuracy: 0.8,
        least: 0.8,
        most: 0.8,
        ...interval,
      },
      {
        ...variant,
        tokens: 2048,
        scored: 0,
        correct: 0,
        ...whole,
        missing: 10,
        tooLong: 9,
        errors: 1,
        ...unknown,
      },
    ],
    effectiveLengths: [
      { ...variant, status: 'at_least', tokens: 1024, low: 1024, high: 1024, longest: 1024, missing: 0 },
    ],
    caveats: [expect.stringContaining('10 of 20 trials have no score: 9 too long and 1 error')],
    groups: [],
    limits: [],
    setups: [
      {
        model: run.model.name,
        modelId: run.model.id,
        engine: 'gguf',
        quantization: 'Q8_0',
        budget: null,
        builds: ['ab'.repeat(32)],
        sent: 'direct: greedy',
        runs: [run.id],
      },
    ],
  });
});

test('repeated runs count a sample once, by its newest scored trial', () => {
  const later = { endedAt: '2026-02-01T00:00:00.000Z' };
  const records = [recordOf(makeCellTrials(CELL, 'cce')), recordOf(makeCellTrials(CELL, 'wecc', later))];
  expect(reportOf(records).cells).toMatchObject([{ scored: 4, correct: 3, missing: 0 }]);
  expect(reportOf(records.toReversed())).toEqual(reportOf(records));
});

test('another seed gives other samples, but not of a dataset', () => {
  const records = [0, 1].map((seed) =>
    recordOf([CELL, DATASET].map((cell) => makeTrial({ id: `${cell}:seed=${seed}:index=0` }))),
  );
  expect(reportOf(records).cells.map(({ scored }) => scored)).toEqual([2, 1]);
});

test('a task with a known shortcut has its score, and a caveat', () => {
  const { cells, caveats } = reportOf([recordOf(makeCellTrials('ladder/soluble@1:steps=32', 'cc'))]);
  expect(cells[0]!.shortcut).toBeGreaterThan(0.95);
  expect(caveats).toContainEqual(expect.stringContaining('A shortcut beats chance by over 10 points'));
});

test('two builds of one name stay apart, with a warning', () => {
  const records = [run, other].map(({ model }) => recordOf(makeCellTrials(CELL, 'c'), { model }));
  expect(reportOf(records).cells.map(({ model }) => model)).toEqual(['test-135m-q8', 'test-135m-q4']);
  expect(reportOf(records).caveats).toEqual([
    expect.stringContaining('quantisations differ (Q8_0 and Q4_0)'),
  ]);
});

test('questions on the same documents widen the interval, unless the documents are too few to speak for others', () => {
  const questions = (contexts: number) =>
    Array.from({ length: 100 }, (_, index) =>
      makeTrial({
        id: `${DATASET}:seed=0:index=${index}`,
        outcome: index % 2 ? 'correct' : 'wrong',
        sample: { context: `sha-1:${index % contexts}` },
      }),
    );
  const on = (contexts: number) => reportOf([recordOf(questions(contexts))]);
  const low = (contexts: number) => on(contexts).cells[0]!.low;
  // Wilson's bounds for 50 in 100 and for 5 in 10.
  expect(low(100)).toBeCloseTo(0.403832, 5);
  expect(low(10)).toBeCloseTo(0.236593, 5);
  expect(low(2)).toBe(low(100));
  expect(on(10).caveats).toEqual([]);
  expect(on(2).caveats).toEqual([expect.stringContaining('about its 2 sets of documents')]);
});

test('samples yet to be drawn leave a score as it is, and those passed over, or of a dataset, leave it open', () => {
  const stopped = (cell: string, kept: (place: number) => boolean) => {
    const { run, trials } = recordOf(makeCellTrials(cell, 'c'.repeat(10)));
    return reportOf([{ run, trials: trials.filter((_, place) => kept(place)) }]).cells[0];
  };
  const counts = { scored: 5, missing: 5, notRun: 5, errors: 0 };
  expect(stopped(CELL, (place) => place < 5)).toMatchObject({ ...counts, accuracy: 1, least: 1 });
  expect(stopped(CELL, (place) => place % 2 > 0)).toMatchObject({ ...counts, accuracy: null, least: 0.5 });
  expect(stopped(DATASET, (place) => place < 5)).toMatchObject({ ...counts, accuracy: null, least: 0.5 });
});
