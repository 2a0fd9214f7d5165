import { InputError, quote } from '../../../core/input-error.ts';
import { MAXIMUMS } from '../../../core/maximums.ts';
import { whole } from '../../../core/words.ts';

/** A file from a disk, a drop or a zip. It is read only if it is needed. */
export interface InputFile {
  /** With `/` between folders. */
  path: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

export function blobFile(path: string, blob: Blob): InputFile {
  const bytes = async (): Promise<Uint8Array> => {
    try {
      return new Uint8Array(await blob.arrayBuffer());
    } catch {
      throw new InputError(`${quote(path)} has changed or moved since it was chosen. Choose it again.`);
    }
  };
  return { path, size: blob.size, bytes };
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const withoutExtension = (path: string): string => path.replace(/\.[a-z]\w{0,7}$/i, '');

/** What operating systems and office programs leave in a folder unasked. */
export function isClutter(path: string): boolean {
  return /(?:^|\/)(?:\.[^./]|~\$|__MACOSX\/|(?:Thumbs\.db|desktop\.ini)$)/i.test(path);
}

/** `subject` starts the message, such as `"a.zip", unpacked,`. */
export function checkSize(
  files: readonly { size: number }[],
  subject: string,
  limit = MAXIMUMS.importBytes,
): void {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (bytes <= limit) return;
  const mebibytes = whole(Math.ceil(bytes / 2 ** 20));
  throw new InputError(
    `${subject} is ${mebibytes} MiB, past the limit of ${limit / 2 ** 20} MiB. Import it in parts.`,
  );
}
