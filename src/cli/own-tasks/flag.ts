import type { Command } from 'commander';
import { InputError } from '../../core/input-error.ts';
import { addTasks, currentTasks } from '../../core/tasks/registry.ts';
import type { Task } from '../../core/tasks/task.ts';

/** These neither take a task nor read a run. */
const WITHOUT_TASKS = ['classify', 'dataset', 'speed', 'train'];
/** A command that has `--task`, and is given none of these, takes all of the module's tasks. */
const CELL_FLAGS = ['task', 'suite', 'dataset'];

/** Gives every other command `--tasks`, which adds a module's tasks before the command starts. */
export function addTasksFlag(program: Command): void {
  for (const command of program.commands.filter((one) => !WITHOUT_TASKS.includes(one.name()))) {
    command
      .option(
        '--tasks <FILE.js>',
        'a module with tasks of your own; may be repeated',
        (path, earlier: string[] = []) => [...earlier, path],
      )
      .hook('preAction', async () => {
        const paths: string[] | undefined = command.getOptionValue('tasks');
        if (!paths) return;
        await addModules(paths);
        if (CELL_FLAGS.every((name) => command.getOptionValue(name) === undefined))
          command.setOptionValue('task', ownTaskIds());
      });
  }
}

export const ownTaskIds = (): string[] => currentTasks().flatMap(({ id, own }) => (own ? id : []));

/** Returns the ids of their tasks. */
export async function addModules(paths: readonly string[]): Promise<string[]> {
  const { loadModule } = await import('./load-module.ts');
  const tasks: Task[] = [];
  for (const path of new Set(paths)) tasks.push(...(await loadModule(path)));
  const twin = tasks.find((task) =>
    tasks.some((other) => other !== task && other.id === task.id && other.version === task.version),
  );
  if (twin)
    throw new InputError(`${twin.own?.name} has a task ${twin.id} that is defined twice. Rename one.`);
  addTasks(tasks);
  return [...new Set(tasks.map(({ id }) => id))];
}
