import { sha256 } from 'hash-wasm';
import { z } from 'zod';
import { EngineError } from '../engine-error.ts';
import type { Model } from '../model.ts';
import type { Draft } from './download.ts';

const ROOT = 'gguf';
/** Written last: without it, the parts are drafts. */
const RECEIPT = 'receipt.json';
const receiptSchema = z.object({ sha256: z.string(), sizes: z.array(z.number()) });

export interface StoredModel {
  parts: File[];
  sha256: string;
}

/** One model's folder in the browser's private file system. */
export interface ModelFolder {
  /** Nothing, unless every part is there in full. */
  stored(): Promise<StoredModel | undefined>;
  write(index: number, fill: (draft: Draft) => Promise<void>): Promise<File>;
  seal(model: StoredModel): Promise<void>;
  clear(): Promise<void>;
}

/** TypeScript has this only among its types for workers. */
interface OpenFile {
  getSize(): number;
  write(bytes: Uint8Array, options: { at: number }): number;
  truncate(size: number): void;
  flush(): void;
  close(): void;
}

const partName = (index: number): string => `part-${index + 1}.gguf`;
const isNamed = (thrown: unknown, name: string): boolean => (thrown as Error | undefined)?.name === name;

function noRoom(): EngineError {
  const remedy = 'Delete a stored model, free some disk space, or leave private browsing.';
  return new EngineError('download', `The browser's storage has no room for this model. ${remedy}`);
}

async function rootFolder(): Promise<FileSystemDirectoryHandle> {
  try {
    return await (await navigator.storage.getDirectory()).getDirectoryHandle(ROOT, { create: true });
  } catch (thrown) {
    if (isNamed(thrown, 'QuotaExceededError')) throw noRoom();
    const remedy = 'Leave private browsing, allow site data, and open the app over https or on localhost.';
    throw new EngineError('unsupported', `This browser gives the page no storage for models. ${remedy}`);
  }
}

function append(file: OpenFile, bytes: Uint8Array): void {
  // Some browsers report a full disk only by writing less.
  if (file.write(bytes, { at: file.getSize() }) !== bytes.length) throw noRoom();
}

function overwrite(file: OpenFile, text: string): void {
  file.truncate(0);
  append(file, new TextEncoder().encode(text));
}

async function keyOf(source: Model['source']): Promise<string> {
  if (source.kind === 'mlc') throw new EngineError('bad_model', 'An MLC model needs the webllm engine.');
  return source.kind === 'file' ? `file-${source.sha256}` : `url-${await sha256(source.url)}`;
}

export async function modelFolderOf(source: Model['source']): Promise<ModelFolder> {
  const key = await keyOf(source);
  const root = await rootFolder();

  async function read(name: string): Promise<File> {
    return (await (await root.getDirectoryHandle(key)).getFileHandle(name)).getFile();
  }

  async function edit(name: string, change: (file: OpenFile) => unknown): Promise<void> {
    let file: OpenFile | undefined;
    try {
      const folder = await root.getDirectoryHandle(key, { create: true });
      const handle: unknown = await folder.getFileHandle(name, { create: true });
      file = await (handle as { createSyncAccessHandle(): Promise<OpenFile> }).createSyncAccessHandle();
      await change(file);
      file.flush();
    } catch (thrown) {
      throw isNamed(thrown, 'QuotaExceededError') ? noRoom() : thrown;
    } finally {
      file?.close();
    }
  }

  return {
    async stored() {
      try {
        const receipt = receiptSchema.parse(JSON.parse(await (await read(RECEIPT)).text()));
        const parts = await Promise.all(receipt.sizes.map((_, index) => read(partName(index))));
        const whole = parts.every((part, index) => part.size === receipt.sizes[index]);
        return whole ? { parts, sha256: receipt.sha256 } : undefined;
      } catch {
        return undefined;
      }
    },

    async write(index, fill) {
      const name = partName(index);
      let version = await read(`${name}.version`).then(
        (file) => file.text(),
        () => '',
      );
      await edit(`${name}.version`, (note) =>
        edit(name, (file) =>
          fill({
            size: () => file.getSize(),
            version: () => version,
            append: (bytes) => append(file, bytes),
            restart(next) {
              file.truncate(0);
              overwrite(note, (version = next));
            },
          }),
        ),
      );
      return read(name);
    },

    seal: ({ parts, sha256 }) =>
      edit(RECEIPT, (file) =>
        overwrite(file, JSON.stringify({ sha256, sizes: parts.map(({ size }) => size) })),
      ),

    clear: () =>
      root.removeEntry(key, { recursive: true }).catch((thrown: unknown) => {
        if (!isNamed(thrown, 'NotFoundError')) throw thrown;
      }),
  };
}

/** Waits until no other tab is writing this model. */
export async function withModelFolder<T>(
  source: Model['source'],
  work: (modelFolder: ModelFolder) => Promise<T>,
): Promise<T> {
  const modelFolder = await modelFolderOf(source);
  return navigator.locks.request(`${ROOT}/${await keyOf(source)}`, () => work(modelFolder));
}
