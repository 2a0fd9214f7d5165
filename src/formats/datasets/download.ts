import { InputError } from '../../core/input-error.ts';
import { baseName, blobFile, checkSize, type InputFile } from './files/input-file.ts';
import { type Tick, ticker, type Watch } from './progress.ts';

/** Pinned, so that everyone gets the same questions and so the same id. */
export const AA_LCR = {
  name: 'AA-LCR 1.1',
  folder: 'datasets/ArtificialAnalysis/AA-LCR/resolve/9a77ef56b717057ade24ceab4d273712a0b4f19e',
  files: ['AA-LCR_Dataset.csv', 'extracted_text/AA-LCR_extracted-text.zip'],
} as const;

const REMEDY =
  'Check the connection or the mirror on the Models page, or download the files and choose them here.';

/** `hub` is huggingface.co or its mirror, with no final slash. */
export async function downloadAaLcr(hub: string, watch: Watch): Promise<InputFile[]> {
  const files: InputFile[] = [];
  for (const path of AA_LCR.files) {
    const name = baseName(path);
    try {
      const response = await fetch(`${hub}/${AA_LCR.folder}/${path}`, { signal: watch.signal });
      if (!response.ok) throw new InputError(`${hub} answered ${response.status} for ${name}. ${REMEDY}`);
      files.push(blobFile(name, await bodyOf(response, name, ticker(watch))));
    } catch (thrown) {
      if (thrown instanceof InputError || watch.signal?.aborted) throw thrown;
      throw new InputError(`${name} could not be downloaded from ${hub}. ${REMEDY}`);
    }
  }
  return files;
}

async function bodyOf({ body, headers }: Response, name: string, tick: Tick): Promise<Blob> {
  const reader = body?.getReader();
  const total = Number(headers.get('Content-Length'));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    chunks.push(part.value);
    checkSize([{ size: (size += part.value.length) }], name);
    // A compressed response states its packed length.
    await tick(`Downloading ${name}`, size, total && Math.max(total, size));
  }
  return new Blob(chunks);
}
