import { InputError, quote } from '../../../core/input-error.ts';

/** The rows of a CSV, Excel, JSON or Parquet file. A column is known by its key: see `columnKey`. */
export interface Table {
  /** How it was stored, in words. */
  container: string;
  /** Set for CSV, TSV and Excel, whose numbers are written as the user's locale writes them. */
  delimiter?: string;
  /** Each column's key, with its heading as written. */
  headings: Map<string, string>;
  rows: Row[];
}

/** `Question ID`, `question_id` and `Question-Id (optional)` are all `questionid`. */
export function columnKey(heading: string): string {
  return heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\(s\)/, 's')
    .replace(/(?<=\S ?)\([^()]{2,}\)\s*$/, '')
    .replace(/[^\p{L}\d]/gu, '');
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export class Row {
  /** Where the user finds it, such as `Row 7` or `Line 7`. */
  readonly place: string;
  readonly #cells: Map<string, unknown>;

  constructor(place: string, cells: Iterable<readonly [string, unknown]>) {
    this.place = place;
    this.#cells = new Map(cells);
  }

  value(key: string | undefined): unknown {
    return key === undefined ? undefined : (this.#cells.get(key) ?? undefined);
  }

  entries(): Iterable<[key: string, value: unknown]> {
    return this.#cells;
  }

  set(key: string, value: string): void {
    this.#cells.set(key, value);
  }

  /** Empty where the cell is. */
  text(key: string | undefined): string {
    return asText(this.value(key), key);
  }

  /** The cell's texts, trimmed and without the empty ones. A CSV cell can hold a list as JSON. */
  list(key: string | undefined): string[] {
    const value = this.value(key);
    const items = Array.isArray(value) ? value : (quotedList(value) ?? [value]);
    return items.map((item) => asText(item, key).trim()).filter(Boolean);
  }
}

/** A CSV cell holds it as JSON. */
export function metadataOf(row: Row): Record<string, unknown> {
  const value = row.value('metadata');
  try {
    const parsed: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    return isRecord(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

function quotedList(value: unknown): unknown[] | undefined {
  if (typeof value !== 'string' || !/^\[\s*["'].*["']\s*\]$/s.test(value)) return undefined;
  try {
    // Python prints a list with single quotes.
    return JSON.parse(value.includes('"') ? value : value.replaceAll("'", '"')) as unknown[];
  } catch {
    return undefined;
  }
}

function asText(value: unknown, key = ''): string {
  if (value === undefined || value === null) return '';
  if (value instanceof InputError) throw value;
  if (value instanceof Date) return value.toISOString().replace('T00:00:00.000Z', '');
  if (typeof value === 'number' && Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw new InputError(`${quote(key)} is a number too long to be read exactly. Put it in quotes.`);
  }
  if (typeof value === 'object') throw new InputError(`${quote(key)} holds a list or an object. Give text.`);
  return typeof value === 'number' ? withoutNoise(value) : String(value);
}

/** 0.1 comes out of a 32-bit column as 0.10000000149011612, which no reply would match. */
function withoutNoise(value: number): string {
  if (Number.isInteger(value) || String(value).length < 16) return String(value);
  return String(Number(value.toPrecision(Math.fround(value) === value ? 7 : 15)));
}

/** A table of JSON or Parquet records. Any record may lack a field. */
export function tableOf(container: string, records: readonly (readonly [place: string, unknown])[]): Table {
  const headings = new Map<string, string>();
  const keys = new Map<string, string>();
  const keyFor = (heading: string): string => {
    const key = keys.get(heading) ?? columnKey(heading);
    keys.set(heading, key);
    if (!headings.has(key)) headings.set(key, heading);
    return key;
  };
  const rows = records.map(([place, record]) => {
    if (!isRecord(record)) throw new InputError(`${place} is not an object. Give one for each question.`);
    return new Row(
      place,
      Object.entries(record).map(([heading, value]) => [keyFor(heading), value] as const),
    );
  });
  return { container, headings, rows };
}
