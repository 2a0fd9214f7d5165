import type { Random } from '../../random.ts';
import type { Namer } from '../../text/names.ts';

/** Ways to say one thing. One is drawn each time. */
type Wordings<Parts extends unknown[]> = readonly ((...parts: Parts) => string)[];

/** One way to tell a trace. Values are the same numbers in every format. */
export interface Format {
  /** At least 19 different names in random order: 16 variables, and 3 for the worked examples. */
  words(random: Random): string[];
  namer(words: readonly string[]): Namer;

  intro: string;
  /** Added to the intro where steps add. `top` is the largest value. */
  wrapRule?(top: number): string;
  /** Added to the intro where the padding is look-alikes. */
  voidRule?: string;
  /** Lines before and after the steps and their padding. */
  fence?: readonly [open: string, close: string];
  /** Goes between the statements of one step. */
  separator: string;

  /** A starting value, or one that is said again. */
  holds: Wordings<[name: string, value: number]>;
  set: Wordings<[name: string, value: number]>;
  add: Wordings<[name: string, amount: number, values: number]>;
  swap: Wordings<[a: string, b: string]>;
  swapWithItself(name: string): string;
  create: Wordings<[name: string, value: number]>;
  drop: Wordings<[name: string]>;

  /** A line that belongs in this format, and holds no value. */
  neutral(random: Random): string;
  note(text: string): string;
  /** Marks a step as one that does not count. */
  voided: Wordings<[step: string]>;

  question(name: string): string;
  stateQuestion(names: string): string;
  /** A sentence that the variable's final value would finish. */
  lead(name: string): string;
  /** Real tokens for each estimated one, in steps and in neutral padding. */
  density?: number;
}
