import pRetry, { AbortError } from 'p-retry';
import { messageOf } from '../../core/input-error.ts';
import { EngineError, throwIfStopped } from '../engine-error.ts';
import { atRevision } from '../model.ts';

/**
 * WebLLM neither retries a download nor checks it. So files are fetched here and put in the caches
 * that it looks in, and it finds nothing left to download.
 */
export type CacheName = 'webllm/config' | 'webllm/wasm' | 'webllm/model';

export interface RemoteFile {
  url: string;
  /** The commit to fetch. */
  revision?: string;
  cacheName: CacheName;
  /** Where the file may be instead, if `url` has nothing. */
  fallbackUrl?: string;
  /** If the server has no such file, it is stored as empty, so that a later load needs no network. */
  optional?: boolean;
  /** Throws if these bytes are not the file. An `EngineError` is final; anything else is tried again. */
  check?(bytes: Uint8Array<ArrayBuffer>): unknown;
}

export interface Transfer {
  signal?: AbortSignal;
  /** How much of the file the current attempt has received. */
  onBytes?: (received: number) => void;
}

const DIGEST_HEADER = 'x-longtrack-sha256';
const RETRIES = { retries: 3, minTimeout: 500, factor: 4 };
const STALL_MS = 60_000;
/** Object stores answer 403 for a key that they lack, and huggingface.co 401 for a repository. */
const ABSENT = [401, 403, 404, 410];

/** The SHA-256 of the stored file, or undefined if it is not stored. */
export async function storedDigest({ url, cacheName }: RemoteFile): Promise<string | undefined> {
  const response = await (await caches.open(cacheName)).match(url);
  void response?.body?.cancel();
  return response?.headers.get(DIGEST_HEADER) ?? undefined;
}

export async function storedText({ url, cacheName }: RemoteFile): Promise<string | undefined> {
  return (await (await caches.open(cacheName)).match(url))?.text();
}

/** Downloads the file unless it is stored, and returns its SHA-256. */
export async function store(file: RemoteFile, transfer: Transfer = {}): Promise<string> {
  const known = await storedDigest(file);
  if (known) return known;
  const bytes = await download(file, transfer);
  const digest = await sha256(bytes);
  try {
    const cache = await caches.open(file.cacheName);
    await cache.put(file.url, new Response(bytes, { headers: { [DIGEST_HEADER]: digest } }));
  } catch (thrown) {
    const remedy = 'Delete a stored model, free some disk space or leave the private window.';
    throw new EngineError(
      'download',
      `The browser would not store the model (${messageOf(thrown)}). ${remedy}`,
    );
  }
  return digest;
}

export async function discard(cacheName: CacheName, matches: (url: string) => boolean): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) {
    if (matches(request.url)) await cache.delete(request);
  }
}

/** Fetches and checks a file, without storing it. */
export async function download(file: RemoteFile, transfer: Transfer = {}): Promise<Uint8Array<ArrayBuffer>> {
  throwIfStopped(transfer.signal);
  const remedy = 'Check the network or set a mirror, and try again: finished files are kept.';
  const attempt = (): Promise<Uint8Array<ArrayBuffer>> =>
    downloadOnce(file, transfer).catch((thrown: unknown) => {
      if (thrown instanceof EngineError) throw new AbortError(thrown);
      throw new EngineError('download', `Could not download ${file.url} (${messageOf(thrown)}). ${remedy}`);
    });
  return pRetry(attempt, { ...RETRIES, signal: transfer.signal }).finally(() =>
    throwIfStopped(transfer.signal),
  );
}

async function downloadOnce(file: RemoteFile, transfer: Transfer): Promise<Uint8Array<ArrayBuffer>> {
  const url = atRevision(file.url, file.revision);
  let bytes = await fetchBytes(url, transfer);
  if (!bytes && file.fallbackUrl)
    bytes = await fetchBytes(atRevision(file.fallbackUrl, file.revision), transfer);
  if (!bytes && file.optional) return new Uint8Array();
  if (!bytes) {
    throw new EngineError('download', `The server does not give ${url}. Check the address and any mirror.`);
  }
  await file.check?.(bytes);
  return bytes;
}

/** Undefined if the server has no such file. Some say so with a web page and a status of 200. */
async function fetchBytes(
  url: string,
  { signal, onBytes }: Transfer,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const stall = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => stall.abort(new Error('the server stopped sending')), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(url, {
      cache: 'no-store',
      signal: AbortSignal.any(signal ? [signal, stall.signal] : [stall.signal]),
    });
    if (ABSENT.includes(response.status)) return undefined;
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    if (response.headers.get('content-type')?.startsWith('text/html')) return undefined;
    const reader = response.body.getReader();
    const chunks: Uint8Array[] = [];
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(part.value);
      received += part.value.length;
      onBytes?.(received);
    }
    return joined(chunks, received);
  } finally {
    clearTimeout(timer);
  }
}

function joined(chunks: Uint8Array[], length: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
