import { InputError } from '../core/input-error.ts';
import type { RunFile } from './experiment.ts';
import type { RunRequest } from './run-plan.ts';
import type { ModelHost } from './server-host.ts';

/** What only Node can do. The command line supplies it. */
export interface NodePart {
  addModules(paths: readonly string[]): Promise<string[]>;
  openRunFile(path: string): Promise<RunFile & { close(): Promise<void> }>;
  openHost(
    request: RunRequest & { model: string; endpoint?: string; resumedModel?: string },
    key: string,
    signal: AbortSignal,
  ): Promise<ModelHost & { close(): Promise<void> }>;
}

/** No bundler follows an address that is computed, so none has to find Node's modules. */
const ADDRESS = ['.', 'node.js'].join('/');

export function nodePart(purpose: string): Promise<NodePart> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ ADDRESS).catch((cause: unknown) => {
    throw new InputError(`${purpose} needs Node, with Longtrack not bundled.`, { cause });
  });
}

/** In Node: loads a module as `--tasks` does, and gives its tasks' ids. Their samples pair with the command line's. */
export async function loadTasks(path: string): Promise<string[]> {
  return (await nodePart('loadTasks')).addModules([path]);
}
