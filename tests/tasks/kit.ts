import { readdirSync } from 'node:fs';
import type { Settings, Task } from '../../src/core/tasks/task.ts';
import type { Kit as TaskKit } from '../../src/own-tasks/checks/kit.ts';

/** What the contract needs to know about some tasks. Each `kits/*.kit.ts` exports one as its default. */
export interface Kit extends TaskKit {
  /** Task ids. */
  tasks: readonly string[];
  /** By task id and version, as `tracking/world@2`: further `variants` and `shared`, which only it takes. */
  only?: Record<string, Partial<Pick<Kit, 'variants' | 'shared'>>>;
  /** Settings with several questions on one context. No shortcut may work at the first. */
  shared: readonly Settings[];
  /** Settings at which no shortcut may work. Default: the task's defaults alone. */
  shortcutVariants?: readonly Settings[];
  solve(prompt: string): string | undefined;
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
