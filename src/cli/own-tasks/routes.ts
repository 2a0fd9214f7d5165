import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { BrokenModule, messageOf } from '../../core/input-error.ts';
import { allTasks } from '../../core/tasks/registry.ts';
import { generateProblem } from '../../core/tasks/sample.ts';
import { NO_SUCH_SAMPLE, ROUTES } from '../../own-tasks/served.ts';

/** The page asks for own tasks only where it finds this. */
const MARK = '<meta name="own-tasks" />';
/** Under any other name, the request is from a site that has pointed its own at this machine. */
const LOCAL = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/;

/** What `serve --tasks` adds to the site in `folder`. Returns whether it has answered. */
export function answerForOwnTasks(
  request: IncomingMessage,
  response: ServerResponse,
  folder: string,
): boolean {
  const tasks = allTasks().filter(({ own }) => own);
  if (tasks.length === 0) return false;
  const { pathname, searchParams } = new URL(`http://localhost${request.url}`);
  const send = (status: number, type: string, body: string): true => {
    response
      .writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' })
      .end(body);
    return true;
  };

  if (pathname === '/' || pathname === '/index.html') {
    const page = readFileSync(join(folder, 'index.html'), 'utf8');
    return send(200, 'text/html', page.replace('</head>', `${MARK}$&`));
  }
  if (pathname !== ROUTES.list && pathname !== ROUTES.sample) return false;
  if (!LOCAL.test(request.headers.host ?? '') || request.headers['sec-fetch-site'] === 'cross-site')
    return send(403, 'text/plain', 'Own tasks are served only to the page at 127.0.0.1 or localhost.');
  try {
    const value = pathname === ROUTES.list ? tasks : generateProblem(searchParams.get('id') ?? '');
    return send(200, 'application/json', JSON.stringify(value));
  } catch (thrown) {
    return send(thrown instanceof BrokenModule ? 500 : NO_SUCH_SAMPLE, 'text/plain', messageOf(thrown));
  }
}
