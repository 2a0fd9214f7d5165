import Papa from 'papaparse';

export type Columns<Row> = Readonly<
  Record<string, (row: Row) => string | number | boolean | null | undefined>
>;

/** What a spreadsheet would run, even after trimming it, unless it is a plain number. */
const FORMULA = /^(?! *[+-](?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s*$)(?:[\t\r]|\s*[=+@-])/i;
/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** A cell that a spreadsheet would take for a formula starts with an apostrophe. */
export function csvOf<Row>(columns: Columns<Row>, rows: readonly Row[]): string {
  const readers = Object.values(columns);
  const cells = rows.map((row) => readers.map((read) => read(row) ?? ''));
  return `${BYTE_ORDER_MARK}${Papa.unparse([Object.keys(columns), ...cells], { escapeFormulae: FORMULA })}\r\n`;
}
