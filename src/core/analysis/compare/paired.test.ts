import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeTrial } from '../../../../tests/support/trials.ts';
import { randomFrom } from '../../tasks/random.ts';
import { comparePaired } from './paired.ts';

const [RIGHT, WRONG] = [makeTrial(), makeTrial({ outcome: 'wrong' })];

/** A lead of 1 is a pair that only A got right. Each `size` pairs in a row share a trace. */
const pairsOf = (leads, size = 1) =>
  leads.map((lead, i) => {
    const id = `ladder/soluble@1:steps=${(i % size) + 1}:seed=0:index=${Math.floor(i / size)}`;
    return [lead >= 0, lead <= 0].map((right) => ({ ...(right ? RIGHT : WRONG), id }));
  });
const leads = (onlyA, onlyB, same) => [
  ...Array(onlyA).fill(1),
  ...Array(onlyB).fill(-1),
  ...Array(same).fill(0),
];
const compare = (onlyA, onlyB, same, size = 1) => comparePaired(pairsOf(leads(onlyA, onlyB, same), size));

const probabilityPairs = (replies) =>
  replies.map((both, index) =>
    both.map((reply) =>
      makeTrial({
        id: `pattern/market@1:seed=0:index=${index}`,
        outcome: 'wrong',
        answer: String(reply),
        sample: { kind: 'probability', target: '0.9', prior: 0.5 },
      }),
    ),
  );

it("gives McNemar's exact p and Tango's interval", () => {
  expect(compare(12, 2, 36)).toMatchObject({
    pairs: 50,
    onlyA: 12,
    onlyB: 2,
    difference: 0.2,
    low: expect.closeTo(0.061112, 5),
    high: expect.closeTo(0.344709, 5),
    p: expect.closeTo(212 / 16384, 10),
    verdict: 'a',
    morePairs: null,
  });
});

it('does not call a few pairs a win or a tie', () => {
  expect(compare(5, 0, 0)).toMatchObject({ verdict: 'undecided', low: 0, morePairs: 1 });
  expect(compare(0, 6, 0).verdict).toBe('b');
  expect(compare(0, 0, 72).verdict).toBe('undecided');
  expect(compare(0, 0, 73).verdict).toBe('tied');
  expect(compare(0, 0, 10).morePairs).toBeCloseTo(63, -1);
});

it('asks for about as many more pairs as it takes', () => {
  expect(compare(4, 2, 14).morePairs).toBeGreaterThan(80);
  expect(compare(4, 2, 14).morePairs).toBeLessThan(140);
  expect([5, 7].map((times) => compare(4 * times, 2 * times, 14 * times).verdict)).toEqual([
    'undecided',
    'a',
  ]);
});

it('counts a trace once, however many levels repeat it', () => {
  expect(compare(20, 0, 20, 10)).toMatchObject({ p: 0.5, verdict: 'undecided', cause: 'few_clusters' });
  expect(compare(20, 0, 0, 10)).toMatchObject({ verdict: 'undecided', cause: 'few_clusters' });
  expect(compare(60, 0, 0, 10)).toMatchObject({ p: 0.03125, verdict: 'a' });
});

it('names a winner from few clusters only where the scores are far apart', () => {
  const each = (own) =>
    comparePaired(
      pairsOf([...own, ...own, ...own], own.length).map(([a]) => [a, { ...a, ...WRONG, id: a.id }]),
    );
  const rightOn = (count) => Array.from({ length: 15 }, (_, i) => (i < count ? 1 : -1));
  expect(each(rightOn(12))).toMatchObject({ onlyA: 36, clusters: 3, verdict: 'a' });
  expect(each(rightOn(5))).toMatchObject({ onlyA: 15, verdict: 'undecided', cause: 'few_clusters' });
});

it.each([3, 4, 5])(
  'seldom names a winner among equals on %i clusters, even if each is all or nothing',
  (clusters) => {
    const { fraction } = randomFrom('few clusters');
    const side = () => (fraction() < 0.5 ? RIGHT : WRONG);
    const winners = Array.from({ length: 600 }, () => {
      const sides = Array.from({ length: clusters }, () => [side(), side()]);
      const pairs = pairsOf(Array(10 * clusters).fill(0), 10);
      return comparePaired(
        pairs.map(([{ id }], i) => sides[Math.floor(i / 10)].map((one) => ({ ...one, id }))),
      );
    }).filter(({ verdict }) => verdict === 'a' || verdict === 'b');
    expect(winners.length / 600).toBeLessThan(0.075);
  },
);

it('calls the same answers a tie on those contexts, and no more than that', () => {
  expect(compare(0, 0, 160, 16)).toMatchObject({ verdict: 'tied', about: 'these_contexts' });
  expect(compare(1, 0, 159, 16)).toMatchObject({ verdict: 'undecided', cause: 'few_clusters' });
  expect(compare(0, 0, 64, 16).verdict).toBe('undecided');
});

it('gives nothing where no pair is scored on both sides', () => {
  const missing = makeTrial({ outcome: 'too_long' });
  expect(
    comparePaired([
      [RIGHT, missing],
      [missing, WRONG],
    ]),
  ).toMatchObject({ pairs: 0, missing: 2, difference: null, low: null, p: 1, verdict: 'undecided' });
});

it('gives no verdict that any way of filling in the missing trials would overturn', () => {
  const side = (...outcomes) => fc.record({ outcome: fc.constantFrom(...outcomes), hidden: fc.boolean() });
  const often = (outcome) => Array(9).fill(outcome);
  const pair = fc.tuple(
    side(...often('correct'), 'wrong', 'error'),
    side('correct', ...often('wrong'), 'unjudged'),
  );
  let winners = 0;
  fc.assert(
    fc.property(fc.array(pair, { minLength: 1, maxLength: 40, size: 'max' }), (rows) => {
      const made = (outcomeOf) =>
        rows.map((row, index) =>
          row.map((one) =>
            makeTrial({ id: `recall/config@1:seed=0:index=${index}`, outcome: outcomeOf(one) }),
          ),
        );
      const given = comparePaired(made(({ outcome }) => outcome));
      const whole = comparePaired(
        made(({ outcome, hidden }) =>
          ['correct', 'wrong'].includes(outcome) ? outcome : hidden ? 'correct' : 'wrong',
        ),
      );
      if (given.pairs === 0) return;
      expect(given.least <= whole.difference && whole.difference <= given.most).toBe(true);
      if (given.verdict !== 'undecided') expect(whole.verdict).toBe(given.verdict);
      winners += Number(given.verdict === 'a' && given.missing > 0);
    }),
  );
  expect(winners).toBeGreaterThan(20);
});

it('compares probabilities by skill, and never pools them with other kinds', () => {
  const better = probabilityPairs(Array(8).fill([0.7, 0.5]));
  expect(comparePaired(better)).toMatchObject({ difference: expect.closeTo(0.75), verdict: 'a' });
  expect(comparePaired(better.slice(0, 3))).toMatchObject({ verdict: 'undecided', morePairs: 3 });
  expect(comparePaired(probabilityPairs(Array(8).fill([0.5, 0.5]))).verdict).toBe('undecided');
  expect(comparePaired(probabilityPairs(Array(300).fill([0.5, 0.5]))).verdict).toBe('tied');
  expect(comparePaired([...better, [WRONG, RIGHT]])).toMatchObject({ pairs: 1, difference: -1 });
});

it('never lets the interval contradict the verdict, and mirrors when the sides swap', () => {
  const many = { minLength: 1, maxLength: 50, size: 'max' } as const;
  const rightOrWrong = fc
    .tuple(fc.array(fc.constantFrom(1, 1, 0, 0, 0, 1, -1), many), fc.integer({ min: 1, max: 5 }))
    .map(([own, size]) => pairsOf(own, size));
  const reply = (min) => fc.integer({ min, max: 10 }).map((tenths) => tenths / 10);
  const probabilities = fc.array(fc.tuple(reply(3), reply(0)), many).map(probabilityPairs);
  fc.assert(
    fc.property(fc.oneof(rightOrWrong, probabilities), (pairs) => {
      const { difference, low, high, p, verdict, morePairs } = comparePaired(pairs);
      expect(low <= difference + 1e-9 && difference <= high + 1e-9).toBe(true);
      expect([verdict === 'a', verdict === 'b', p < 0.05]).toEqual([low > 0, high < 0, low > 0 || high < 0]);
      expect(morePairs > 0).toBe(verdict === 'undecided');
      expect(comparePaired(pairs.map(([a, b]) => [b, a]))).toMatchObject({
        p,
        low: expect.closeTo(-high, 9),
      });
    }),
    { numRuns: 100 },
  );
});

it.each([
  { clusters: 60, size: 1, onlyA: 0.3, onlyB: 0.05 },
  { clusters: 60, size: 1, onlyA: 0.2, onlyB: 0.2 },
  { clusters: 10, size: 8, onlyA: 0.3, onlyB: 0.05 },
  { clusters: 10, size: 8, onlyA: 0.3, onlyB: 0.3 },
])('covers the true difference about 95 times in 100: %o', ({ clusters, size, onlyA, onlyB }) => {
  const { fraction } = randomFrom('paired coverage');
  const lead = (draw = fraction()) => (draw < onlyA ? 1 : draw < onlyA + onlyB ? -1 : 0);
  const cluster = () => {
    const shared = lead();
    return Array.from({ length: size }, () => (fraction() < 0.6 ? shared : lead()));
  };
  const covered = Array.from({ length: 800 }, () => {
    const { low, high } = comparePaired(pairsOf(Array.from({ length: clusters }, cluster).flat(), size));
    return low <= onlyA - onlyB && onlyA - onlyB <= high;
  }).filter(Boolean);
  expect(covered.length / 800).toBeGreaterThan(0.925);
  expect(covered.length / 800).toBeLessThan(0.99);
});
