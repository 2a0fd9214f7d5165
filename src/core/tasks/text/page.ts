import { InputError } from '../../input-error.ts';
import { estimateTokens, nominalLength, tokenBudget } from '../length.ts';
import { directPrompt } from '../prompts.ts';
import type { Span } from '../task.ts';

export interface PageOptions {
  /** The nominal length, or null for no padding. */
  tokens: number | null;
  /** Room is kept for the question. If it is not known yet, give one of about its length. */
  question: string;
  answerForm: string;
  /** How many questions the context is for. Default: 1. */
  questions?: number;
  /** Real tokens for each estimated one, for text that the estimator misjudges. Default: 1. */
  density?: number;
}

/** The length does not hold what the sample must. */
export class TooShort extends InputError {
  /** The least length that would. */
  readonly least: number;

  constructor(least: number, message: string) {
    super(message);
    this.least = least;
  }
}

/** Lines are joined in batches, so that a long page is not held as millions of small strings. */
const BATCH = 2048;

/** A problem's context, written line by line within a token budget, in linear time. */
export class Page {
  readonly #tokens: number | null;
  readonly #density: number;
  readonly #questions: number;
  #used: number;
  #length = 0;
  #text = '';
  #lines: string[] = [];

  constructor({ tokens, question, answerForm, questions = 1, density = 1 }: PageOptions) {
    this.#tokens = tokens;
    this.#density = density;
    this.#questions = questions;
    this.#used = estimateTokens(directPrompt({ context: '', question, answerForm }));
  }

  /** The tokens left. Without a nominal length there is never room to fill. */
  get room(): number {
    return this.#tokens === null ? 0 : tokenBudget(this.#tokens) - this.#used;
  }

  /** What adding this text would take from `room`. */
  cost(text: string): number {
    return (estimateTokens(text) + 1) * this.#density;
  }

  /** Adds one or more lines, whether or not they fit, and returns where they lie. */
  add(text: string, cost = this.cost(text)): Span {
    if (this.#lines.length === BATCH) {
      this.#text += `${this.#lines.join('\n')}\n`;
      this.#lines = [];
    }
    const start = this.#length;
    this.#lines.push(text);
    this.#length += text.length + 1;
    this.#used += cost;
    return [start, start + text.length];
  }

  /** Throws, naming the least length that would do, unless `cost` more tokens fit. */
  require(cost: number): void {
    const least = nominalLength(this.#used + cost);
    if (this.#tokens === null || this.#tokens >= least) return;
    const need = `needs at least ${least} tokens, not ${this.#tokens}`;
    throw new TooShort(
      least,
      this.#questions === 1
        ? `This sample ${need}. Give a greater length or easier settings.`
        : `A context for ${this.#questions} questions ${need}. Give a greater length, fewer questions or easier settings.`,
    );
  }

  /** Calls `write`, which adds to the page, until as near as can be to `keep` tokens are left. */
  fill(write: () => void, keep = 0): void {
    let last = 16;
    while (this.room - keep > last / 2) {
      const before = this.#used;
      write();
      last = this.#used - before;
      if (last <= 0) throw new RangeError('A filler must add text to the page.');
    }
  }

  /** The lines so far, with no newline at the end. */
  text(): string {
    return this.#text + this.#lines.join('\n');
  }
}
