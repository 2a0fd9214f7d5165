import { strToU8, Zip, ZipDeflate } from 'fflate';
import { InputError } from '../../core/input-error.ts';
import type { ExportFile } from './file.ts';

/** One file for a browser to save. */
export interface Bundle {
  name: string;
  content: Blob;
}

/** The sizes in a plain zip have 32 bits. */
const MOST_BYTES = 2 ** 32 - 2 ** 24;
/** Small blobs are slow to make, and a browser can keep large ones on disk. */
const BATCH = 2 ** 22;

/** One file stays as it is, and several become a zip. */
export async function bundle(files: Iterable<ExportFile>, zipName: string): Promise<Bundle> {
  const all: Bundle[] = [];
  for (const { name, content } of files) all.push({ name, content: blobOf(content, all) });
  return all.length === 1 && all[0] ? all[0] : { name: zipName, content: await zipOf(all) };
}

function blobOf(pieces: Iterable<string>, earlier: readonly Bundle[]): Blob {
  const blobs: Blob[] = [];
  let size = earlier.reduce((sum, { content }) => sum + content.size, 0);
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH) continue;
    const bytes = strToU8(batch);
    blobs.push(new Blob([bytes as BlobPart]));
    batch = '';
    if ((size += bytes.length) > MOST_BYTES) {
      throw new InputError(
        'This export is past the limit of 4 GiB for the page. Export the run file, and give it to "longtrack export".',
      );
    }
  }
  return new Blob([...blobs, batch]);
}

async function zipOf(files: readonly Bundle[]): Promise<Blob> {
  const parts: BlobPart[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(bytes as BlobPart);
  });
  for (const { name, content } of files) {
    const entry = new ZipDeflate(name);
    zip.add(entry);
    for (let at = 0; at < content.size; at += BATCH) {
      entry.push(new Uint8Array(await content.slice(at, at + BATCH).arrayBuffer()));
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}
