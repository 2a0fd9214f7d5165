import type { CallOptions } from '../engine.ts';
import { EngineError, throwIfStopped } from '../engine-error.ts';
import { sleep } from '../sleep.ts';
import { hostedApiAt, routeUrl } from './address.ts';
import { faultOf, isRateLimit, parseJson, TransientError } from './faults.ts';
import { causeOf, checkIsApi, readBody, whyUnreachable } from './network.ts';
import { pathTokens } from './path-tokens.ts';
import { withoutKey, withoutKeyParts } from './secrets.ts';

export interface Connection {
  /** It goes into a header and nowhere else. */
  key?: string;
  /** How long the server may stay silent. */
  timeoutMs?: number;
  /** The first wait before a retry. Each later one is twice as long. */
  backOffMs?: number;
  fetch?: typeof fetch;
}

/** Gathers one response, from its only JSON value or from each event of its stream. */
export interface Reader<T> {
  take(value: unknown): void;
  /** True once the rest of the stream is not wanted. */
  hasEnough?(): boolean;
  result(): T;
}

export interface Client {
  base: string;
  /**
   * A GET, or with a body a POST. It retries what may pass, with a new reader each time, and reports each wait.
   * It does not retry a lost connection, as the server may come back with another model.
   */
  request<T>(
    route: string,
    body: object | undefined,
    reader: () => Reader<T>,
    options: CallOptions,
  ): Promise<T>;
  json(route: string, body: object | undefined, options: CallOptions): Promise<unknown>;
  withoutKey(text: string): string;
}

export const DEFAULT_TIMEOUT_MS = 600_000;
const LONGEST_BACK_OFF_MS = 30_000;

export function createClient(base: string, connection: Connection, { waitsForStart = false } = {}): Client {
  const { key = '', timeoutMs = DEFAULT_TIMEOUT_MS, backOffMs = 500, fetch: send = fetch } = connection;
  const server = `The server at ${new URL(base).host}`;
  const secrets = [key, ...pathTokens(base)];
  const headers = {
    ...(key && { Authorization: `Bearer ${key}` }),
    // Any other server would fail a browser's preflight for this header.
    ...(hostedApiAt(base) === 'Anthropic' && { 'anthropic-dangerous-direct-browser-access': 'true' }),
  };
  let hasAnswered = false;
  /** A wait that the server asks of one request holds for all. */
  let quietUntil = 0;

  const cleaned = (text: string): string => secrets.reduce(withoutKeyParts, text);
  const fault = (status: number, body: string, headers?: Headers): EngineError =>
    faultOf({ status, headers, body: cleaned(body), hasKey: key !== '', waitsForStart });

  async function attempt<T>(
    route: string,
    body: object | undefined,
    reader: Reader<T>,
    stop?: AbortSignal,
  ): Promise<T> {
    const ended = new AbortController();
    const signal = AbortSignal.any(stop ? [stop, ended.signal] : [ended.signal]);
    let timer = setTimeout(() => ended.abort(), timeoutMs);

    function take(text: string, isError = false): void {
      clearTimeout(timer);
      timer = setTimeout(() => ended.abort(), timeoutMs);
      const value = parseJson(text);
      if (isError || reportsError(value)) throw fault(500, text);
      if (value === undefined && body)
        throw new TransientError('The server sent something that is not JSON.');
      reader.take(value);
    }

    try {
      const response = await send(routeUrl(base, route), {
        method: body ? 'POST' : 'GET',
        headers: { ...headers, ...(body && { 'Content-Type': 'application/json' }) },
        body: body && JSON.stringify(body),
        // Prompts and the key go only to the address that the user gave.
        redirect: 'manual',
        signal,
      });
      hasAnswered = true;
      checkIsApi(response);
      if (!response.ok) throw fault(response.status, await response.text(), response.headers);
      await readBody(response, take, reader.hasEnough);
      return reader.result();
    } catch (thrown) {
      const isTimedOut = ended.signal.aborted;
      ended.abort();
      throwIfStopped(stop);
      if (thrown instanceof EngineError) throw thrown;
      if (isTimedOut) {
        const message = `${server} was silent for ${timeoutMs / 1000} s, so the request timed out.`;
        // A reply may just be slow to start. A list is not.
        throw body ? new TransientError(message, { attempts: 2 }) : new EngineError('outage', message);
      }
      const cause = cleaned(causeOf(thrown));
      throw new EngineError(
        'outage',
        hasAnswered || /closed|reset/i.test(cause)
          ? `${server} broke the connection, or refused it (${cause}).`
          : await whyUnreachable(base, cause, send),
      );
    } finally {
      clearTimeout(timer);
    }
  }

  // The server sets these waits, for all requests at once, and each fault has its own number of attempts.
  const request: Client['request'] = async (route, body, reader, { signal, onProgress }) => {
    async function wait(until: number, why: string): Promise<void> {
      onProgress?.({ phase: 'waiting', reason: `${server} ${why}`, until });
      await sleep(until - Date.now(), signal);
    }
    for (let made = 1; ; made++) {
      while (Date.now() < quietUntil) await wait(quietUntil, 'has asked for a pause');
      try {
        return await attempt(route, body, reader(), signal);
      } catch (thrown) {
        if (!(thrown instanceof TransientError) || made >= thrown.attempts) throw thrown;
        quietUntil = Math.max(quietUntil, Date.now() + (thrown.waitMs ?? 0));
        // The spread keeps requests that failed together from coming back together.
        const backOff = Math.min(backOffMs * 2 ** (made - 1), LONGEST_BACK_OFF_MS) * (1 - Math.random() / 2);
        await wait(Math.max(quietUntil, Date.now() + Math.round(backOff)), whyWaiting(thrown));
      }
    }
  };

  return {
    base,
    request,
    json: (route, body, options) => request(route, body, lastValue, options),
    withoutKey: (text) => secrets.reduce(withoutKey, text),
  };
}

function whyWaiting({ status, kind }: TransientError): string {
  if (isRateLimit(status)) return 'limits the rate of requests';
  if (kind === 'outage') return 'is not ready';
  return status ? `failed with status ${status}` : 'gave no whole reply';
}

function lastValue(): Reader<unknown> {
  let last: unknown;
  return { take: (value) => void (last = value), result: () => last };
}

function reportsError(value: unknown): boolean {
  const { error, object } = Object(value) as { error?: unknown; object?: unknown };
  return Boolean(error) || object === 'error';
}
