import { describe, expect, test } from 'vitest';
import { makeCellTrials } from '../../../tests/support/trials.ts';
import { randomFrom } from '../tasks/random.ts';
import { capabilityCurves } from './capability-curves.ts';
import { summarizeCells } from './cells.ts';
import {
  capabilityLengths,
  effectiveLength,
  lengthInWords,
  lengthRange,
  variantLengths,
} from './effective-length.ts';

const K = 1024;
const right = (hits: number, of: number) => 'c'.repeat(hits) + 'w'.repeat(of - hits);
const curve = (outcomes: string[], task = 'recall/config@1') =>
  outcomes.map((own, at) => ({ tokens: K << at, trials: makeCellTrials(`${task}:tokens=${K << at}`, own) }));
const trialsOf = (outcomes: string[], task?: string) => curve(outcomes, task).flatMap(({ trials }) => trials);

describe('the status', () => {
  test('a clear fall is measured', () => {
    const found = effectiveLength(curve([100, 99, 98, 40, 20].map((hits) => right(hits, 100))))!;
    expect(found).toMatchObject({ status: 'measured', tokens: 4 * K, low: 4 * K, high: 4 * K });
    expect([lengthInWords(found), lengthRange(found)]).toEqual(['4K', '4K to 4K']);
  });

  test('the share is of the lead over chance, and exactly 85% passes', () => {
    const at = (hits: number) => effectiveLength(curve([right(100, 100), right(hits, 100)]))!;
    expect(at(88)).toMatchObject({ status: 'at_least', tokens: 2 * K, low: K });
    expect(at(87)).toMatchObject({ status: 'uncertain', tokens: K, high: 2 * K });
    expect([lengthInWords(at(87)), lengthRange(at(87))]).toEqual(['1K, uncertain', '1K or more']);
  });

  test('a recovery after a fall does not count', () => {
    const found = effectiveLength(curve([100, 30, 100].map((hits) => right(hits, 100))));
    expect(found).toMatchObject({ status: 'measured', tokens: K });
  });

  test('a start that chance could explain has none', () => {
    const found = effectiveLength(curve([right(7, 20), right(20, 20)]));
    expect(found).toMatchObject({ status: 'none', tokens: null, low: null, high: null });
  });

  test('lengths past the window neither pass nor fail', () => {
    const found = effectiveLength(curve([right(40, 40), right(40, 40), 'l'.repeat(40)]));
    expect(found).toMatchObject({ status: 'at_least', tokens: 2 * K, tested: [K, 2 * K], untested: [4 * K] });
    expect(effectiveLength(curve(['ll', 'ee']))).toBeUndefined();
  });

  test('no claim rests on how a missing trial would have gone', () => {
    const of = (...outcomes: string[]) => effectiveLength(curve(outcomes))!;
    const [whole, holed] = [right(40, 40), 'c'.repeat(10).padEnd(40, 'e')];
    expect(of(whole, holed, holed)).toMatchObject({
      status: 'uncertain',
      tokens: K,
      high: 4 * K,
      missing: 60,
    });
    expect(of(whole, 'e'.repeat(40), whole)).toMatchObject({ status: 'uncertain', tokens: K });
    expect(lengthRange(of(whole, holed, right(0, 40)))).toBe('1K to 2K');
    expect(lengthInWords(of(holed, whole))).toBe('cannot tell');
    expect(of(whole, 'c'.repeat(39) + 'e').status).toBe('at_least');
  });

  test('a few perfect scores do not pin the interval', () => {
    expect(effectiveLength(curve(['cccc', 'cccc', 'cccc']))).toMatchObject({ status: 'at_least', low: K });
  });
});

describe('by simulation', () => {
  const RUNS = 150;

  /** With chance `shared`, a trial takes the luck of its sample at every other length. */
  function simulate(accuracies: number[], samples: number, shared: number) {
    const random = randomFrom(`${accuracies} ${samples} ${shared}`);
    return Array.from({ length: RUNS }, () => {
      const luck = Array.from({ length: samples }, () => random.fraction());
      const draw = (own: number) => (random.fraction() < shared ? own : random.fraction());
      return effectiveLength(
        curve(accuracies.map((p) => luck.map((own) => (draw(own) < p ? 'c' : 'w')).join(''))),
      )!;
    });
  }

  test.each([0, 0.7])(
    'a flat model often seems to break, and is seldom called measured (shared %d)',
    (shared) => {
      const found = simulate(Array(6).fill(0.8), 20, shared);
      const share = (...statuses: string[]) =>
        found.filter(({ status }) => statuses.includes(status)).length / RUNS;
      expect(share('measured', 'uncertain')).toBeGreaterThan(0.4);
      expect(share('measured')).toBeLessThan(0.05);
    },
  );

  test.each([0, 0.7])('the interval holds the true length (shared %d)', (shared) => {
    const found = simulate([0.9, 0.88, 0.82, 0.75, 0.5, 0.3], 40, shared);
    const held = found.filter(({ low, high }) => low! <= 4 * K && 4 * K <= high!);
    expect(held.length / RUNS).toBeGreaterThan(0.92);
  });
});

test('each variant and capability has its own, whatever the order of the trials', () => {
  const trials = [
    ...trialsOf([right(30, 30), right(30, 30), 'l'.repeat(30)], 'recall/config@1'),
    ...trialsOf([right(30, 30), right(5, 30), 'l'.repeat(30)], 'documents/retrieval@1'),
    ...makeCellTrials('ladder/soluble@1', 'cccccc'),
    ...makeCellTrials('pattern/market@1:ask=probability:tokens=1024', 'cccccc', {
      sample: { kind: 'probability' },
    }),
  ];
  const cells = summarizeCells(trials);
  expect(variantLengths(cells).map(({ variant, status }) => [variant.task, status])).toEqual([
    ['recall/config', 'at_least'],
    ['documents/retrieval', 'measured'],
  ]);
  expect(variantLengths(summarizeCells(trials.toReversed()))).toEqual(variantLengths(cells));
  expect(capabilityLengths(capabilityCurves(trials), cells)).toMatchObject([
    { capability: 'recall', status: 'at_least', tokens: 2 * K, untested: [4 * K] },
    { capability: 'documents', status: 'measured', tokens: K, untested: [4 * K] },
  ]);
});
