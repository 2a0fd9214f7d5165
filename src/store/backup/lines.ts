import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';

const CHUNK_BYTES = 2 ** 20;

export async function encodingOf(file: Blob): Promise<string> {
  return getBOMEncoding(new Uint8Array(await file.slice(0, 3).arrayBuffer())) ?? 'utf-8';
}

/** The lines that hold text, with their numbers. `onRead` gets the bytes read so far, and may throw to stop. */
export async function* numberedLines(
  file: Blob,
  onRead?: (bytes: number) => void,
): AsyncGenerator<[text: string, number: number]> {
  const decoder = new TextDecoder(await encodingOf(file), { fatal: true });
  let rest = '';
  let number = 0;
  let afterReturn = false;
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    const bytes = await file.slice(at, at + CHUNK_BYTES).arrayBuffer();
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: true });
    } catch {
      throw new InputError(`The file is damaged after line ${number}: it holds bytes that are not text.`);
    }
    const pieces = text.slice(Number(afterReturn && text.startsWith('\n'))).split(/\r\n|\n|\r/);
    afterReturn = text.endsWith('\r');
    const open = pieces.pop() ?? '';
    for (const piece of pieces) {
      const line = (rest + piece).trim();
      rest = '';
      number++;
      if (line) yield [line, number];
    }
    // A little under the limit is the longest string that a browser can make.
    if (rest.length + 2 * CHUNK_BYTES >= MAXIMUMS.importBytes) {
      throw new InputError(`Line ${number + 1} is past the limit of 512 MiB.`);
    }
    rest += open;
    onRead?.(Math.min(at + CHUNK_BYTES, file.size));
  }
  if (rest.trim()) yield [rest.trim(), number + 1];
}
