import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/**
 * What Excel and Notepad save: UTF-8, UTF-16 with its byte order mark, or else Windows-1252. The mark is dropped.
 * chardet and jschardet would take a short table with one "£" or "µ" for another encoding.
 */
export function decodeText(bytes: Uint8Array): string {
  return asUtf8(bytes) ?? legacyHookDecode(bytes, 'windows-1252');
}

export function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
