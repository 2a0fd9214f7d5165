import type { Model } from '../model.ts';
import { throttled } from '../throttled.ts';
import { fileName, fileUrl, modelName, partUrls } from './addresses.ts';
import { blobSource, chunksOf } from './byte-source.ts';
import { contentHash } from './content-hash.ts';
import { describeModel } from './describe.ts';
import { readHeader } from './header.ts';
import { modelFolderOf, withModelFolder } from './model-folder.ts';
import { remoteSource } from './remote.ts';

/** Adds and removes GGUF models. Every refusal is one line for the user. It needs a worker. */
export interface GgufFiles {
  /** Reads only the header. Takes a hub's page for a file, and any part of a split model. */
  inspectUrl(url: string): Promise<Model>;
  /** Copies one file, or all the parts of a split one, into the browser's storage. Progress is in bytes. */
  importFiles(files: File[], onProgress?: (done: number, total: number) => void): Promise<Model>;
  /** A download is stored under its address, so give the model with any mirror applied. */
  isStored(model: Model): Promise<boolean>;
  /** Also removes an unfinished download. */
  forget(model: Model): Promise<void>;
}

export const ggufFiles: GgufFiles = {
  async inspectUrl(typed) {
    const url = fileUrl(typed);
    const sources = [];
    for (const part of partUrls(url)) sources.push(await remoteSource(part));
    const name = modelName(fileName(url));
    return describeModel(await readHeader(sources), { id: `url:${url}`, name, source: { kind: 'url', url } });
  },

  async importFiles(files, onProgress) {
    const header = await readHeader(files.map((file) => ({ ...blobSource(file.name, file), file })));
    const originals = header.parts.map(({ file }) => file);
    const report = throttled((done, total) => onProgress?.(done, total));
    // Every byte is read twice: the hash names the place that it is copied to.
    let read = 0;
    const advance = (bytes: number): void => report(Math.floor((read += bytes) / 2), header.bytes);
    const sha256 = await contentHash(originals, advance);
    const name = originals[0]?.name ?? '';
    const source = { kind: 'file', name, sha256 } as const;
    const model = describeModel(header, { id: `file:${sha256.slice(0, 16)}`, name: modelName(name), source });

    await withModelFolder(source, async (modelFolder) => {
      if (await modelFolder.stored()) return advance(header.bytes);
      try {
        const parts: File[] = [];
        for (const [index, original] of originals.entries()) {
          parts[index] = await modelFolder.write(index, async (draft) => {
            draft.restart('');
            for await (const chunk of chunksOf(original.stream())) {
              draft.append(chunk);
              advance(chunk.length);
            }
          });
        }
        await modelFolder.seal({ parts, sha256 });
      } catch (thrown) {
        await modelFolder.clear();
        throw thrown;
      }
    });
    return model;
  },

  isStored: async ({ source }) => Boolean(await (await modelFolderOf(source)).stored()),

  forget: ({ source }) => withModelFolder(source, (modelFolder) => modelFolder.clear()),
};
