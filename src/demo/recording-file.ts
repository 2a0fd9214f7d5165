import { InputError } from '../core/input-error.ts';
import { parseRecording, type Recording } from './recording.ts';

/** A reply's usage is written as a list in this order, since its names would be a quarter of the file. */
const USAGE = ['promptTokens', 'cachedTokens', 'replyTokens', 'prefillMs', 'decodeMs'] as const;

const packed = (key: string, value: unknown): unknown =>
  key === 'usage' && value instanceof Object ? USAGE.map((name) => Reflect.get(value, name)) : value;

const unpacked = (key: string, value: unknown): unknown =>
  key === 'usage' && Array.isArray(value)
    ? Object.fromEntries(USAGE.map((name, at) => [name, value[at]]))
    : value;

/** A header line, then a line for each reply, so that a new reply is one line of a diff. */
export function formatRecordingFile({ results, ...header }: Recording): string {
  return [header, ...Object.entries(results)].map((line) => `${JSON.stringify(line, packed)}\n`).join('');
}

export function readRecordingFile(text: string): Recording {
  const [header, ...entries] = text
    .trim()
    .split('\n')
    .map((line, at): unknown => {
      try {
        return JSON.parse(line, unpacked);
      } catch {
        throw new InputError(`This recording is damaged at line ${at + 1}. Record it again.`);
      }
    });
  const results = entries.every(Array.isArray) ? Object.fromEntries(entries as [string, unknown][]) : null;
  return parseRecording({ ...Object(header), results });
}

/** The replies that come with the site, as scripts/record-demo.ts wrote them. They are fetched on first use. */
export async function storedRecording(): Promise<Recording> {
  return readRecordingFile((await import('./recorded-replies.jsonl?raw')).default);
}
