import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError, messageOf } from '../core/input-error.ts';
import { MAXIMUMS } from '../core/maximums.ts';
import { decodeText } from '../formats/text.ts';
import { protectInput } from './inputs.ts';

const REMEDIES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the path, or give - for standard input',
  EISDIR: 'it is a folder. Give a file',
  EACCES: 'permission is denied. Make it readable',
};

/** The text of a file, or of standard input for `-`. */
export async function readText(path: string): Promise<string> {
  return decodeText(await readBytes(path));
}

export async function readBytes(path: string): Promise<Buffer> {
  await protectInput(path);
  try {
    if (path !== '-') checkSize((await stat(path)).size);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      checkSize((size += (chunk as Buffer).length));
      chunks.push(chunk as Buffer);
    }
    return Buffer.concat(chunks);
  } catch (thrown) {
    if (thrown instanceof InputError) throw thrown;
    const cause = REMEDIES[(thrown as NodeJS.ErrnoException).code ?? ''] ?? messageOf(thrown);
    throw new InputError(`Cannot read ${JSON.stringify(path)}: ${cause}.`);
  }
}

function checkSize(bytes: number): void {
  if (bytes > MAXIMUMS.importBytes) throw new InputError('The input is past the limit of 512 MiB. Split it.');
}

/** Spells out what a terminal would obey, as JSON does, so that a JSON line still holds the same data. */
export function withoutControls(text: string): string {
  return text.replace(
    /(?![\t\n]|\r\n)\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Resolves when the reader is ready for more, so that a slow one does not fill our memory. */
export async function writeLine(line: string): Promise<void> {
  if (!process.stdout.write(`${withoutControls(line)}\n`)) await once(process.stdout, 'drain');
}

/** One line on standard error. It may quote the user's input, so it holds no control characters. */
export function warn(message: string): void {
  // A progress bar may be on this line. It draws itself again on the next.
  if (process.stderr.isTTY) process.stderr.write('\r\x1B[K');
  process.stderr.write(`longtrack: ${message.replace(/\p{Cc}+/gu, ' ')}\n`);
}
