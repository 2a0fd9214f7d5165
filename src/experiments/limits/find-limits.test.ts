import { describe, expect, test } from 'vitest';
import { type Asked, fails, right, solving, wrong } from '../../../tests/calibration/simulate.ts';
import { plannedLimits, simulateLimits } from '../../../tests/calibration/simulate-limits.ts';
import { makeRun } from '../../../tests/support/trials.ts';
import { leaderboards } from '../../core/analysis/compare/leaderboard.ts';
import { makeCell } from '../../core/tasks/cell.ts';
import { parseId } from '../../core/tasks/sample-id.ts';
import { readRunFile, writeRunFile } from '../../formats/run-file.ts';
import { reportOf } from '../../library/report-figures.ts';
import { gate } from '../gate/gate.ts';
import { cardOf } from './card/card.ts';
import { limitsOf } from './limits.ts';
import { CAPABILITY_CELLS } from './plan.ts';

const RECALL = { cells: [CAPABILITY_CELLS.recall] };
const upTo =
  (tokens: number, beyond = wrong) =>
  (asked: Asked) =>
    (asked.cell.tokens <= tokens ? right : beyond)(asked);
const lengthsOf = ({ trials }) => trials.map(({ id }) => parseId(id).cell.tokens);
const card = ({ run, trials }) => cardOf({ name: 'M', runs: [run], trials });
const withWindow = (window: object) => ({ model: { ...makeRun().model, cacheBytesPerToken: 0, ...window } });

describe('a model that recalls everything, tracks to 2K, and finds no patterns', async () => {
  const abilities = { recall: right, tracking: upTo(2048), pattern: wrong, documents: upTo(768) };
  const model = (asked: Asked) => abilities[asked.cell.task.split('/')[0]](asked);
  const found = await simulateLimits(model, await plannedLimits(900_000, { to: 8192 }));

  test('gets each of these as its limit, within the time', () => {
    expect(found.limits).toMatchObject([
      { name: 'recall', status: 'at_least', tokens: 8192, low: 8192, failsFrom: null },
      { name: 'tracking', status: 'measured', low: 2048, high: 3072 },
      { name: 'pattern', status: 'none', tokens: null, low: null, high: null },
      { name: 'documents', status: 'measured', low: 768, high: 1024 },
    ]);
    expect(found.tokens).toBeLessThanOrEqual(900_000);
  });

  test('is asked short prompts first, and no two samples of a task share their streams', () => {
    const lengths = lengthsOf(found);
    expect(lengths.slice(0, 4)).toEqual([256, 512, 512, 384]);
    lengths
      .slice(4)
      .forEach((tokens, at) => expect(tokens).toBeLessThanOrEqual(2 * Math.max(...lengths.slice(0, at + 4))));
    const streams = found.trials.map(({ id }) => `${parseId(id).cell.task} ${parseId(id).index}`);
    expect(new Set(streams).size).toBe(streams.length);
  });

  test('has a card that says so', () => {
    const { headline, rows, notes } = card(found);
    expect(headline).toMatch(
      /^holds recall to at least 8K tokens; loses state tracking after about 2,\d00 tokens and document questions after about \d\d0 tokens; fails pattern learning from the start$/,
    );
    expect(rows[1].zones.slice(0, 2)).toEqual([
      { kind: 'holds', from: 512, to: 2048 },
      { kind: 'uncertain', from: 2048, to: 3072 },
    ]);
    expect(rows[1].zones[2]).toMatchObject({ kind: 'fails', from: 3072 });
    expect(notes[0]).toBe('An answer took 0.26 s at 260 tokens, and 8.2 s at 8,200 tokens.');
  });

  test('has the same limits from its file, in any order', () => {
    const { run, trials } = readRunFile(Buffer.from([...writeRunFile(found)].join(''))).record;
    const figures = (limits) => limits.map(({ status, tokens, low, high }) => [status, tokens, low, high]);
    expect(figures(limitsOf({ runs: [run], trials: trials.toReversed() }))).toEqual(figures(found.limits));
  });

  test('joins no pool, leaderboard, effective length or gate', () => {
    const twin = { ...found, run: { ...found.run, id: 'twin' } };
    const report = reportOf([found, twin]);
    expect([report.setups.length, report.limits.length, report.effectiveLengths]).toEqual([2, 8, []]);
    expect(report.caveats.join()).not.toContain('unfinished');
    expect(leaderboards([found, twin])).toEqual([]);
    expect(() => gate(found, twin, { maxLoss: 0.05, maxAge: 1, now: 0 })).toThrow('cannot be gated');
  });
});

test('it never claims a length that it did not test, however long the window', async () => {
  for (const tokens of [2000, 20_000, 60_000]) {
    const found = await simulateLimits(
      right,
      await plannedLimits(tokens, RECALL, withWindow({ trainedLength: 2 ** 20 })),
    );
    const [{ status, low, tokens: guess, longest }] = found.limits;
    expect([status, longest]).toEqual(['uncertain', Math.max(...lengthsOf(found))]);
    expect(Math.max(low, guess)).toBeLessThanOrEqual(longest);
  }
});

test('it ends once all is settled, and going on adds new samples', async () => {
  const first = await simulateLimits(wrong, await plannedLimits(100_000, RECALL));
  expect([first.limits[0].status, first.tokens < 20_000]).toEqual(['none', true]);
  const second = await simulateLimits(wrong, first);
  expect(second.tokens).toBeGreaterThan(90_000);
  expect(second.trials.slice(0, first.trials.length)).toEqual(first.trials);
});

test("the range ends at the server's window, or where a prompt turns out too long", async () => {
  const { run } = await plannedLimits(1000, RECALL, withWindow({ trainedLength: 8192, servedWindow: 3000 }));
  expect(run.search.ranges).toEqual([{ name: 'recall/experiments', from: 256, to: 3000, bound: 'window' }]);
  const found = await simulateLimits(upTo(1024, fails('too_long')), await plannedLimits(300_000, RECALL));
  expect(found.limits[0]).toMatchObject({
    status: 'at_least',
    tokens: 1024,
    bound: 'window',
    failsFrom: null,
  });
});

test("errors at long lengths are not the model's limit, and are asked again later", async () => {
  const found = await simulateLimits(upTo(1024, fails('failed')), await plannedLimits(80_000, RECALL));
  expect(found.failure).toBeUndefined();
  expect(found.limits[0]).toMatchObject({ status: 'uncertain', longest: 1024, failsFrom: null });
  const mended = await simulateLimits(right, found);
  expect(mended.trials.filter(({ outcome }) => outcome === 'error')).toEqual([]);
});

test('errors on just what it would get wrong do not flatter it', async () => {
  const model = solving(({ cell }) => (cell.tokens > 512 ? 0.4 : 0.98), fails('failed'));
  let found = await simulateLimits(model, await plannedLimits(60_000, RECALL));
  for (let again = 0; again < 5; again++) found = await simulateLimits(model, found);
  expect(found.limits[0].low ?? 0).toBeLessThan(768);
});

test.each([
  ['failed', /failed 3 times in a row/],
  ['too_long', /cannot be searched/],
] as const)('an engine that always ends in %s stops it, with no verdict', async (kind, message) => {
  const found = await simulateLimits(
    fails(kind),
    await plannedLimits(1e6, RECALL, withWindow({ trainedLength: 1024 })),
  );
  expect(found.failure.message).toMatch(message);
  expect(card(found).headline).toBe('has no scored answer yet');
});

test('a limit that is the doing of the reply budget says so', async () => {
  const thinksOn = () => ({ text: '<think>Let me', finish: 'length' as const });
  const found = await simulateLimits(upTo(512, thinksOn), await plannedLimits(60_000, RECALL));
  expect(card(found).headline).toMatch(/^loses .*, at this reply budget$/);
});

test('it searches steps too', async () => {
  const request = { cells: [makeCell('ladder/aperiodic')], overDifficulty: true, to: 32 };
  const model = (asked: Asked) => ((asked.cell.settings.steps ?? 16) <= 8 ? right : wrong)(asked);
  const found = await simulateLimits(model, await plannedLimits(30_000, request));
  expect(found.limits).toMatchObject([{ axis: 'steps', status: 'measured', low: 8, high: 12 }]);
});

test.each([
  [{ ...RECALL, from: 512, to: 512 }, 'must end above'],
  [{ ...RECALL, from: 8, to: 16 }, 'tokens'],
  [{ cells: [makeCell('pattern/market', { settings: { ask: 'probability' } })] }, 'neither right nor wrong'],
  [{ cells: [makeCell('pattern/market@1')] }, 'A tenth of its input'],
  [withWindow({ trainedLength: 200 }), 'window of 200 tokens'],
])('what cannot be searched is refused with its cause: %#', (request, message) =>
  expect(plannedLimits(1000, request)).rejects.toThrow(message),
);
