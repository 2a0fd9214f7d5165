import type { Question } from '../../../tasks/source.ts';
import type { AnswerReading } from '../answer-reading.ts';
import type { Documents } from '../files/documents.ts';
import type { Row, Table } from '../tables/table.ts';

/** What a row says of its question. */
export type Draft = Omit<Question, 'name' | 'context' | 'tokens'> & {
  /** The file's own id for it, if any. */
  name?: string;
  /** Equal for questions on the same documents. */
  shared?: string;
};

/** The names of the documents that a question needs and lacks. None, if its row leaves them blank. */
export interface Missing {
  question: string;
  missing: string[];
}

export interface Surroundings {
  table: Table;
  documents: Documents;
  notices: Set<string>;
  /** The user's word on how the answers are meant. */
  answers?: AnswerReading;
}

export interface RowReader {
  format: string;
  /** The keys of the columns that it reads, by what it takes them for. */
  columns: Record<string, string | readonly string[] | undefined>;
  read(row: Row): Draft | Missing | Promise<Draft | Missing>;
}

/** One way of laying out a dataset. It gives a reader if the table has its columns. */
export type Layout = (surroundings: Surroundings) => RowReader | undefined | Promise<RowReader | undefined>;

export function hasColumns({ headings }: Table, ...keys: string[]): boolean {
  return keys.every((key) => headings.has(key));
}
