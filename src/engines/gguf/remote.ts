import { quote } from '../../core/input-error.ts';
import { EngineError } from '../engine-error.ts';
import { fileName } from './addresses.ts';
import { type ByteSource, chunksOf } from './byte-source.ts';

/** How long a server may send nothing. */
export const PATIENCE_MS = 60_000;

/** A failure that asking again may cure. */
export class Interruption extends EngineError {
  constructor(url: string, cause: string) {
    const remedy =
      'Check the connection and that the server allows requests from other sites, or set a mirror.';
    super('download', `${where(url)} could not be downloaded (${cause}). ${remedy}`);
  }
}

function where(url: string): string {
  return `${quote(fileName(url))} on ${new URL(url).host}`;
}

/** Resolves to a successful response only. */
export async function request(url: string, init: RequestInit): Promise<Response> {
  // The browser's own cache would hold a second copy of the model.
  const response = await fetch(url, { ...init, cache: 'no-store' }).catch(() => {
    throw new Interruption(url, 'no answer');
  });
  const { ok, status } = response;
  if (ok) return response;
  if (status >= 500 || status === 408 || status === 429) throw new Interruption(url, `HTTP ${status}`);
  const remedy = [401, 403].includes(status)
    ? 'It is private, gated or not there: check the address, or download it yourself and add the file.'
    : 'Check the address and the mirror.';
  throw new EngineError('download', `${where(url)} answers HTTP ${status}. ${remedy}`);
}

/** The size of the whole file, or 0 when the server does not tell. */
export function wholeSize({ status, headers }: Response): number {
  if (status === 206) return Number(headers.get('Content-Range')?.split('/')[1]) || 0;
  return headers.has('Content-Encoding') ? 0 : Number(headers.get('Content-Length'));
}

/** Reads by ranges. From a server that knows none, it reads as far as it must and hangs up. */
export async function remoteSource(url: string): Promise<ByteSource> {
  const get = (start: number, end: number): Promise<Response> =>
    request(url, {
      headers: { Range: `bytes=${start}-${end - 1}` },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  const first = await get(0, 1);
  await first.body?.cancel();
  const size =
    wholeSize(first) || (await request(url, { method: 'HEAD' }).then(wholeSize, () => 0)) || Infinity;

  async function read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
    if (start >= size) return new Uint8Array();
    const response = await get(start, end);
    const skip = response.status === 206 ? 0 : start;
    const wanted = skip + end - start;
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let length = 0;
    try {
      for await (const chunk of chunksOf(response.body)) {
        chunks.push(chunk);
        if ((length += chunk.length) >= wanted) break;
      }
    } catch {
      throw new Interruption(url, 'the connection dropped');
    }
    return new Uint8Array(await new Blob(chunks).slice(skip, wanted).arrayBuffer());
  }

  return { name: fileName(url), size, read };
}
