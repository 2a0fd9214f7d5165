import Papa from 'papaparse';
import { InputError, quote } from '../../../core/input-error.ts';
import type { SheetCell } from '../files/workbook.ts';
import { isHeader } from './columns.ts';
import { columnKey, Row, type Table } from './table.ts';

const CONTAINERS: Readonly<Record<string, string>> = {
  ',': 'CSV',
  ';': 'CSV with semicolons',
  '\t': 'TSV',
  '|': 'CSV with bars',
};
/** The header is looked for this far down, below any titles and notes. */
const HEAD_CHARACTERS = 16_384;
export const HEAD_ROWS = 50;
const LONGEST_HEADING = 100;

const tidy = (cell: string): string => cell.normalize().replaceAll('\u00a0', ' ').trim();

export interface Header {
  delimiter: string;
  /** How many lines lie above it. */
  line: number;
  offset: number;
}

/** The last row that reads as a header before any data: a title can read as one too. */
export function findHeader(text: string): Header | undefined {
  let found: Header | undefined;
  let offset = 0;
  for (const [line, content] of text.slice(0, HEAD_CHARACTERS).split('\n', HEAD_ROWS).entries()) {
    const cellsBy = (delimiter: string): string[] =>
      Papa.parse<string[]>(content, { delimiter }).data[0] ?? [];
    const delimiter = Object.keys(CONTAINERS).find((candidate) => {
      const cells = cellsBy(candidate);
      return cells.every(({ length }) => length <= LONGEST_HEADING) && isHeader(cells.map(columnKey));
    });
    if (delimiter) found = { delimiter, line, offset };
    else if (found && (content.includes('"') || cellsBy(found.delimiter).filter(Boolean).length > 1)) break;
    offset += content.length + 1;
  }
  return found;
}

export function readDelimited(text: string): Table {
  const header = findHeader(text);
  if (!header) {
    throw new InputError(
      `No row names the columns. Add a header with "question" and "answer": the file starts ${quote(text.trim().split('\n', 1).join())}.`,
    );
  }
  const { delimiter, line, offset } = header;
  const placeOf = (index: number): string => `Row ${line + index + 1}`;
  const { data, errors } = Papa.parse<string[]>(text.slice(offset), { delimiter, newline: '\n' });
  if (errors[0]) {
    throw new InputError(
      `${placeOf(errors[0].row ?? 0)}: A quoted cell does not end where it should. Close it, and double any quotes inside it.`,
    );
  }
  return { container: CONTAINERS[delimiter] ?? 'CSV', delimiter, ...tableOfCells(data, placeOf, delimiter) };
}

/** The first row is the header. */
export function tableOfCells(
  data: readonly SheetCell[][],
  placeOf: (index: number) => string,
  delimiter?: string,
): Pick<Table, 'headings' | 'rows'> {
  const [header = [], ...records] = data.map((cells) =>
    cells.map((cell) => (typeof cell === 'string' ? tidy(cell) : cell)),
  );
  const names = header.map((cell) => (typeof cell === 'string' ? cell : ''));
  const keys = names.map(columnKey);
  const twice = names.find((_, index) => keys[index] && keys.indexOf(keys[index]) < index);
  if (twice) throw new InputError(`Two columns are named ${quote(twice)}. Rename or remove one.`);

  const rows = records.flatMap((cells, index) => {
    const place = placeOf(index + 1);
    const filled = cells.filter(Boolean);
    const isComment = filled.length === 1 && /^(?:#|```)/.test(String(cells[0]));
    const isHeaderAgain = names.every(
      (name, column) => name === cells[column]?.toString().replace('\ufeff', ''),
    );
    if (filled.length === 0 || isComment || isHeaderAgain) return [];
    if (delimiter && cells.slice(names.length).some(Boolean)) {
      throw new InputError(
        `${place} has ${cells.length} cells, and the header ${names.length}. Put quotes around any cell that holds ${quote(delimiter)}.`,
      );
    }
    return new Row(
      place,
      keys.map((key, column) => [key, cells[column]] as const),
    );
  });
  const headings = new Map(
    keys.flatMap((key, column) => (key ? [[key, names[column] ?? key] as const] : [])),
  );
  return { headings, rows };
}
