import { createParser } from 'eventsource-parser';
import { messageOf } from '../../core/input-error.ts';
import { EngineError } from '../engine-error.ts';
import { isLoopback, routeUrl } from './address.ts';
import { Rejection } from './faults.ts';

const CORS_CHECK_MS = 5000;
const LAST_BYTES_MS = 1000;
const LOCAL_HOST = /^([^.]+|(10|127|172|192\.168|169\.254|100)\.[\d.]+|.+\.(local|lan|internal|localhost))$/;

type Take = (data: string, isError?: boolean) => void;

/** Passes on each JSON text of a response: its events, its lines or the whole of it. */
export async function readBody(response: Response, take: Take, hasEnough?: () => boolean): Promise<void> {
  const type = response.headers.get('content-type') ?? '';
  if (type.includes('event-stream')) return readEvents(response, take, hasEnough);
  if (type.includes('ndjson')) return readLines(response, take);
  take(await response.text());
}

async function readLines({ body }: Response, take: Take): Promise<void> {
  const chunks = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = '', done = false; chunks && !done;) {
    const chunk = await chunks.read();
    done = chunk.done;
    const lines = (rest + (chunk.value ?? '\n')).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.trim() !== '') take(line);
  }
}

/** Reads up to `[DONE]` or the end of the stream. With enough, it hangs up. */
async function readEvents(response: Response, take: Take, hasEnough = (): boolean => false): Promise<void> {
  let done = false;
  const parser = createParser({
    onEvent({ event, data }) {
      done ||= hasEnough() || data.trim() === '[DONE]';
      if (!done && data.trim() !== '' && event !== 'ping') take(data, event === 'error');
    },
    // Older llama-servers report an error in a field of their own.
    onError: ({ field, value = '' }) => field === 'error' && take(value, true),
  });
  const chunks = response.body?.getReader();
  const decoder = new TextDecoder();
  while (chunks && !done) {
    const { value } = await chunks.read();
    if (value === undefined) return parser.feed('\n\n');
    parser.feed(decoder.decode(value, { stream: true }));
    if (hasEnough()) return chunks.cancel().catch(() => undefined);
  }
  if (chunks) void release(chunks).catch(() => undefined);
}

/** A response that is read to its end leaves its connection open for the next request. */
async function release(chunks: ReadableStreamDefaultReader): Promise<void> {
  const timer = setTimeout(() => chunks.cancel().catch(() => undefined), LAST_BYTES_MS);
  try {
    while (!(await chunks.read()).done);
  } finally {
    clearTimeout(timer);
  }
}

export function checkIsApi({ type, status, ok, headers }: Response): void {
  if (type === 'opaqueredirect' || (status >= 300 && status < 400)) {
    throw new EngineError(
      'server',
      'The server redirects to another address. Give that one as the endpoint.',
    );
  }
  if (ok && headers.get('content-type')?.includes('text/html')) {
    const message =
      "The endpoint answers with a web page. Give the API's address, which usually ends in /v1.";
    throw new Rejection('server', message, status, '');
  }
}

/** Node keeps the reason for a failed fetch one level down. */
export function causeOf(thrown: unknown): string {
  const cause =
    thrown instanceof Error ? (thrown.cause as { message?: string; code?: string } | undefined) : undefined;
  return (cause?.message || cause?.code || messageOf(thrown)).replace(/\s+/g, ' ');
}

/** A browser reports a CORS block as it does a dead server. Only a dead server also fails a request made blind. */
export async function whyUnreachable(base: string, cause: string, send: typeof fetch): Promise<string> {
  const { origin, protocol, hostname } = new URL(base);
  const unreachable = `Cannot reach the server at ${origin} (${cause}). Check the address, and that it is running.`;
  if (typeof location === 'undefined') return unreachable;
  const isAlive = await send(routeUrl(base, 'models'), {
    mode: 'no-cors',
    credentials: 'omit',
    signal: AbortSignal.timeout(CORS_CHECK_MS),
  }).then(
    () => true,
    () => false,
  );
  const allow = `allow the origin ${location.origin} (for Ollama, set OLLAMA_ORIGINS; in LM Studio, switch on "Enable CORS"), or use the command line`;
  if (isAlive) return `The server at ${origin} answers, but the browser blocks it (CORS). Make it ${allow}.`;
  const isMixed = location.protocol === 'https:' && protocol === 'http:';
  // Chrome 142 and later ask before a page from further out may call a local address.
  const needsPermission = LOCAL_HOST.test(hostname) && !isLoopback(location.href);
  const permit = needsPermission
    ? " The browser may also need this site's permission for the local network: allow it in the site's settings."
    : '';
  // A cross-origin isolated page cannot make even the blind request.
  return `${unreachable} If it is, the browser blocks it (CORS): make it ${isMixed ? 'use https and ' : ''}${allow}.${permit}`;
}
