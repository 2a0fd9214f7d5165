import { InputError, quote } from '../../core/input-error.ts';
import type { CallOptions } from '../engine.ts';
import { EngineError, throwIfStopped } from '../engine-error.ts';
import { atRevision, type Model } from '../model.ts';
import { throttled } from '../throttled.ts';
import { fileName, partUrls } from './addresses.ts';
import { blobSource } from './byte-source.ts';
import { contentHash } from './content-hash.ts';
import { download } from './download.ts';
import { type Header, readHeader } from './header.ts';
import { type ModelFolder, type StoredModel, withModelFolder } from './model-folder.ts';

async function downloadParts(
  urls: string[],
  expectedBytes: number,
  modelFolder: ModelFolder,
  { signal, onProgress }: CallOptions,
): Promise<File[]> {
  const report = throttled((done, total) => onProgress?.({ phase: 'download', done, total }));
  const parts: File[] = [];
  let before = 0;
  for (const [index, url] of urls.entries()) {
    const last = index === urls.length - 1;
    const progress = (done: number, total: number): void =>
      report(
        before + done,
        last && total ? before + total : Math.max(expectedBytes, total && before + total),
      );
    const part = await modelFolder.write(index, (draft) =>
      download(url, draft, { signal, onProgress: progress }),
    );
    before += part.size;
    parts.push(part);
  }
  return parts;
}

/** A model's checked files from the browser's storage, downloaded first if they are not there. */
export function obtain(model: Model, options: CallOptions): Promise<StoredModel & { header: Header }> {
  const { source } = model;
  return withModelFolder(source, async (modelFolder) => {
    const urls = source.kind === 'url' ? partUrls(atRevision(source.url, source.revision)) : [];
    const stored = await modelFolder.stored();
    if (!stored && source.kind === 'file') {
      const message = `${quote(source.name)} is not in this browser's storage. Add the file again.`;
      throw new EngineError('download', message);
    }
    const parts = stored?.parts ?? (await downloadParts(urls, model.downloadBytes, modelFolder, options));
    options.onProgress?.({ phase: 'load' });
    const names = urls.map(fileName);
    const header = await readHeader(
      parts.map((part, index) => blobSource(names[index] ?? model.name, part)),
    ).catch(async (thrown: unknown) => {
      if (!(thrown instanceof InputError)) throw thrown;
      await modelFolder.clear();
      throw new EngineError('bad_model', thrown.message);
    });
    if (stored) return { ...stored, header };
    const sha256 = await contentHash(parts, () => throwIfStopped(options.signal));
    await modelFolder.seal({ parts, sha256 });
    return { parts, sha256, header };
  });
}
