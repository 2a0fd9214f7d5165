import type { Telling } from '../../core/tasks/ladder/telling.ts';
import type { Move } from './board.ts';

/** A starting value, a step, or a line of padding. A program's step can span several lines of text. */
export interface Line {
  text: string;
  role: 'start' | 'step' | 'padding';
  moves: readonly Move[];
}

/** A ladder sample taken apart, so that its lines can be played, replaced or removed. */
export interface Script {
  telling: Telling;
  /** The prompt's opening: its rules, any examples, and the opening of a program. */
  head: string;
  lines: readonly Line[];
  /** The variable asked for. Without one, all are. */
  asked: string | undefined;
}

/** A sample past either is shown as a prompt, with no stage. */
export const MOST_STEPS = 512;
export const MOST_CHARACTERS = 300_000;
