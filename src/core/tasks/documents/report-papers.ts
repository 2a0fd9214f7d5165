import type { Random } from '../random.ts';
import { capitalise } from '../text/names.ts';
import { list } from '../text/words.ts';
import { differentNumbers, passageAt, type Document, type Passage } from './case.ts';

/** Only counts are asked for: "$412 million" and "412" would be different answers to the scorer. */
export const COUNTS = list('employees suppliers customers vehicles patents stores');

export type TwoYears = readonly [now: number, before: number];

export interface Report {
  company: string;
  year: number;
  /** The rows of the table, from `COUNTS`. */
  counts: readonly string[];
  /** Rows that a question depends on, and `revenue`. The rest are drawn. */
  given: ReadonlyMap<string, TwoYears>;
  /** About how large the drawn figures are. */
  size: number;
}

const LABELS = new Map(COUNTS.map((count) => [count, capitalise(count)])).set('revenue', 'Revenue ($m)');
const ROWS_ABOVE_COUNTS = 3;

export const drawYear = (random: Random): number => random.int(2009, 2024);
export const drawSize = (random: Random): number => random.int(220, 780);

/** Different figures of about this size. */
export function figuresNear(size: number, count: number, random: Random): number[] {
  return differentNumbers(random, count, size - 45, size + 45);
}

function row({ given, size }: Report, name: string, place: number, random: Random): string {
  // Each row has a level of its own, which a company keeps from report to report.
  const level = 220 + ((size * (2 * place + 3)) % 560);
  const figures = given.get(name) ?? figuresNear(level, 2, random);
  return `| ${LABELS.get(name)} | ${figures[0]} | ${figures[1]} |`;
}

export function annualReport(report: Report, random: Random): Document {
  const { company, year, counts } = report;
  const lines = [
    `| Key figures | ${year} | ${year - 1} |`,
    '| --- | --- | --- |',
    row(report, 'revenue', counts.length, random),
  ];
  counts.forEach((name, place) => lines.push(row(report, name, place, random)));
  return { genre: 'report', title: `${company} Ltd: annual report ${year}`, lines };
}

export function rowOf(report: Document, place: number): Passage {
  return passageAt(report, ROWS_ABOVE_COUNTS + place);
}

const RESTATEMENTS: readonly ((count: string, year: number, value: number) => string)[] = [
  (count, year, value) => `The number of ${count} in ${year} is restated as ${value}.`,
  (count, year, value) => `After a review, the company now puts its ${year} count of ${count} at ${value}.`,
  (count, year, value) => `We miscounted our ${count} for ${year}; the correct figure is ${value}.`,
];

interface Restated {
  company: string;
  year: number;
  count: string;
  value: number;
  /** The year before's figure, where it is restated too. */
  before?: number;
  /** It corrects an earlier notice. */
  isSecond?: boolean;
}

export function restatement(
  { company, year, count, value, before, isSecond }: Restated,
  wording: Random,
): Document {
  const lines = [wording.pick(RESTATEMENTS)(count, year, value)];
  if (before !== undefined) lines.push(wording.pick(RESTATEMENTS)(count, year - 1, before));
  const title = `${company} Ltd: ${isSecond ? 'second and final ' : ''}notice of restatement`;
  return { genre: 'report', title, lines };
}
