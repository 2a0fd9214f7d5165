import { InputError } from '../../../core/input-error.ts';
import type { Tick } from '../progress.ts';
import { isHeader } from './columns.ts';
import { columnKey, isRecord, type Table, tableOf } from './table.ts';

const CHECK = 'Check its quotes, commas and braces, and that the file is complete.';
/** Comment lines and code fences. No JSON text holds a raw line break, so none can be part of a value. */
const REMARKS = /(?<=^|\n)(?:#|\/\/|```)[^\n]*/g;

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\[\s*[{\]]|\{)/.test(text.slice(0, 4096).replace(REMARKS, ''));
}

/** A list of objects, a lone object, one that wraps a list, or an object a line. */
export async function readJson(content: string, tick: Tick): Promise<Table> {
  const text = content.replace(REMARKS, '');
  const whole = parse(text);
  if (whole !== undefined) {
    return tableOf(
      'JSON',
      itemsOf(whole).map((item, index) => [`Item ${index + 1}`, item]),
    );
  }
  if (/^\s*\[/.test(text)) throw new InputError(`It is not valid JSON${lineOfFault(text)}. ${CHECK}`);

  // Objects printed over several lines each, as jq prints them, open in the first column.
  const isIndented = /^\s*\{\n/.test(text);
  const parts = text.split(isIndented ? /\n(?=\{)/ : '\n');
  const records: [string, unknown][] = [];
  let line = 1;
  for (const [index, part] of parts.entries()) {
    await tick('Reading the file', index, parts.length);
    if (/\S/.test(part)) {
      const record = parse(part);
      if (record === undefined)
        throw new InputError(`Line ${line} does not start a whole JSON object. ${CHECK}`);
      records.push([`Line ${line}`, record]);
    }
    line += isIndented ? part.split('\n').length : 1;
  }
  return tableOf('JSON lines', records);
}

function parse(text: string): unknown {
  for (const mend of [(same: string): string => same, withoutNan]) {
    try {
      return JSON.parse(mend(text.trim()));
    } catch {
      continue;
    }
  }
  return undefined;
}

/** Python writes a missing number so. Texts are matched only to be passed over. */
function withoutNan(text: string): string {
  if (!/:\s*(?:NaN|-?Infinity)\b/.test(text)) return text;
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity/g, (found) =>
    found.startsWith('"') ? found : 'null',
  );
}

function itemsOf(whole: unknown): unknown[] {
  if (Array.isArray(whole)) return whole;
  if (!isRecord(whole) || isHeader(Object.keys(whole).map(columnKey))) return [whole];
  const lists = Object.values(whole).filter((value) => Array.isArray(value) && isRecord(value[0]));
  return lists.length === 1 ? (lists[0] as unknown[]) : [whole];
}

/** Only some engines say where the fault lies. */
function lineOfFault(text: string): string {
  try {
    JSON.parse(text);
  } catch (thrown) {
    const [, position, line] = /position (\d+)|line (\d+) column/.exec(String(thrown)) ?? [];
    if (line ?? position) return ` at line ${line ?? text.slice(0, Number(position)).split('\n').length}`;
  }
  return '';
}
