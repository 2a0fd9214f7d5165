import { access, constants, mkdir, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';

export interface NewFile {
  path: string;
  content: Iterable<string>;
}

/** Each is written beside its place, and none is moved there until all are whole. A link stays a link. */
export async function replaceFiles(files: Iterable<NewFile> | AsyncIterable<NewFile>): Promise<void> {
  const drafts = new Map<string, string>();
  try {
    for await (const { path: given, content } of files) {
      const path = await realpath(given).catch(() => given);
      const earlier = await stat(path).catch(() => undefined);
      // A rename would go through a read-only file.
      if (earlier) await access(path, constants.W_OK);
      await mkdir(dirname(path), { recursive: true });
      const draft = `${path}.${crypto.randomUUID().slice(0, 8)}.partial`;
      // A stream that opened the draft itself could do so after a failure had been cleaned up.
      const file = await open(draft, 'wx', earlier?.mode);
      drafts.set(draft, path);
      await pipeline(content, file.createWriteStream({ flush: true }));
    }
    for (const [draft, path] of drafts) await rename(draft, path);
  } catch (thrown) {
    await Promise.allSettled([...drafts.keys()].map((draft) => rm(draft)));
    throw thrown;
  }
}
