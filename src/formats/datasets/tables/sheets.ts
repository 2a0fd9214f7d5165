import { InputError, quote, within } from '../../../core/input-error.ts';
import { readWith } from '../files/content.ts';
import type { SheetText } from '../files/workbook.ts';
import { isHeader } from './columns.ts';
import { HEAD_ROWS, tableOfCells } from './delimited.ts';
import { columnKey, type Table } from './table.ts';

const SHEET = 'sheet';

export const sheetsOf = (bytes: Uint8Array): Promise<SheetText[]> =>
  readWith(import('../files/workbook.ts'), ({ readSheets }) => readSheets(bytes));

/** -1 where the sheet holds no questions. */
export const headerRow = ({ rows }: SheetText): number =>
  rows.slice(0, HEAD_ROWS).findIndex((cells) => isHeader(cells.map(String).map(columnKey)));

/** The questions of every sheet that has some. Where several have, a column says which sheet each is from. */
export async function readWorkbook(bytes: Uint8Array, notify: (notice: string) => void): Promise<Table> {
  const all = await sheetsOf(bytes);
  const sheets = all.filter((sheet) => headerRow(sheet) >= 0);
  if (sheets.length === 0)
    throw new InputError(
      'No sheet has a row that names the columns. Add a header with "question" and "answer".',
    );
  const others = all.filter((sheet) => !sheets.includes(sheet) && sheet.rows.length > 0);
  if (others.length > 0)
    notify(
      `has sheets with no questions, which were not read: ${others.map(({ name }) => quote(name)).join(', ')}.`,
    );

  const parts = [];
  for (const sheet of sheets) {
    const [header, title] = [headerRow(sheet), `Sheet ${quote(sheet.name)}`];
    const placeOf = (index: number): string =>
      `${sheets.length > 1 ? `${title}, row` : 'Row'} ${header + index + 1}`;
    const part = await within(title, () => tableOfCells(sheet.rows.slice(header), placeOf));
    if (sheets.length > 1 && !part.headings.has(SHEET)) {
      part.headings.set(SHEET, SHEET);
      for (const row of part.rows) row.set(SHEET, sheet.name);
    }
    parts.push(part);
  }
  return {
    container: 'Excel workbook',
    // Its cells are spelt as in the CSV that an English Excel saves.
    delimiter: ',',
    headings: new Map(parts.flatMap(({ headings }) => [...headings])),
    rows: parts.flatMap(({ rows }) => rows),
  };
}
