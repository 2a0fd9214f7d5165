import type { Settings } from '../../core/tasks/task.ts';

/** What the contract and the shortcut readers need to know about a task. */
export interface Kit {
  /** Settings to cover besides the defaults. Between them they must use every option of every setting. */
  variants: readonly Settings[];
  /** The length at which no two samples may be alike. Default: the task's own. */
  freshAt?: number;
  /**
   * The target, from the direct prompt alone; for a probability, the ideal observer's answer.
   * It shares no logic with the generator, and may throw on a part of a prompt.
   */
  solve?(prompt: string): string | undefined;
  /** The possible answers that a line mentions, in order. Default: its choices, or else its numbers. */
  mentions?(line: string): string[];
  /** The first value of what is asked about, where it has one. */
  startingValue?(prompt: string): string | undefined;
  /** The best answer from a prompt's opening line, a part of its context and its question. Default: `solve`. */
  solveTail?(tail: string): string | undefined;
  /** By task id and name: ways of skipping that task's work, besides those that `shortcuts.ts` tries on all. */
  readers?: Record<string, Record<string, (prompt: string) => string | undefined>>;
  /**
   * By task id and name: the shortcuts that are the task itself, each with the reason.
   * `learner` sees what `word match` sees, so a look-up by the question's words exempts both.
   */
  exempt?: Record<string, Record<string, string>>;
}
