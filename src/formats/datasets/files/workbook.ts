import { dateToSerial } from 'hucre';
import { type Cell, type CellValue, cellRef, readXlsx, type Sheet } from 'hucre/xlsx';
import { format, getFormatDateInfo, getFormatInfo } from 'numfmt';
import { InputError } from '../../../core/input-error.ts';

/** An error stands for a cell that cannot be read, which matters only if it is used. */
export type SheetCell = string | InputError;

export interface SheetText {
  name: string;
  rows: SheetCell[][];
}

/** Excel keeps this many digits of a number, and turns the rest to zeros. */
const DIGITS = 15;

/** The sheets that are not hidden, with each cell as Excel shows it, but for dates, which are written in one way. */
export async function readSheets(bytes: Uint8Array): Promise<SheetText[]> {
  const { sheets } = await readXlsx(bytes, {
    readStyles: true,
    sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
  });
  return sheets.map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet) }));
}

function rowsOf({ rows, cells, merges = [] }: Sheet): SheetCell[][] {
  const texts = rows.map((values, row) =>
    values.map((value, column) => {
      const cell = cells?.get(`${row},${column}`);
      if (value !== null || cell?.formula === undefined) return shown(value, cell);
      return new InputError(
        `The formula in ${cellRef(row, column)} was never worked out. Open the workbook in a spreadsheet, and save it.`,
      );
    }),
  );
  // A cell that is merged down several rows, such as their context, belongs to each of them.
  for (const { startRow, endRow, startCol } of merges) {
    for (const row of texts.slice(startRow + 1, endRow + 1))
      row[startCol] = texts[startRow]?.[startCol] ?? '';
  }
  return texts;
}

function shown(value: CellValue, cell: Cell | undefined): string {
  // Without its locale, as in [$€-407], so that the decimal mark is always a point.
  const pattern = cell?.style?.numFmt?.replace(/(\[\$[^\]-]*)-[^\]]*/g, '$1').replaceAll('[$]', '');
  if (value instanceof Date) return format(datePattern(value, pattern), dateToSerial(value));
  if (typeof value === 'boolean') return String(value).toUpperCase();
  if (typeof value !== 'number') return value ?? '';
  if (Math.abs(value) >= 10 ** DIGITS) return format('0.00000E+00', value);
  if (!pattern || /^(?:General|@)$/i.test(pattern) || getFormatInfo(pattern).type === 'scientific')
    return format(`0.${'#'.repeat(20)}`, Number(value.toPrecision(DIGITS))).replace(/\.$/, '');
  // Accountants' formats show a loss as (5), and zero as a dash.
  return format(value > 0 ? pattern : pattern.replace(/;.*/s, ''), value)
    .trim()
    .replace(/(?<=\d)\.$/, '');
}

function datePattern(date: Date, pattern = 'yyyy-mm-dd'): string {
  const { year, month, day, hours, seconds } = getFormatDateInfo(pattern);
  if (year && month && !day) return 'mmmm yyyy';
  if (!year || !day) return pattern;
  // Programs often give a plain date a format with a time.
  if (!hours || date.toISOString().includes('T00:00:00')) return 'yyyy-mm-dd';
  return `yyyy-mm-dd hh:mm${seconds ? ':ss' : ''}`;
}

/** A workbook as a document: a line a row, under the name of its sheet. */
export async function workbookText(bytes: Uint8Array): Promise<string> {
  const line = (cells: SheetCell[]): string => {
    const unread = cells.find((cell) => cell instanceof InputError);
    if (unread) throw unread;
    return cells.slice(0, cells.findLastIndex(Boolean) + 1).join(' | ');
  };
  return (await readSheets(bytes))
    .filter(({ rows }) => rows.some((cells) => cells.some(Boolean)))
    .map(({ name, rows }) => [`Sheet: ${name}`, ...rows.map(line).filter(Boolean)].join('\n'))
    .join('\n\n');
}
