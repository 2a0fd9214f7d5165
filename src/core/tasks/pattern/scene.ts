import type { Random } from '../random.ts';

/** One line of the log, split where its outcome stands. */
export type Entry = readonly [before: string, after: string];

export interface Asking {
  /** It follows the design's lead. */
  question: string;
  answerPrefix: string;
}

export interface Questions {
  askLikeliest(situation: string): Asking;
  askProbability(situation: string, outcome: string): Asking;
}

/** The words of one sample: what its situations and outcomes are, and how they are told. */
export interface Scene extends Questions {
  situations: readonly string[];
  /** Single words, which differ in their first token. */
  outcomes: readonly string[];
  /** Each outcome is the situation of the next line, so both lists are the same. */
  chained?: boolean;
  intro: string;
  /** Says that the pattern changes here. It names no situation and no outcome. */
  notice: string;
  /** Completes "Answer with ... only". */
  answerForm: string;
  /** The line at `position`, counted from 0. What comes before the outcome must not hint at it. */
  entry(position: number, situation: string, outcome: string, random: Random): Entry;
  /** Completes a sentence about an outcome, such as "on rainy days". */
  given(situation: string): string;
}

/** Draws a scene with `size` outcomes. Its first `size` situations can be asked about. */
export type Stage = (size: number, random: Random, version: number) => Scene;

/** From version 2, a log also has situations that are never asked about. */
export function situationCount(size: number, version: number): number {
  return version === 1 ? size : 10;
}

/** Starts the reply to a question about a share. */
export const SHARE_PREFIX = 'As a decimal, the share is';

/** `a, b or c` */
export function oneOf(words: readonly string[]): string {
  return `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

export function withArticle(word: string): string {
  return `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`;
}
