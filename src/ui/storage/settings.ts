import type { Setting } from '../../store/backup/backups.ts';
import type { Merged } from '../../store/backup/restore.ts';

const PREFIX = 'longtrack.';

/**
 * These hold for this browser only: speeds that it measured, notes of work under way, and the servers that the
 * user has agreed to call without being asked. API keys are never stored, so no backup can hold one.
 */
const LOCAL = /^(paces|guessFactors|keylessServers|lastCopy|underWay\..*)$/;

export function* storedSettings(): Iterable<Setting> {
  for (const [key, text] of Object.entries<string>(localStorage).sort()) {
    const name = key.slice(PREFIX.length);
    if (!key.startsWith(PREFIX) || LOCAL.test(name)) continue;
    try {
      yield { kind: 'setting', value: { name, value: JSON.parse(text) } };
    } catch {
      // The page takes it for unset too.
    }
  }
}

export function mergeSetting({ value: { name, value } }: Setting): Merged {
  const [here, text] = [localStorage.getItem(PREFIX + name), JSON.stringify(value)];
  if (LOCAL.test(name) || here === text) return { added: false };
  if (here !== null) return { added: false, notice: 'Settings that were already set here are kept.' };
  localStorage.setItem(PREFIX + name, text);
  return { added: true };
}
