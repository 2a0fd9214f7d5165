import { expect, test } from 'vitest';
import { makeCellTrials, makeTrial, recordOf } from '../../../../tests/support/trials.ts';
import { compareRuns, hasFlipped } from './compare-runs.ts';
import { verdictInWords } from './verdict-words.ts';

const CELL = 'recall/config@1:tokens=1024';

test('pairs are the samples that both have scored, and a missing one counts against the leader', () => {
  const a = recordOf(makeCellTrials(CELL, 'ccccccccccwcclc'));
  const b = recordOf(makeCellTrials(CELL, 'wwwwwwwwwwcccc'));
  const { comparison, pairs, warnings } = compareRuns(a, b);
  // SciPy: binomtest(2, 12).pvalue
  expect(comparison).toMatchObject({ pairs: 13, onlyA: 10, onlyB: 1, p: expect.closeTo(0.03857422, 8) });
  expect(verdictInWords(comparison, ['Big', 'Small'])).toBe('Big is better.');
  expect(pairs.filter(hasFlipped)).toHaveLength(11);
  expect(warnings).toEqual([
    expect.stringContaining('Of 14 pairs, 1 lacks a score'),
    expect.stringContaining('A: 1 of 15 trials has no score: 1 too long'),
    expect.stringContaining('1 trial with no counterpart'),
  ]);
});

test('a shared mode is set against itself, and otherwise the modes are crossed', () => {
  const direct = makeCellTrials(CELL, 'wwwwww');
  const reasoning = makeCellTrials(CELL, 'cccccc', { mode: 'reasoning' });
  const both = recordOf([...direct, ...reasoning]);
  expect(compareRuns(both, recordOf(direct)).comparison).toMatchObject({ pairs: 6, difference: 0 });
  expect(compareRuns(both, recordOf(direct), [['reasoning', 'direct']]).comparison.verdict).toBe('a');
  const crossed = compareRuns(recordOf(direct), recordOf(reasoning));
  expect(crossed.comparison).toMatchObject({ pairs: 6, verdict: 'b' });
  expect(crossed.warnings).toEqual([expect.stringContaining('modes differ (direct and reasoning)')]);
});

test('the modes of one sample are one piece of evidence', () => {
  const inBoth = (outcomes) =>
    recordOf(['direct', 'reasoning'].flatMap((mode) => makeCellTrials(CELL, outcomes, { mode })));
  for (const same of ['', 'c'.repeat(15)]) {
    const { comparison } = compareRuns(inBoth(`ccccc${same}`), inBoth(`wwwww${same}`));
    expect(comparison).toMatchObject({ onlyA: 10, p: expect.closeTo(0.0625, 1), verdict: 'undecided' });
  }
});

test('questions on many documents speak for others, and on a few for those alone', () => {
  const side = (isRight: (context: number) => boolean, seed: number, contexts: number) =>
    recordOf(
      Array.from({ length: 48 }, (_, index) =>
        makeTrial({
          id: `dataset@1:source=s:seed=${seed}:index=${index}`,
          outcome: isRight(index % contexts) ? 'correct' : 'wrong',
          sample: { context: `s:${index % contexts}` },
        }),
      ),
    );
  const on = (contexts: number) =>
    compareRuns(
      side(() => true, 0, contexts),
      side((context) => context >= contexts / 3, 1, contexts),
    ).comparison;
  expect(on(48)).toMatchObject({ verdict: 'a', about: 'new_samples' });
  expect(on(12)).toMatchObject({ p: 0.125, verdict: 'undecided', cause: 'few_clusters' });
  expect(verdictInWords(on(3), ['A', 'B'])).toBe('A is better on these documents.');
});

test('what neither side could take is left out and named, and what one could not take is missing', () => {
  const side = (short, long) =>
    recordOf([...makeCellTrials(CELL, short.repeat(8)), ...makeCellTrials(`${CELL}0`, long.repeat(8))]);
  const neither = compareRuns(side('c', 'l'), side('w', 'e'));
  expect(neither.comparison).toMatchObject({ verdict: 'a', missing: 0 });
  expect(neither.warnings.join()).toContain('8 pairs that neither side could take');
  const { comparison, parts } = compareRuns(side('c', 'l'), side('w', 'c'));
  expect(comparison).toMatchObject({ verdict: 'undecided', cause: 'missing', difference: null });
  expect(verdictInWords(comparison, ['A', 'B'], parts)).toBe(
    'Missing trials leave no verdict overall, but A is better at 1K.',
  );
});

test('gains and losses that cancel are no tie', () => {
  const side = (recall, tracking) =>
    recordOf(
      [CELL, 'tracking/world@1:tokens=1024'].flatMap((cell, at) =>
        makeCellTrials(cell, [recall, tracking][at].repeat(10).padEnd(300, 'c')),
      ),
    );
  const { comparison, parts } = compareRuns(side('c', 'w'), side('w', 'c'));
  expect(comparison).toMatchObject({ difference: 0, verdict: 'undecided' });
  expect(verdictInWords(comparison, ['A', 'B'], parts)).toBe(
    'No winner overall, but A is better on recall, and B is better on tracking.',
  );
});

test('it warns of another engine, quantisation or template, and of answers not yet judged', () => {
  const a = recordOf(makeCellTrials(CELL, 'cc'));
  const engine = { ...makeTrial().engine!, chatTemplate: false };
  const [first, second] = makeCellTrials(CELL, 'cc', { engine });
  const model = { ...a.run.model, engine: 'webllm', quantization: 'q4f16_1' };
  const { warnings } = compareRuns(a, recordOf([first!, { ...second!, outcome: 'unjudged' }], { model }));
  expect(warnings.join(' ')).toMatch(
    /not yet judged.*engines differ.*quantisations differ.*templates differ/,
  );
});

test.each([
  [[makeTrial({ id: `${CELL}:seed=5:index=0` })], /seeds are 0 and 5/],
  [makeCellTrials('recall/config@1:tokens=2048', 'c'), /lengths differ/],
  [makeCellTrials(CELL, 'l'), /both have scored/],
  [[], /no trials yet/],
])('with no pairs it says why (%#)', (trials, why) => {
  expect(compareRuns(recordOf(makeCellTrials(CELL, 'c')), recordOf(trials, { seed: 5 })).refusal).toMatch(
    why,
  );
});
