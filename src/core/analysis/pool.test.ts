import { expect, test } from 'vitest';
import { makeCellTrials, makeRun, makeTrial, recordOf } from '../../../tests/support/trials.ts';
import { reportOf } from '../../library/report-figures.ts';
import { capabilitiesByModel } from './capability-models.ts';
import { leaderboards } from './compare/leaderboard.ts';

const local = makeRun().model;
const served = (path = '/v1') => ({
  ...local,
  id: 'm@box',
  name: 'm',
  engine: 'endpoint',
  source: { kind: 'endpoint', url: `http://box${path}`, model: 'm' },
  quantization: 'unknown',
});
const SERVER = { model: served(), build: 'served:m' };
const THINKS = { modes: ['reasoning'], thinkingSampling: { temperature: 0.6 } };

/** Two runs, a minute apart, of which the first is right throughout and the second wrong. */
const twoRuns = (...both) =>
  both.map(({ build = 'sha256:a', ...changes }, place) => {
    const trial = { mode: changes.modes?.[0] ?? 'direct', engine: { ...makeTrial().engine, build } };
    const trials = makeCellTrials('recall/config@1:tokens=512', place ? 'wwww' : 'cccc', trial).map(
      (one) => ({ ...one, id: one.id.replace('seed=0', `seed=${changes.seed ?? 0}`) }),
    );
    return recordOf(trials, { id: `run-${place}`, createdAt: `2026-01-02T03:0${place}:00.000Z`, ...changes });
  });

test.each([
  ['the same weights', {}, {}, 'Test 135M'],
  ['the default cache, spelt out', {}, { kvCache: 'f16' }, 'Test 135M'],
  ['a budget that neither uses', {}, { budget: 64 }, 'Test 135M'],
  ["a server's hash of its weights", { ...SERVER, build: 'sha256:a' }, { ...SERVER, build: 'sha256:a' }, 'm'],
  ['one label', { ...SERVER, label: 'Mine' }, { ...SERVER, label: 'Mine' }, 'Mine'],
  [
    'one label at two addresses',
    { ...SERVER, label: 'Mine' },
    { ...SERVER, model: served('/b/v1'), label: 'Mine' },
    'Mine',
  ],
  [
    'the same fields in another order',
    { extraBody: { a: 1, b: 2 } },
    { extraBody: { b: 2, a: 1 } },
    'Test 135M',
  ],
])('runs with %s pool', (_, a, b, name) => {
  expect(reportOf(twoRuns(a, b)).cells).toMatchObject([{ model: name, scored: 4 }]);
});

test.each([
  ['nothing known of a server', SERVER, SERVER, 'm (2026-01-02 03:00 UTC)', 'm (2026-01-02 03:01 UTC)'],
  [
    'weights of one size',
    { ...SERVER, build: 'served:m:1:2' },
    { ...SERVER, build: 'served:m:1:2' },
    /03:00/,
    /03:01/,
  ],
  [
    'two paths',
    { ...SERVER, model: served('/base/v1') },
    { ...SERVER, model: served('/tuned/v1') },
    'm (box/base/v1)',
    'm (box/tuned/v1)',
  ],
  ['two labels', { label: 'Old' }, { label: 'New' }, 'Old', 'New'],
  [
    'one label on weights of two sizes',
    { ...SERVER, label: 'L', build: 'served:m:1:2' },
    { ...SERVER, label: 'L', build: 'served:m:1:3' },
    /^L /,
    /^L /,
  ],
  ['two sets of weights under one id', {}, { build: 'sha256:b' }, /03:00/, /03:01/],
  ['two caches', {}, { kvCache: 'q4_0' }, 'Test 135M (f16 cache)', 'Test 135M (q4_0 cache)'],
  ['a system prompt', {}, { system: 'Be brief.' }, /no system prompt/, /system "Be brief."/],
  ['a temperature', {}, { sampling: { temperature: 1 } }, /greedy/, /temperature 1/],
  ['two budgets', THINKS, { ...THINKS, budget: 64 }, /budget 1024/, /budget 64/],
  ['greedy and sampled thinking', { modes: ['reasoning'] }, THINKS, /greedy/, /temperature 0.6/],
  [
    'two declared quantisations',
    { ...SERVER, declared: { quantization: 'Q8_0' } },
    { ...SERVER, declared: { quantization: 'Q4_0' } },
    'm (Q8_0)',
    'm (Q4_0)',
  ],
])('runs with %s stand side by side in every view', (_, a, b, ...expected) => {
  const records = twoRuns(a, b);
  const { cells, setups } = reportOf(records);
  const names = cells.map(({ model }) => model);
  expect(names).toEqual(
    expected.map((name) => (name instanceof RegExp ? expect.stringMatching(name) : name)),
  );
  expect(new Set(names).size).toBe(2);
  expect(cells.map(({ accuracy }) => accuracy)).toEqual([1, 0]);
  expect(setups.map(({ model }) => model)).toEqual(names);
  expect(leaderboards(records)[0]!.standings.map(({ name }) => name)).toEqual(names);
  expect(capabilitiesByModel(records)[0]!.models.map(({ name }) => name)).toEqual(names.toSorted());
});

test("a server's runs with two seeds are not averaged, and the report says what would pool them", () => {
  const records = twoRuns(SERVER, { ...SERVER, seed: 1 });
  expect(reportOf(records).cells).toHaveLength(2);
  expect(reportOf(records).caveats).toEqual([expect.stringMatching(/^2 runs of m stand apart.*one label/)]);
});

test("one set-up's direct run and reasoning run share a name, and an empty run takes none", () => {
  const records = [...twoRuns({}, { ...THINKS, budget: 64 }), { run: makeRun({ id: 'empty' }), trials: [] }];
  const { cells, setups } = reportOf(records);
  expect(cells.map(({ model }) => model)).toEqual(Array(3).fill('Test 135M'));
  expect(setups).toMatchObject([{ budget: 64, thinkingSampling: { temperature: 0.6 } }]);
});
