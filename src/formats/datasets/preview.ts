import { hasOwnKey } from '../../core/tasks/imported.ts';
import { estimateTokens } from '../../core/tasks/length.ts';
import type { Question } from '../../core/tasks/source.ts';
import type { DatasetReading } from './read-dataset.ts';
import type { TextReading } from './read-text.ts';

/** A long text's two ends. `end` is empty where nothing is left out. */
export interface Excerpt {
  start: string;
  skipped: number;
  end: string;
}

export type ShownQuestion = Omit<Question, 'input'> & {
  input: Excerpt;
  /** For a reply that no rule is certain of. */
  needsJudge: boolean;
};

export interface DatasetPreview extends Omit<DatasetReading, 'source'> {
  kind: 'dataset';
  id: string;
  name: string;
  /** Of every prompt. */
  lengths: number[];
  first: ShownQuestion[];
  /** `leftOut` lists only the first of them. */
  leftOutCount: number;
}

export interface TextPreview {
  kind: 'text';
  id: string;
  name: string;
  notices: string[];
  tokens: number;
  text: Excerpt;
}

/** Enough of a reading to check it by, and little enough to hand to the page's thread. */
export type Preview = DatasetPreview | TextPreview;

const SHOWN = { questions: 5, leftOut: 1000, notices: 20, start: 400, startLines: 5, end: 800, endLines: 12 };

export function previewDataset({ source, leftOut, notices, ...reading }: DatasetReading): DatasetPreview {
  const { id, name, kind, questions } = source;
  return {
    ...reading,
    id,
    name,
    kind,
    notices: shortened(notices),
    lengths: questions.map(({ tokens }) => tokens),
    first: questions
      .slice(0, SHOWN.questions)
      .map((row) => ({ ...row, input: excerpt(row.input), needsJudge: row.freeForm || hasOwnKey(row) })),
    leftOut: leftOut.slice(0, SHOWN.leftOut),
    leftOutCount: leftOut.length,
  };
}

export function previewText({ source: { id, name, kind, text }, notices }: TextReading): TextPreview {
  const tokens = Math.ceil(estimateTokens(text));
  return { id, name, kind, notices: shortened(notices), tokens, text: excerpt(text) };
}

function shortened(notices: string[]): string[] {
  const more = notices.length - SHOWN.notices;
  return more > 1 ? [...notices.slice(0, SHOWN.notices), `There are ${more} more notices.`] : notices;
}

function excerpt(text: string): Excerpt {
  const start = text.slice(0, SHOWN.start).split('\n', SHOWN.startLines).join('\n');
  const end = text.slice(-SHOWN.end).split('\n').slice(-SHOWN.endLines).join('\n');
  const skipped = text.length - start.length - end.length;
  return skipped < SHOWN.start ? { start: text, skipped: 0, end: '' } : { start, skipped, end };
}
