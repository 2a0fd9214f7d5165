import type { Command } from 'commander';
import { currentTasks } from '../core/tasks/registry.ts';
import { describeValues } from '../core/tasks/settings.ts';
import type { Task } from '../core/tasks/task.ts';
import { writeLine } from './streams.ts';

export function addTaskList(program: Command): void {
  program
    .command('tasks')
    .description('list the tasks and their settings')
    .option('--json', 'print an array of {id, summary, settings}')
    .action(({ json }: { json?: boolean }) => {
      const tasks = currentTasks();
      const listed = tasks.map(({ id, summary, settings }) => ({ id, summary, settings }));
      return writeLine(json ? JSON.stringify(listed) : tasks.map(describeTask).join('\n\n'));
    });
}

function describeTask({ id, summary, settings }: Task): string {
  const rows = Object.entries(settings).map(([name, spec]) => ({ head: `${name}=${spec.default}`, spec }));
  const width = Math.max(...rows.map(({ head }) => head.length));
  const lines = rows.map(
    ({ head, spec }) => `    ${head.padEnd(width)}  ${`${spec.summary} (${describeValues(spec)})`.trim()}`,
  );
  return [id, `  ${summary}`, ...lines].join('\n');
}
