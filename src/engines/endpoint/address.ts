import { InputError } from '../../core/input-error.ts';
import { holdsKey } from './secrets.ts';

const HARMLESS_QUERY = 'api-version';

/** The base of a server's API, from its address as typed. No refusal quotes it, as it may hold a key. */
export function parseAddress(text: string, key = ''): string {
  const typed = text.trim();
  const absolute = /^[a-z][a-z\d+.-]*:\/\//i.test(typed) ? typed : `${schemeFor(typed)}://${typed}`;
  const url =
    /^https?:\/\/[^\s/]\S*$/i.test(absolute) && URL.canParse(absolute) ? new URL(absolute) : undefined;
  if (!url) {
    throw new InputError('The endpoint is not a web address. Write it like http://localhost:8080/v1.');
  }
  const hasQuery = [...url.searchParams.keys()].some((name) => name !== HARMLESS_QUERY);
  if (url.username || url.password || hasQuery || holdsKey(typed, key)) {
    throw new InputError(
      'The endpoint is stored with the run, so it cannot hold a key, a password or a query. Give the key apart: in OPENAI_API_KEY, or in the page’s own box.',
    );
  }
  const path = url.pathname.replace(/\/+$/, '').replace(/\/((chat\/)?completions|models)$/, '');
  return url.origin + (path || '/v1') + url.search;
}

/** A named host on its usual port is on the internet, where a key must not travel in the clear. */
function schemeFor(typed: string): string {
  return /^[^/:]+\.[a-z]+(:443)?(\/|$)/i.test(typed) ? 'https' : 'http';
}

export const isLoopback = (base: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(base).hostname);

/** `route` is relative to the base, such as `chat/completions`. */
export function routeUrl(base: string, route: string): string {
  const { origin, pathname, search } = new URL(base);
  return new URL(route, `${origin}${pathname}/`).href + search;
}

/** The key as pasted, made fit for a header. */
export function parseKey(text = ''): string {
  const key = text.trim().replace(/^Bearer\s+/i, '');
  if (/^[ -~]*$/.test(key)) return key;
  throw new InputError('The API key holds a line break or a character outside ASCII. Copy it again.');
}

/** These say nothing of what they are, and a browser must know one of them before its first request. */
export function hostedApiAt(base: string): 'OpenAI' | 'Anthropic' | 'OpenRouter' | undefined {
  const { hostname } = new URL(base);
  if (/(^|\.)api\.openai\.com$/.test(hostname)) return 'OpenAI';
  if (hostname === 'api.anthropic.com') return 'Anthropic';
  return /(^|\.)openrouter\.ai$/.test(hostname) ? 'OpenRouter' : undefined;
}
