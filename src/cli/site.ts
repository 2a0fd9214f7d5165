import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError, messageOf } from '../core/input-error.ts';
import { SITE_HEADERS } from '../site-headers.ts';
import { answerForOwnTasks } from './own-tasks/routes.ts';

const HOST = '127.0.0.1';
const FOR_GOOD = 'max-age=31536000, immutable';

export interface Site {
  /** With the port. */
  host: string;
  close(): void;
}

/** Serves the built app to this machine alone. Port 0 takes any free one. */
export async function serveSite(port: number): Promise<Site> {
  // This code runs from dist-cli/, which lies beside the site.
  const site = join(fileURLToPath(import.meta.url), '../../dist');
  if (!existsSync(join(site, 'index.html')))
    throw new InputError('The app is not built. Run "npm run build".');

  // `dev` looks each file up when it is asked for, so that a rebuild does not break a running server.
  const files = sirv(site, {
    dev: true,
    // An asset's name holds a hash of it. Two releases of any other file can have one size and one date.
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? FOR_GOOD : 'no-store'),
  });
  const server = createServer((request, response) => {
    response.setHeaders(new Headers(SITE_HEADERS));
    try {
      if (!answerForOwnTasks(request, response, site)) files(request, response);
    } catch {
      response.writeHead(400).end();
    }
  });

  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (thrown) {
    const isTaken = (thrown as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'is already in use' : `cannot be opened (${messageOf(thrown)})`;
    throw new InputError(`Port ${port} ${cause}. Choose another with --port, or any free one with --port 0.`);
  }
  return {
    host: `${HOST}:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
