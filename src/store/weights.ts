import { sha256 } from 'hash-wasm';
import { contentHash } from '../engines/gguf/content-hash.ts';
import { withModelFolder } from '../engines/gguf/model-folder.ts';
import type { Model } from '../engines/model.ts';
import { folderUrl } from '../engines/webllm/folder.ts';
import { type CacheName, storedDigest } from '../engines/webllm/store.ts';

/** The files of one model in the browser's storage, whole or not. */
export interface StoredWeights {
  /** A folder of the private file system for a GGUF, and the address of the files for an MLC model. */
  place: string;
  bytes: number;
}

const GGUF_ROOT = 'gguf';
const CACHES: CacheName[] = ['webllm/model', 'webllm/config', 'webllm/wasm'];
const LIBRARIES = 'webllm/wasm';

const ggufRoot = async (): Promise<FileSystemDirectoryHandle> =>
  (await navigator.storage.getDirectory()).getDirectoryHandle(GGUF_ROOT, { create: true });

/** Where the engines keep this model, which must have any mirror applied. The weights come first. */
export async function placesOf({ source }: Model): Promise<string[]> {
  if (source.kind === 'endpoint') return [];
  if (source.kind === 'mlc') return [folderUrl(source.weights), new URL(source.library).href];
  return [source.kind === 'file' ? `file-${source.sha256}` : `url-${await sha256(source.url)}`];
}

async function* cachedFiles(): AsyncGenerator<{
  place: string;
  url: string;
  cacheName: CacheName;
  cache: Cache;
}> {
  for (const cacheName of CACHES) {
    const cache = await caches.open(cacheName);
    for (const { url } of await cache.keys()) {
      yield { place: cacheName === LIBRARIES ? url : new URL('.', url).href, url, cacheName, cache };
    }
  }
}

/** Also finds what no model names any more: an abandoned download, or one from an earlier mirror. */
export async function listWeights(): Promise<StoredWeights[]> {
  const sizes = new Map<string, number>();
  const count = (place: string, bytes = 0): unknown => sizes.set(place, (sizes.get(place) ?? 0) + bytes);
  for await (const folder of (await ggufRoot()).values()) {
    if (folder.kind !== 'directory') continue;
    for await (const file of folder.values()) {
      // A file that is being written may refuse to be read.
      if (file.kind === 'file') count(folder.name, (await file.getFile().catch(() => undefined))?.size);
    }
  }
  for await (const { place, url, cache } of cachedFiles()) {
    count(place, (await (await cache.match(url))?.blob())?.size);
  }
  return [...sizes].map(([place, bytes]) => ({ place, bytes }));
}

export async function deleteWeights(unwanted: string): Promise<void> {
  const root = await ggufRoot();
  for await (const name of root.keys()) {
    if (name === unwanted) await root.removeEntry(name, { recursive: true });
  }
  for await (const { place, url, cache } of cachedFiles()) {
    if (place === unwanted) await cache.delete(url);
  }
}

export interface Checked {
  wasDamaged: boolean;
  /** Names the files that were found sound. Given to a later check, it saves reading them again. */
  sound: Set<string>;
}

/** Deletes those of the model's files that no longer have the hash that they were stored with. */
export async function discardDamaged(model: Model, sound: Set<string>): Promise<Checked> {
  let wasDamaged = false;

  async function isDamaged(name: string, digest: string, read: () => Promise<Blob[]>): Promise<boolean> {
    const key = `${name} ${digest}`;
    if (sound.has(key)) return false;
    const found = await read()
      .then(contentHash)
      .catch(() => 'unreadable');
    if (found === digest) sound.add(key);
    else wasDamaged = true;
    return found !== digest;
  }

  if (model.engine === 'gguf') {
    await withModelFolder(model.source, async (folder) => {
      const stored = await folder.stored();
      const written = stored?.parts.map(({ lastModified }) => lastModified).join() ?? '';
      if (stored && (await isDamaged(written, stored.sha256, async () => stored.parts))) await folder.clear();
    });
  } else {
    const places = await placesOf(model);
    for await (const { place, url, cacheName, cache } of cachedFiles()) {
      const digest = places.includes(place) && (await storedDigest({ url, cacheName }));
      const read = async (): Promise<Blob[]> => [(await (await cache.match(url))?.blob()) ?? new Blob()];
      if (digest && (await isDamaged(url, digest, read))) await cache.delete(url);
    }
  }
  return { wasDamaged, sound };
}
