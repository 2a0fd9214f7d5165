import { readdirSync } from 'node:fs';
import type { Settings, Task } from '../../src/tasks/task.ts';

/** What the contract needs to know about some tasks. Each `kits/*.kit.ts` exports one as its default. */
export interface Kit {
  /** Task ids. */
  tasks: readonly string[];
  /** Settings to cover besides the defaults. Between them they must use every option of every setting. */
  variants: readonly Settings[];
  /** By task id and version, as `tracking/world@2`: further `variants` and `shared`, which only it takes. */
  only?: Record<string, Partial<Pick<Kit, 'variants' | 'shared'>>>;
  /** Settings with several questions on one context. No shortcut may work at the first. */
  shared: readonly Settings[];
  /** Settings at which no shortcut may work. Default: the task's defaults alone. */
  shortcutVariants?: readonly Settings[];
  /**
   * The target, from the direct prompt alone; for a probability, the ideal observer's answer.
   * It shares no logic with the generator, and may throw on a part of a prompt.
   */
  solve(prompt: string): string | undefined;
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

const FOLDER = new URL('kits/', import.meta.url);

const kits: Kit[] = await Promise.all(
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.kit.ts'))
    .map(async (file) => (await import(new URL(file, FOLDER).href)).default),
);

export function kitFor(task: Task): Kit {
  const kit = kits.find(({ tasks }) => tasks.includes(task.id));
  if (!kit) throw new Error(`${task.id} has no kit. Add one to tests/tasks/kits/.`);
  const { variants = [], shared = [] } = kit.only?.[`${task.id}@${task.version}`] ?? {};
  return { ...kit, variants: [...kit.variants, ...variants], shared: [...kit.shared, ...shared] };
}
