import { InputError, quote } from '../../../core/input-error.ts';
import type { Row, Table } from './table.ts';

type Mark = '.' | ',';

const AMOUNT =
  /^(?<before>[-−+]?\p{Sc}?\s?[-−]?)(?<digits>\d(?:[\d.,'’\s]{0,30}\d)?)\s?(?<after>%|\p{Sc})?$/u;
const WRITTEN_WITH: Record<Mark, RegExp> = {
  '.': /^(?:\d+|[1-9]\d{0,2}(?:[,'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,
  ',': /^(?:\d+|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d+)?$/,
};
const DATE = /^(\d{1,2})([./-])(\d{1,2})\2(\d{4})$/;
const YEAR_FIRST = /^(\d{4})[./](\d{1,2})[./](\d{1,2})$/;
/** "2 May 2024" is also a date spelt out, which is best left as the user typed it. */
const MONTH_NAMED = /^(\d{1,2})(?:-| (?!May))([A-Z][a-z]{2})[- ](\d{4})$/;
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;
const SPOILT = /^(?:#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|#+)|\d[.,]\d{4,5}E\+\d\d)$/;
/** As spreadsheets write them in German, French, Spanish, Italian, Portuguese and Dutch. */
const TRUTHS = /^(?:(WAHR|VRAI|VERDADERO|VERO|VERDADEIRO|WAAR)|FALSCH|FAUX|FALSO|ONWAAR)$/;

/**
 * Rewrites the numbers, dates and truth values of these columns in one spelling, whatever the locale that saved
 * them. A value that could be read in two ways follows the others in the file. The rows `asWritten` are only checked.
 */
export function normaliseValues(
  table: Table,
  keys: readonly string[],
  notices: Set<string>,
  asWritten: ReadonlySet<Row> = new Set(),
): void {
  const { delimiter, rows } = table;
  if (delimiter === undefined) return;
  const values = rows.flatMap((row) => (asWritten.has(row) ? [] : keys.map((key) => row.text(key))));
  const marks = new Set(values.map(marksOf).flatMap((possible) => (possible.length === 1 ? possible : [])));
  const dayFirst = new Set(values.flatMap((value) => isDayFirst(value) ?? []));

  for (const row of rows) {
    const refuse = (value: string, cause: string): never => {
      throw new InputError(`${row.place}: ${quote(value)} ${cause}`);
    };
    const number = (value: string): string | undefined => {
      const possible = marksOf(value);
      if (possible.length === 0) return undefined;
      const mark = possible.length === 1 ? possible[0] : likelyMark(value, marks, delimiter);
      if (!mark) {
        const remedy = `Write ${withMark(value, value.includes(',') ? '.' : ',')} for the first, or add a final 0 for the second.`;
        return refuse(value, `could be thousands or a decimal. ${remedy}`);
      }
      if (mark === ',' && value.includes(',')) {
        if (delimiter === ',' && marks.has('.')) {
          refuse(
            value,
            'has a decimal comma, and other rows a point. Use a point, or add a space if it is a list.',
          );
        }
        notices.add('Commas in numbers were read as decimal points.');
      }
      return withMark(value, mark);
    };
    const date = (value: string): string | undefined => {
      const [, first, , second, year] = DATE.exec(value) ?? [];
      if (!year) return plainDate(value);
      const order =
        isDayFirst(value) ?? (first === second || (dayFirst.size === 1 ? dayFirst.has(true) : undefined));
      if (order !== undefined) return isoDate(order ? [year, second, first] : [year, first, second]);
      notices.add('Some dates could have the day or the month first, so they were kept as written.');
      return value;
    };
    for (const key of keys) {
      const value = row.text(key);
      if (SPOILT.test(value))
        refuse(value, 'is what a spreadsheet left of a value. Type it again, in a text cell.');
      if (!asWritten.has(row)) row.set(key, date(value) ?? number(value) ?? truth(value) ?? value);
    }
  }
}

/** The decimal marks under which this is a number. */
function marksOf(value: string): Mark[] {
  const digits = AMOUNT.exec(value)?.groups?.digits ?? '';
  // An address such as 192.168.100.200 is no number.
  if (/^\d+(?:\.\d{3}){3}$/.test(digits)) return [];
  return (['.', ','] as const).filter((mark) => WRITTEN_WITH[mark].test(digits));
}

function likelyMark(value: string, shown: ReadonlySet<Mark>, delimiter: string): Mark | undefined {
  if (!/[.,]/.test(value)) return '.';
  if (shown.size > 0) return shown.size === 1 ? [...shown][0] : undefined;
  // Spreadsheets write tabs in every locale, and group thousands only when told to.
  return delimiter === ',' || (delimiter !== ';' && value.includes('.')) ? '.' : undefined;
}

function withMark(value: string, mark: Mark): string {
  const { before = '', digits = '', after = '' } = AMOUNT.exec(value)?.groups ?? {};
  const parts = digits.split(mark).map((part) => part.replace(/\D/g, ''));
  return before.replace('−', '-').trim() + parts.join('.') + after;
}

function isDayFirst(value: string): boolean | undefined {
  const [, first, separator, second] = DATE.exec(value) ?? [];
  if (Number(second) > 12) return false;
  return Number(first) > 12 || separator === '.' ? true : undefined;
}

/** A date whose order is never in doubt. */
function plainDate(value: string): string | undefined {
  const [, day, month = '', year] = MONTH_NAMED.exec(value) ?? [];
  if (MONTHS.includes(month)) return isoDate([year, String(MONTHS.indexOf(month) + 1), day]);
  return YEAR_FIRST.test(value) ? isoDate(value.split(/[./]/)) : undefined;
}

/** The date, from 1982 to 2064, that a spreadsheet shows as this number once its cell has lost its format. */
export function spreadsheetDate(value: string): Date | undefined {
  return /^[345]\d{4}$/.test(value) ? new Date(SPREADSHEET_EPOCH + Number(value) * DAY_MS) : undefined;
}

function isoDate(parts: readonly (string | undefined)[]): string | undefined {
  const date = parts.map((part) => part?.padStart(2, '0')).join('-');
  return Number.isNaN(Date.parse(date)) ? undefined : date;
}

function truth(value: string): string | undefined {
  const match = TRUTHS.exec(value);
  return match ? String(match[1] !== undefined) : undefined;
}
