import type { Question } from '../../../core/tasks/source.ts';
import type { AnswerReading } from '../answer-reading.ts';
import type { Documents, Lacking } from '../files/documents.ts';
import type { Row, Table } from '../tables/table.ts';

/** What a row says of its question. */
export type Draft = Omit<Question, 'name' | 'context' | 'tokens'> & {
  /** The file's own id for it, if any. */
  name?: string;
  /** Equal for questions on the same documents. */
  shared?: string;
};

/** The names of the documents that a question needs and lacks. None, if its row leaves them blank. */
export interface Missing extends Lacking {
  question: string;
}

export interface Surroundings {
  table: Table;
  documents: Documents;
  notices: Set<string>;
  /** The user's word on how the answers are meant. */
  answers?: AnswerReading;
  asFirstRelease?: boolean;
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

/** A column named only "system" may be a category, so it counts where it holds sentences. */
export function systemColumn({ table, asFirstRelease }: Surroundings): string | undefined {
  if (asFirstRelease) return undefined;
  const isPrompt = table.rows.some((row) =>
    /\s.*[.!?]$|。/s.test(String(row.value('system')).slice(-200).trim()),
  );
  return ['systemprompt', 'systemmessage', ...(isPrompt ? ['system'] : [])].find((key) =>
    table.headings.has(key),
  );
}
