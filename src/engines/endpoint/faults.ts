import { z } from 'zod';
import { EngineError, type EngineErrorKind } from '../engine-error.ts';

interface Retry {
  /** What it is if it lasts. Default: `failed`. */
  kind?: EngineErrorKind;
  /** How many times in all to make a request that keeps failing this way. */
  attempts?: number;
  status?: number;
  /** The wait that the server asked for. */
  waitMs?: number;
}

/** A failure that may pass, so the request is worth making again. */
export class TransientError extends EngineError {
  readonly attempts: number;
  readonly status: number | undefined;
  readonly waitMs: number | undefined;

  constructor(message: string, { kind = 'failed', attempts = 4, status, waitMs }: Retry = {}) {
    super(kind, message);
    this.attempts = attempts;
    this.status = status;
    this.waitMs = waitMs;
  }
}

/** The server will not take the request as it stands. */
export class Rejection extends EngineError {
  readonly status: number;
  /** The server's own words. */
  readonly complaint: string;

  constructor(kind: EngineErrorKind, message: string, status: number, complaint: string) {
    super(kind, message);
    this.status = status;
    this.complaint = complaint;
  }
}

const OVERFLOW =
  /context[ _](length|size|window|limit)|max(imum)?[ _](model|sequence|prompt|input)[ _]len|(prompt|input) is too long|input (length|token count).{0,40}exceeds|reduce the length|too large for model|exceeded model token limit|tokens \+ `?max_new_tokens/i;
/** llama-server's words when requests that each fit have filled the cache that they share. */
const CROWDED = /context size has been exceeded/i;
const STARTING = /loading/i;
const NO_SYSTEM =
  /(system|developer) (role|message|prompt|instruction)s? (is |are )?not (supported|enabled)/i;
/** OpenRouter's words, with status 404, when no provider takes all that was sent. */
const NO_PROVIDER = /can handle the requested parameters/i;
const NO_CREDIT = /insufficient[ _](quota|balance|credits)/i;
const BAD_KEY = /(invalid|incorrect)[ _]api[ _]key|api[ _]key (is )?(not valid|invalid)|valid api key/i;
const NO_MODEL = /model_not_found|(invalid|unknown|no such) model|model\b.{0,120}\b(not found|not exist)/i;
/** Limits are commonly by the minute. With the client's waits, these take over 3 minutes. */
const RATE_LIMIT_ATTEMPTS = 20;
const PATIENT_ATTEMPTS = 8;
const GATEWAY_ATTEMPTS = 3;
const LONGEST_WAIT_MS = 10 * 60_000;
const QUOTED_CHARACTERS = 300;
const LONGEST_PAGE = 20_000;

export interface Complaint {
  status: number;
  /** With the key already taken out. */
  body: string;
  headers?: Headers;
  hasKey: boolean;
  /** Otherwise a server that is loading has been restarted, and its model must be checked again. */
  waitsForStart: boolean;
}

/** What a server's error means for the trial, and for the run. */
export function faultOf({ status, body: sent, headers, hasKey, waitsForStart }: Complaint): EngineError {
  // A page's markup and scripts hold words such as "loading" that say nothing of the fault.
  const body = parseJson(sent) === undefined ? withoutMarkup(sent) : sent;
  const said = `It said: ${wordsOf(body)}`;
  // Its words are left out, because servers quote parts of a refused key.
  if (status === 401 || (status < 429 && BAD_KEY.test(body))) {
    const cause = hasKey
      ? 'The server refused the API key. Check it'
      : 'The server wants an API key. Give one';
    return new EngineError('server', `${cause} (OPENAI_API_KEY on the command line).`);
  }
  if (status === 402 || NO_CREDIT.test(body)) {
    return new EngineError('server', `The account has no credit left. Add some, and resume. ${said}`);
  }
  if (status === 413 || (status !== 429 && OVERFLOW.test(body) && !CROWDED.test(body))) {
    return new EngineError('too_long', `The prompt and its reply do not fit the server's window. ${said}`);
  }
  if (/content[ _](filter|policy)|moderation/i.test(body)) {
    return new EngineError('failed', `The server's content filter blocked the prompt. ${said}`);
  }
  if (NO_SYSTEM.test(body)) {
    return new EngineError('unsupported', `The model takes no system message. Run it without one. ${said}`);
  }
  if (status === 503 && STARTING.test(body)) {
    const attempts = waitsForStart ? PATIENT_ATTEMPTS : 1;
    const message = 'The server is still loading its model. Try again when it is ready.';
    return new TransientError(message, { kind: 'outage', attempts, status });
  }
  if (status === 408 || status === 429 || (status >= 500 && status !== 501)) {
    const waitMs = retryAfter(headers);
    if (waitMs !== undefined && waitMs > LONGEST_WAIT_MS) {
      const minutes = Math.ceil(waitMs / 60_000);
      return new EngineError('server', `The server asks for a wait of ${minutes} minutes. Resume then.`);
    }
    const message = `The server failed with status ${status}. ${said}`;
    return new TransientError(message, { status, waitMs, ...retryFor(status, waitMs) });
  }
  const refusal = refusalOf(status, body);
  return refusal
    ? new Rejection('server', `${refusal} ${said}`, status, body)
    : new Rejection('failed', `The server rejected the request with status ${status}. ${said}`, status, body);
}

/** 529 is Anthropic's status for being overloaded. */
export const isRateLimit = (status: number | undefined): boolean => status === 429 || status === 529;

function retryFor(status: number, waitMs: number | undefined): Retry {
  if (isRateLimit(status)) return { attempts: RATE_LIMIT_ATTEMPTS };
  if (status >= 502 && status <= 504) return { kind: 'outage', attempts: GATEWAY_ATTEMPTS };
  return waitMs === undefined ? {} : { attempts: PATIENT_ATTEMPTS };
}

/** A cause that every other request would meet too. */
function refusalOf(status: number, body: string): string | undefined {
  if (NO_PROVIDER.test(body)) return undefined;
  if (NO_MODEL.test(body)) return 'The server has no such model. Check its name.';
  if (status === 403) return 'The server denies access. Check the API key and what it may use.';
  if (status === 404 || status === 405) {
    return `The server answers ${status}. Check the model's name, and the address, which usually ends in /v1.`;
  }
  return undefined;
}

export function retryAfter(headers: Headers | undefined, now = Date.now()): number | undefined {
  const given = headers?.get('retry-after')?.trim() ?? '';
  const waitMs = /^[\d.]+$/.test(given) ? 1000 * Number(given) : Date.parse(given) - now;
  return Number.isNaN(waitMs) ? undefined : Math.max(waitMs, 0);
}

const errorWords = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);

/** A proxy answers with a web page, which a gateway may pass on inside its own message. Its title says what happened. */
function withoutMarkup(text: string): string {
  const start = text.search(/<(!doctype html|html|head|body|title|h1|center)[\s>]/i);
  if (start < 0) return text;
  const page = text.slice(start, start + LONGEST_PAGE).replace(/<(script|style)\b.*?(<\/\1>|$)/gis, ' ');
  const headings = [...page.matchAll(/<(title|h1|pre)\b[^<>]*>(.*?)<\/\1>/gis)].map(
    ([, , inside = '']) => inside,
  );
  const parts = (headings.length > 0 ? headings : [page]).map((part) =>
    part
      .replace(/<[^<>]*(>|$)|&#?\w+;/g, ' ')
      .replace(/\s+/g, ' ')
      .trim(),
  );
  return (
    text.slice(0, start) +
    parts.filter((part, at) => !parts.slice(0, at).some((said) => said.includes(part))).join(': ')
  );
}

function wordsOf(body: string): string {
  const words = withoutMarkup(errorWords.safeParse(parseJson(body)).data ?? body)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return words.length > QUOTED_CHARACTERS ? `${words.slice(0, QUOTED_CHARACTERS)}...` : words || 'nothing.';
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
