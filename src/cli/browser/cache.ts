import { mkdir, readlink, rm } from 'node:fs/promises';
import { homedir, hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import { InputError, messageOf } from '../../core/input-error.ts';
import { LOCKING } from '../run/run-store.ts';

/** The browser's profile, which holds the downloaded models. Only one browser can have it open. */
export interface Cache {
  profile: string;
  release(): Promise<void>;
}

export function defaultCache(program: string): string {
  // A snap may not write to a hidden folder.
  if (program.startsWith('/snap/')) return join(homedir(), 'snap', 'chromium', 'common', 'longtrack');
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'longtrack');
}

export async function holdCache(folder: string): Promise<Cache> {
  const profile = resolve(folder, 'browser');
  try {
    await mkdir(profile, { recursive: true });
    // The browser keeps a second one out too, so losing this lock harms nothing.
    const unlock = await lock(profile, { ...LOCKING, onCompromised: () => undefined });
    await clearForeignLock(profile);
    return { profile, release: () => unlock().catch(() => undefined) };
  } catch (thrown) {
    const name = JSON.stringify(folder);
    throw new InputError(
      (thrown as NodeJS.ErrnoException).code === 'ELOCKED'
        ? `Another command is using the model cache in ${name}. Let it finish, or give this one its own with --cache.`
        : `Cannot keep models in ${name}: ${messageOf(thrown)}. Give another folder as --cache.`,
    );
  }
}

/** Chrome never clears a lock left under another host name, and each new container has another. */
async function clearForeignLock(profile: string): Promise<void> {
  const path = join(profile, 'SingletonLock');
  const holder = await readlink(path).catch(() => undefined);
  if (holder && holder.replace(/-\d+$/, '') !== hostname()) await rm(path, { force: true });
}
