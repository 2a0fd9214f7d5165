import { InputError } from '../input-error.ts';
import { estimateTokens } from './length.ts';
import type { Cell } from './sample-id.ts';
import type { Problem, SettingSpec, TaskRequest } from './task.ts';

export const QUESTIONS: SettingSpec = {
  summary: 'How many samples in a row share one context, each with its own question.',
  default: 1,
  range: [1, 16],
};

/** How many samples in a row share a context. */
export function questionCount({ settings }: Pick<Cell, 'settings'>): number {
  const { questions } = settings;
  return typeof questions === 'number' && questions > 1 ? questions : 1;
}

/** Throws unless the context has enough different questions. `remedy` completes "Ask fewer, or ...". */
export function requireQuestions(count: number, most: number, remedy: string): void {
  if (count <= most) return;
  throw new InputError(
    `With these settings a context holds ${most} different questions, not ${count}. Ask fewer, or ${remedy}.`,
  );
}

/** Calls `make` once for each question on the request's context. */
export function perQuestion<T>(request: TaskRequest, make: (turn: number) => T): T[] {
  return Array.from({ length: questionCount(request) }, (_, turn) => make(turn));
}

/** Of one item for each question, the sample's own. Nothing that shapes the context may depend on it. */
export function inThisTurn<T>({ turn = 0 }: TaskRequest, items: readonly T[]): T {
  return items[turn] as T;
}

/** One item for each question: `first`, which is all that a lone question draws, then others of `all`. */
export function firstAndOthers<T>(request: TaskRequest, first: T, all: readonly T[]): T[] {
  const others = all.filter((item) => item !== first);
  return [first, ...request.random.named('questions').some(others, questionCount(request) - 1)];
}

type Asking = Pick<Problem, 'question' | 'answerForm'>;

/** For a `Page`: it keeps room for the longest question, so that it is the same whichever is asked. */
export function roomFor(askings: readonly Asking[]): Asking & { questions: number } {
  const size = ({ question, answerForm }: Asking): number => estimateTokens(`${question} ${answerForm}`);
  const { question, answerForm } = askings.reduce((a, b) => (size(b) > size(a) ? b : a));
  return { question, answerForm, questions: askings.length };
}
