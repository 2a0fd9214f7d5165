import type { Random } from '../random.ts';
import { calendar } from './calendar.ts';
import { passageAt, times } from './case.ts';
import type { CaseRequest, Document, Passage, Query } from './case.ts';
import { ASKED_MONTHS } from './contract-cases.ts';
import { ENGINEERS, log, machineOf } from './manual-cases.ts';
import { drawSize, figuresNear } from './report-papers.ts';

/** One kind of document that gives like facts, two to a document, and the sort of answer that each fact has. */
export interface FactFile extends Pick<Query, 'answerForm' | 'labels'> {
  /** Whom or what the documents are about. */
  subject(request: CaseRequest): string;
  /** Different answers. */
  drawValues(random: Random, count: number): string[];
  document(subject: string, number: number, lines: readonly string[]): Document;
  /** Each line starts with a date. */
  isDated?: boolean;
}

export const REVIEWS: FactFile = {
  answerForm: 'the number',
  subject: ({ newCompany }) => newCompany(),
  drawValues: (random, count) => figuresNear(drawSize(random), count, random).map(String),
  document: (company, number, lines) => ({
    genre: 'report',
    title: `${company} Ltd: business review, part ${number}`,
    lines,
  }),
};

export const MEMORANDA: FactFile = {
  answerForm: 'the month',
  labels: ASKED_MONTHS,
  subject: ({ newCompany }) => newCompany(),
  drawValues: (random, count) => random.some(ASKED_MONTHS, count),
  document: (company, number, lines) => ({
    genre: 'legal',
    title: `Memorandum ${'ABCDE'.charAt(number - 1)} on the ${company} supply agreement`,
    lines,
  }),
};

export const LOGS: FactFile = {
  answerForm: 'the name',
  labels: ENGINEERS,
  subject: machineOf,
  drawValues: (random, count) => random.some(ENGINEERS, count),
  document: log,
  isDated: true,
};

/** Files the lines in random order, and says where each went. */
export function fileLines(
  { document, isDated }: FactFile,
  subject: string,
  lines: readonly string[],
  random: Random,
): { documents: Document[]; passages: Passage[] } {
  const order = random.shuffle(times(lines.length, (i) => i));
  const nextDate = calendar(random);
  const filed = order.map((i) => (isDated ? `${nextDate()}: ${lines[i]}` : (lines[i] as string)));
  const documents = times(lines.length / 2, (i) => document(subject, i + 1, filed.slice(2 * i, 2 * i + 2)));
  const passages = lines.map((_, i) => {
    const place = order.indexOf(i);
    return passageAt(documents[place >> 1] as Document, place % 2);
  });
  return { documents, passages };
}
