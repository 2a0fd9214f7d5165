import { InputError } from '../input-error.ts';
import type { Cell } from './sample-id.ts';
import type { AnswerKind } from './task.ts';

/** One row of an imported dataset. */
export interface Question {
  /** What the file calls it: its own id, or its row. */
  name: string;
  system?: string;
  /** The whole user message in `direct` mode. */
  input: string;
  /** The question alone, for a judge and for telling an echo from an answer. Empty if it cannot be told apart. */
  question: string;
  kind: AnswerKind;
  targets: string[];
  /** Whether a reply needs any one of the targets, or all of them. */
  match: 'any' | 'all';
  choices?: string[];
  answerPrefix?: string;
  /** A right answer can be worded otherwise, so a reply that no rule accepts waits for a judge. */
  freeForm: boolean;
  /** The place of the first question that has the same documents. */
  context: number;
  /** The estimate of the prompt's length. */
  tokens: number;
  /** The length that the file gives it, where all its questions are at a few. */
  length?: number;
  /** Its value in each column that groups the questions, by heading. */
  groups?: Record<string, string>;
  /** The accuracy of a guess, where the file states one that its choices do not give. */
  chance?: number;
}

/** What a sample needs besides its id: a dataset, or the user's text for padding. It is known by its content. */
export type Source = { id: string; name: string } & (
  { kind: 'dataset'; questions: Question[] } | { kind: 'text'; text: string }
);

export type Sources = ReadonlyMap<string, Source>;

export const NO_SOURCES: Sources = new Map();

/** `sha-` and the first 24 digits of the SHA-256 of the content as it was read. */
export const SOURCE_ID = /^sha-[0-9a-f]{24}$/;

/** A cell names a source as the value of a setting. */
export function sourceIdsOf({ settings }: Cell): string[] {
  return Object.values(settings)
    .map(String)
    .filter((value) => SOURCE_ID.test(value));
}

export function findSource<K extends Source['kind']>(
  sources: Sources,
  id: string,
  kind: K,
): Extract<Source, { kind: K }> {
  const source = sources.get(id);
  if (source?.kind === kind) return source as Extract<Source, { kind: K }>;
  throw new InputError(`It needs the ${kind} ${id}, which is not here. Import that ${kind} first.`);
}
