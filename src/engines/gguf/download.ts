import pRetry from 'p-retry';
import { throwIfStopped } from '../engine-error.ts';
import { chunksOf } from './byte-source.ts';
import { Interruption, PATIENCE_MS, request, wholeSize } from './remote.ts';

/** A file being written. It may hold the start of an earlier, interrupted download. */
export interface Draft {
  size(): number;
  /** Which version of the server's file the bytes came from; empty if that is unknown. */
  version(): string;
  restart(version: string): void;
  append(bytes: Uint8Array): void;
}

export interface DownloadOptions {
  signal?: AbortSignal;
  /** `total` is 0 while it is unknown. */
  onProgress?: (done: number, total: number) => void;
  firstWaitMs?: number;
}

/** Attempts in a row that get no further, after which it gives up. */
const MOST_IN_VAIN = 4;

/** Resolves only once the draft holds the whole file. It goes on from where the last attempt broke off. */
export async function download(url: string, draft: Draft, options: DownloadOptions = {}): Promise<void> {
  const { signal, firstWaitMs = 500 } = options;
  let [furthest, inVain] = [0, 0];
  await pRetry(() => attempt(url, draft, options), {
    forever: true,
    minTimeout: firstWaitMs,
    maxTimeout: 8 * firstWaitMs,
    shouldRetry(thrown) {
      inVain = draft.size() > furthest ? 0 : inVain + 1;
      furthest = Math.max(furthest, draft.size());
      return thrown instanceof Interruption && inVain <= MOST_IN_VAIN && !signal?.aborted;
    },
  }).finally(() => throwIfStopped(signal));
}

function versionOf(response: Response): string {
  const stamp = response.headers.get('ETag') ?? response.headers.get('Last-Modified');
  return stamp && wholeSize(response) ? `${wholeSize(response)} ${stamp}` : '';
}

/** A response, and how many of its first bytes the draft already holds. */
async function open(url: string, draft: Draft, signal: AbortSignal): Promise<[Response, number]> {
  if (draft.size() > 0 && draft.version()) {
    // Asking for the last byte again keeps the range valid when the draft is already whole.
    const headers = { Range: `bytes=${draft.size() - 1}-` };
    const rest = await request(url, { headers, signal }).catch((thrown: unknown) => {
      if (thrown instanceof Interruption) throw thrown;
    });
    if (rest?.status === 206 && versionOf(rest) === draft.version()) return [rest, 1];
    await rest?.body?.cancel();
  }
  const whole = await request(url, { signal });
  draft.restart(versionOf(whole));
  return [whole, 0];
}

async function attempt(url: string, draft: Draft, { signal, onProgress }: DownloadOptions): Promise<void> {
  throwIfStopped(signal);
  const stalled = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => stalled.abort(), PATIENCE_MS);
  let timer = watch();
  try {
    const [response, held] = await open(url, draft, AbortSignal.any([stalled.signal, signal ?? []].flat()));
    const total = wholeSize(response);
    let skip = held;
    onProgress?.(draft.size(), total);
    for await (const chunk of bodyOf(url, response)) {
      clearTimeout(timer);
      timer = watch();
      draft.append(chunk.subarray(skip));
      skip = Math.max(0, skip - chunk.length);
      onProgress?.(draft.size(), total);
    }
    if (draft.size() < total) throw new Interruption(url, 'it ended early');
  } finally {
    clearTimeout(timer);
  }
}

async function* bodyOf(url: string, response: Response): AsyncGenerator<Uint8Array> {
  try {
    yield* chunksOf(response.body);
  } catch {
    throw new Interruption(url, 'the connection dropped');
  }
}
