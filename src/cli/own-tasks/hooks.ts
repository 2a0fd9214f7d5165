import { readFile } from 'node:fs/promises';
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';
import type { MessagePort } from 'node:worker_threads';

export interface HookData {
  /** The address of this release's library. */
  library: string;
  /** Gets the content of each file that is imported. */
  port: MessagePort;
}

const EXPORT = /\bexport\s*(?:[{*]|(?:default|const|let|var|function|class|async)\b)/;

let data: HookData;

export const initialize: InitializeHook<HookData> = (given) => void (data = given);

/** The package need not be installed beside the module. */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier === 'longtrack' ? data.library : specifier, context);

export const load: LoadHook = async (url, context, next) => {
  if (!url.startsWith('file:')) return next(url, context);
  const source = await readFile(new URL(url), 'utf8');
  data.port.postMessage(source);
  // Whatever the nearest package.json says: "npm init" writes "type": "commonjs".
  const isModule = url.endsWith('.js') && !url.includes('/node_modules/') && EXPORT.test(source);
  return next(url, isModule ? { ...context, format: 'module' } : context);
};
