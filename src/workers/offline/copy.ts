import pLimit from 'p-limit';
import { isAsset } from './files.ts';

/** The kept files of one site. Assets of several releases lie side by side, since their names differ. */
export interface Copy {
  /** Never rejects: with storage broken, the network still serves. */
  find(path: string): Promise<Response | undefined>;
  put(path: string, response: Response): Promise<void>;
  /** Fetches those that are not kept yet. It rejects once all have been tried, if any failed. */
  add(paths: string[]): Promise<void>;
  paths(): Promise<string[]>;
  remove(paths: string[]): Promise<void>;
}

/** Leaves most of a browser's six connections to the page. */
const AT_ONCE = 3;

export function openCopy(site: string): Copy {
  // Sites under two paths of one host share their storage.
  const cacheName = `longtrack/site ${new URL(site).pathname}`;
  const underWay = new Map<string, Promise<void>>();

  const find: Copy['find'] = (path) =>
    caches.match(site + path, { cacheName, ignoreVary: true }).catch(() => undefined);

  const put: Copy['put'] = async (path, response) => {
    // Some hosts answer for a missing file with their front page.
    const isStandIn = isAsset(path) && response.headers.get('Content-Type')?.includes('text/html');
    if (response.status !== 200 || isStandIn) throw new Error(`The host lacks ${path}.`);
    await (await caches.open(cacheName)).put(site + path, response);
  };

  async function download(path: string): Promise<void> {
    // What the page has just loaded then comes from the browser's own cache, and costs no transfer.
    if (!(await find(path))) await put(path, await fetch(site + path, { cache: 'force-cache' }));
  }

  function addOne(path: string): Promise<void> {
    const adding = underWay.get(path) ?? download(path).finally(() => underWay.delete(path));
    underWay.set(path, adding);
    return adding;
  }

  return {
    find,
    put,
    async add(paths) {
      const limit = pLimit(AT_ONCE);
      const adding = [...new Set(paths)].map((path) => limit(addOne, path));
      // One that fails does not keep out the rest.
      await Promise.allSettled(adding);
      await Promise.all(adding);
    },
    paths: async () => (await (await caches.open(cacheName)).keys()).map(({ url }) => url.slice(site.length)),
    async remove(paths) {
      const cache = await caches.open(cacheName);
      await Promise.all(paths.map((path) => cache.delete(site + path, { ignoreVary: true })));
    },
  };
}
