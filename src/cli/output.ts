import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError, messageOf } from '../core/input-error.ts';
import type { ExportFile } from '../formats/exports/file.ts';
import { decodeText } from '../formats/text.ts';
import { isStandardOutput, refuseIfInput, standardOutput, statOf } from './inputs.ts';
import { type NewFile, replaceFiles } from './replace-files.ts';
import { withoutControls } from './streams.ts';

const CAUSES: Readonly<Record<string, string>> = {
  EISDIR: 'it is a folder',
  EEXIST: 'a file stands where a folder is needed',
  ENOTDIR: 'a file stands where a folder is needed',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

/** Makes the folder if need be. Files of other names in it stay. */
export async function writeFolder(folder: string, files: Iterable<ExportFile>): Promise<void> {
  if (folder === '-' || folder === '')
    throw new InputError('This format is a folder. Give its path as --out.');
  async function* checked(): AsyncIterable<NewFile> {
    for (const { name, content } of files) {
      const path = join(folder, name);
      await checkReplaceable(path);
      yield { path, content };
    }
  }
  await replaceFiles(checked()).catch(refusal(folder));
}

/** `-` is standard output. A file is written whole or not at all. */
export async function writeFile(path: string, content: Iterable<string>): Promise<void> {
  const found = path === '-' ? standardOutput() : await statOf(path);
  if (!found || (!isStandardOutput(found) && (found.isFile() || found.isDirectory()))) {
    return checkReplaceable(path)
      .then(() => replaceFiles([{ path, content }]))
      .catch(refusal(path));
  }
  // Whatever is not a file may end at a terminal.
  const shown = found.isFile() ? content : [...content].map(withoutControls);
  if (isStandardOutput(found)) return pipeline(shown, process.stdout, { end: false });
  await pipeline(shown, createWriteStream(path)).catch(refusal(path));
}

/** Any file is, but an input, or a run file, which may be the only copy of hours of work. */
async function checkReplaceable(path: string): Promise<void> {
  const found = await statOf(path);
  if (!found) return;
  if (!found.isFile())
    throw cannotWrite(path, { code: found.isDirectory() ? 'EISDIR' : '', message: 'it is no file' });
  await refuseIfInput(path);
  if (await isRunFile(path))
    throw new InputError(`${JSON.stringify(path)} is a run file, so it stays. Give another --out.`);
}

/** Only the system's errors are about the path. Others come from making the content. */
const refusal =
  (path: string) =>
  (thrown: NodeJS.ErrnoException): never => {
    throw thrown.code === undefined ? thrown : cannotWrite(path, thrown);
  };

export function cannotWrite(path: string, thrown: unknown): InputError {
  const cause = CAUSES[(thrown as NodeJS.ErrnoException).code ?? ''] ?? messageOf(thrown);
  return new InputError(`Cannot write ${JSON.stringify(path)}: ${cause}. Give another --out.`);
}

async function isRunFile(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(2 ** 20)).finally(() => file.close());
  return /^\s*\{[^\r\n]*"format"\s*:\s*"longtrack-run"/.test(decodeText(buffer.subarray(0, bytesRead)));
}
