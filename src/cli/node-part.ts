import { DEFAULT_TIMEOUT_MS } from '../engines/endpoint/client.ts';
import type { NodePart } from '../library/node-part.ts';
import { openBrowserHost } from './browser/browser-host.ts';
import { openServerHost } from './server-host.ts';

export { addModules } from './own-tasks/flag.ts';
export { openRunFile } from './run/run-store.ts';

export const openHost: NodePart['openHost'] = (request, key, signal) => {
  const flags = { ...request, timeout: DEFAULT_TIMEOUT_MS / 1000 };
  return flags.endpoint === undefined
    ? openBrowserHost(flags, signal)
    : openServerHost(flags.endpoint, flags, key, { signal });
};
