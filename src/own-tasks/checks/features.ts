import { sum } from '../../core/lists.ts';
import type { Reading } from './candidates.ts';

/** What can be seen of each candidate at a glance. `blind` uses nothing of the question but its options. */
export interface Features {
  blind: Float64Array[];
  withQuestion: Float64Array[];
  /** The candidates whose line, with its heading, has most of the question's words. */
  bestMatched: number[];
}

const wordsIn = (text: string): string[] => [...new Set(text.toLowerCase().match(/[a-z\d]+/g))];
/** Such as `lr=0.1` or `a/b.py`, which mean more than their parts. */
const termsIn = (text: string): string[] => [...new Set(text.toLowerCase().match(/[\w=/-]+(?:\.\w+)*/g))];
const most = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

function countsOf(lists: readonly (readonly string[])[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const list of lists) for (const item of list) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Each column as its scaled value and as whether it is the highest or the lowest, so that a linear learner can pick extremes. */
function rowsOf(columns: readonly (readonly number[])[]): Float64Array[] {
  const rows = (columns[0] ?? []).map(() => new Float64Array(4 * columns.length));
  for (const [at, column] of columns.entries()) {
    const low = column.reduce((a, b) => Math.min(a, b));
    const high = column.reduce((a, b) => Math.max(a, b));
    if (high === low) continue;
    for (const [place, value] of column.entries()) {
      const scaled = (value - low) / (high - low);
      rows[place]?.set(
        [scaled, 4 * scaled * (1 - scaled), Number(value === high), Number(value === low)],
        4 * at,
      );
    }
  }
  return rows;
}

/** The share of a task's lines that have each term. */
export type UsualRates = ReadonlyMap<string, number>;

export function usualRates(contexts: readonly string[]): UsualRates {
  const lines = contexts.flatMap((context) => context.split('\n'));
  return new Map([...countsOf(lines.map(termsIn))].map(([term, count]) => [term, count / lines.length]));
}

/** For each line: how rare its terms are, here and against their usual rate, and how many of its pairs recur. */
function oddness(
  lines: readonly string[],
  values: ReadonlySet<string>,
  usual: UsualRates,
): Record<string, number[]> {
  const terms = lines.map((line) => termsIn(line).filter((term) => !values.has(term)));
  const counts = countsOf(terms);
  const seen = (term: string): number => counts.get(term) ?? 0;
  // A term that is seen once is a name or a number, and one in a quarter of the lines is the wording.
  const telling = terms.map((own) =>
    own
      .filter((term) => seen(term) > 1 && seen(term) <= Math.max(8, lines.length / 4))
      .sort((a, b) => seen(a) - seen(b) || (a < b ? -1 : 1))
      .slice(0, 4),
  );
  const pairs = telling.map((own) => own.flatMap((a, at) => own.slice(at + 1).map((b) => `${a} ${b}`)));
  const pairCounts = countsOf(pairs);
  const rarity = (term?: string): number => (term ? Math.log(lines.length / seen(term)) : 0);
  const shortfall = (term: string): number =>
    Math.log(((usual.get(term) ?? 0) * lines.length + 1) / (seen(term) + 1));
  const shortfalls = terms.map((own) => own.map(shortfall).filter((one) => one > 0.7));
  return {
    shortfall: shortfalls.map(sum),
    shortTerms: shortfalls.map((own) => own.length),
    rarest: telling.map((own) => rarity(own[0])),
    secondRarest: telling.map((own) => rarity(own[1])),
    sharedTerms: telling.map((own) => sum(own.map((term) => Math.log(seen(term))))),
    sharedPairs: pairs.map((own) => own.filter((pair) => (pairCounts.get(pair) ?? 0) > 1).length),
  };
}

/** For each line: the question's words that it has, rare ones counting more; and the same with its heading. */
function overlaps(lines: readonly string[], question: string): Record<'alone' | 'headed', number[]> {
  const asked = new Set(wordsIn(question));
  const shared = lines.map((line) => wordsIn(line).filter((word) => asked.has(word)));
  const counts = countsOf(shared);
  const weigh = (words: readonly string[]): number =>
    sum(words.map((word) => Math.log(1 + lines.length / (counts.get(word) ?? 1))).sort());
  let heading: string[] = [];
  const headed = shared.map((own, place) => {
    if (!lines[place - 1]) heading = own;
    return weigh([...new Set([...own, ...heading])]);
  });
  return { alone: shared.map(weigh), headed };
}

export function featuresOf({ lines, question, candidates }: Reading, usual: UsualRates): Features {
  const best = (byLine: readonly number[]): number[] =>
    candidates.map((candidate) => most(candidate.lines.map((line) => byLine[line] ?? 0)));
  const values = new Set(candidates.map(({ text }) => text.toLowerCase()));
  const blind = [
    candidates.map((candidate) => candidate.lines[0] ?? 0),
    candidates.map((candidate) => candidate.lines.at(-1) ?? 0),
    candidates.map((candidate) => Math.log(1 + candidate.lines.length)),
    candidates.map((candidate) => Number(candidate.lines.length === 0)),
    candidates.map(({ text }) => Number(text) || 0),
    candidates.map(({ text }) => text.length),
    candidates.map((_, place) => place),
    best(lines.map((line) => line.length)),
    ...Object.values(oddness(lines, values, usual)).map(best),
  ];

  const { alone, headed } = overlaps(lines, question);
  const top = most(alone);
  const nearness = (anchor: number, side: number): number[] =>
    best(lines.map((_, line) => (side * (line - anchor) >= 0 ? 1 / (1 + Math.abs(line - anchor)) : 0)));
  const matched = best(headed);
  const topMatch = most(matched);
  const sighted = [
    best(alone),
    matched,
    ...[alone.indexOf(top), alone.lastIndexOf(top)].flatMap((anchor) =>
      [1, -1].map((side) => nearness(anchor, side)),
    ),
    candidates.map(({ text }) => Number(question.includes(text))),
  ];
  return {
    blind: rowsOf(blind),
    withQuestion: rowsOf([...blind, ...sighted]),
    bestMatched: matched.flatMap((match, place) => (match === topMatch ? place : [])),
  };
}
