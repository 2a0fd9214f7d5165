import { InputError, quote } from '../core/input-error.ts';

/** Whether an address leads only to the machine that it is opened on. */
const isLocal = ({ hostname }: URL): boolean =>
  /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);

/** The address at which others can open `fragment`. Undefined if `site` is only this machine's. */
export function publicLink(site: string, fragment: string): string | undefined {
  const typed = site.trim();
  const spelt = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`;
  const url = URL.canParse(spelt) && !/\s/.test(spelt) ? new URL(spelt) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError(
      `${quote(typed)} is not a web address. One looks like https://example.org/longtrack/.`,
    );
  }
  if (isLocal(url)) return undefined;
  // The site's own addresses are relative, so its folder needs the closing slash.
  const path = /(?:\/|\.html)$/.test(url.pathname) ? url.pathname : `${url.pathname}/`;
  return `${url.origin}${path}${fragment}`;
}
