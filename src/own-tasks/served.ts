import { BrokenModule, InputError } from '../core/input-error.ts';
import { addTasks } from '../core/tasks/registry.ts';
import type { Problem, Task } from '../core/tasks/task.ts';

/** Under `serve --tasks` the module runs in the server. A page gets the tasks and their samples as data. */
export const ROUTES = { list: '/own-tasks', sample: '/own-tasks/sample' };
/** The status for a fault of the one sample. */
export const NO_SUCH_SAMPLE = 422;

const NO_SERVER = 'Its samples come from "longtrack serve --tasks", which does not answer. Start it again.';

export const undiagnosed = (sample: Omit<Problem, 'diagnose'>): Problem => ({
  ...sample,
  diagnose: () => ({ kind: 'unexplained', detail: 'A task of your own has no trace to compare with.' }),
});

/** Adds none where the site has none, or cannot be reached: stored runs of them still read. */
export async function addServedTasks(): Promise<void> {
  const tasks = await fetch(ROUTES.list)
    .then(async (response): Promise<Task[]> => [...(await response.json())])
    .catch(() => []);
  addTasks(tasks.flatMap(({ own, ...task }) => (own ? { ...task, own: { ...own, problemFor } } : [])));
}

/** Making a sample is synchronous, and only workers do it, so this holds up no page. */
function problemFor(id: string): Problem {
  const request = new XMLHttpRequest();
  request.open('GET', `${ROUTES.sample}?${new URLSearchParams({ id })}`, false);
  try {
    request.send();
  } catch {
    throw new BrokenModule(NO_SERVER);
  }
  if (request.status === NO_SUCH_SAMPLE) throw new InputError(request.responseText);
  if (request.status !== 200) throw new BrokenModule(request.responseText || NO_SERVER);
  return undiagnosed(JSON.parse(request.responseText));
}
