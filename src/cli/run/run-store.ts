import { appendFileSync } from 'node:fs';
import { type FileHandle, mkdir, open, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import { InputError, messageOf } from '../../core/input-error.ts';
import type { Run, RunRecord, TrialStore } from '../../core/records/run.ts';
import { type ReadRun, readRunFile, writeRunFile } from '../../formats/run-file.ts';
import type { RunFile as ResumableFile } from '../../library/experiment.ts';
import { replaceFiles } from '../replace-files.ts';

/** A run file that only this process may write. */
export interface RunFile extends ResumableFile {
  close(): Promise<void>;
}

/** A lock is renewed every second, so one that a killed process left goes stale while the next one waits. */
export const LOCKING = {
  realpath: false,
  update: 1000,
  stale: 4000,
  retries: { retries: 24, factor: 1, minTimeout: 250 },
};

export async function openRunFile(given: string): Promise<RunFile> {
  const name = JSON.stringify(given);
  const cannotWrite = (thrown: NodeJS.ErrnoException): never => {
    throw new InputError(
      thrown.code === 'ELOCKED' || thrown.code === 'ECOMPROMISED'
        ? `Another process is writing ${name}. Let it finish, or give another --out.`
        : `Cannot write ${name}: ${messageOf(thrown)}. Put that right, or give another --out.`,
    );
  };
  const path = await realpath(given).catch(() => resolve(given));
  if (given === '-' || (await stat(path).catch(() => undefined))?.isFile() === false) {
    throw new InputError(`--out cannot be ${name}. Give a file, such as run.longtrack.jsonl.`);
  }
  await mkdir(dirname(path), { recursive: true }).catch(cannotWrite);
  let broken: Error | undefined;
  const unlock = await lock(path, { ...LOCKING, onCompromised: (error) => (broken = error) }).catch(
    cannotWrite,
  );
  let appending: Promise<FileHandle> | undefined;
  let syncing: Promise<unknown> | undefined;

  async function release(): Promise<void> {
    const file = await appending?.catch(() => undefined);
    await file
      ?.datasync()
      .finally(() => file.close())
      .catch(cannotWrite);
  }

  async function close(): Promise<void> {
    await release();
    // It fails only for a lock that is no longer ours.
    await unlock().catch(() => undefined);
  }

  function storeFor(record: RunRecord): TrialStore {
    let opening: Promise<FileHandle> | undefined;
    return {
      async saveTrial(_, trial) {
        opening ??= appending = release().then(() => rewrite(path, record));
        const file = await opening.catch(cannotWrite);
        if (broken) cannotWrite(broken);
        try {
          // Waiting for the disk would hold up the next request. The line is safe from a kill already.
          appendFileSync(file.fd, `${JSON.stringify(trial)}\n`);
        } catch (thrown) {
          // Nothing more is written, so that only the last line can ever be torn.
          cannotWrite((broken = thrown as Error));
        }
        syncing ??= file.datasync().then(
          () => (syncing = undefined),
          (error: Error) => (broken = error),
        );
      },
    };
  }

  try {
    return { found: await read(path, name), storeFor, close };
  } catch (thrown) {
    await close();
    throw thrown;
  }
}

/** The run in a file, without taking the file. Whatever is wrong with it is said when it is opened. */
export async function runIn(path: string): Promise<Run | undefined> {
  const isFile = (await stat(path).catch(() => undefined))?.isFile();
  return isFile ? (await read(path, '').catch(() => undefined))?.record.run : undefined;
}

async function read(path: string, name: string): Promise<ReadRun | undefined> {
  try {
    const bytes = await readFile(path);
    return bytes.length === 0 ? undefined : readRunFile(bytes);
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new InputError(`${name} exists and cannot be resumed, so give another --out. ${messageOf(thrown)}`);
  }
}

/** All or nothing. It drops a torn line, and whatever an editor did to the encoding. */
async function rewrite(path: string, record: RunRecord): Promise<FileHandle> {
  await replaceFiles([{ path, content: writeRunFile(record) }]);
  return open(path, 'a');
}
