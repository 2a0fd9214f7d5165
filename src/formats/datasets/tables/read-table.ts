import { InputError, messageOf, quote } from '../../../core/input-error.ts';
import { decodeText } from '../../text.ts';
import { kindOf, officeKindOf, textOf } from '../files/content.ts';
import { baseName, checkSize, type InputFile } from '../files/input-file.ts';
import type { Tick } from '../progress.ts';
import { isAnswerKey } from './columns.ts';
import { findHeader, readDelimited } from './delimited.ts';
import { looksLikeJson, readJson } from './json.ts';
import { headerRow, readWorkbook, sheetsOf } from './sheets.ts';
import { columnKey, type Table, tableOf } from './table.ts';

const TABLE_NAME = /\.(?:csv|tsv|jsonl?|parquet|xlsx?|ods|numbers)$/i;

export async function readTable(
  bytes: Uint8Array,
  tick: Tick,
  notify: (notice: string) => void,
): Promise<Table> {
  if (kindOf(bytes) === 'parquet') return readParquet(bytes, tick);
  const office = await officeKindOf(bytes);
  if (office === 'workbook') return readWorkbook(bytes, notify);
  if (office)
    throw new InputError(
      'It is a Word file, which can only be a document. Add a table of questions and answers.',
    );
  const text = textOf(bytes, notify);
  if (!/\S/.test(text)) throw new InputError('It is empty. Give a table of questions and answers.');
  return looksLikeJson(text) ? readJson(text, tick) : readDelimited(text);
}

async function readParquet(bytes: Uint8Array, tick: Tick): Promise<Table> {
  const [{ parquetMetadataAsync, parquetReadObjects }, { compressors }] = await Promise.all([
    import('hyparquet'),
    import('hyparquet-compressors'),
  ]);
  const file = {
    byteLength: bytes.length,
    slice: (start: number, end?: number) => new Uint8Array(bytes.subarray(start, end)).buffer,
  };
  const metadata = await parquetMetadataAsync(file).catch(refuseParquet);
  checkSize(
    metadata.row_groups.map((group) => ({ size: Number(group.total_byte_size) })),
    'Unpacked, it',
  );
  const records: [string, unknown][] = [];
  for (const group of metadata.row_groups) {
    const rowStart = records.length;
    await tick('Reading the file', rowStart, Number(metadata.num_rows));
    const rowEnd = rowStart + Number(group.num_rows);
    const rows = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd }).catch(
      refuseParquet,
    );
    for (const row of rows) records.push([`Row ${records.length + 1}`, row]);
  }
  return tableOf('Parquet', records);
}

function refuseParquet(thrown: unknown): never {
  throw new InputError(
    `The Parquet file is damaged or incomplete (${messageOf(thrown)}). Download it again.`,
  );
}

/** The one file that holds the questions. The others are documents. */
export async function pickTable(files: readonly InputFile[], tick: Tick): Promise<InputFile> {
  if (files[0] && files.length === 1) return files[0];
  const tables: InputFile[] = [];
  // A workbook is slow to open, and beside another table it is that table's original, or a document.
  for (const holds of [holdsQuestions, hasSheetOfQuestions]) {
    if (tables.some(({ path }) => TABLE_NAME.test(path))) break;
    for (const [index, file] of files.entries()) {
      await tick('Looking for the questions', index, files.length);
      if (await file.bytes().then(holds).catch(passOver)) tables.push(file);
    }
  }
  // A name decides only between files whose content does not: one of them may be a broken table.
  const named = (tables.length > 0 ? tables : files).filter(({ path }) => TABLE_NAME.test(path));
  const [first, second] = named.length > 0 ? named : tables;
  if (first && !second) return first;
  if (!first || !second || tables.length === 0) {
    throw new InputError(
      'None of the files is a table of questions. Add one with "question" and "answer" columns.',
    );
  }
  throw new InputError(
    `Both ${quote(baseName(first.path))} and ${quote(baseName(second.path))} hold questions. Import one at a time.`,
  );
}

/** If the file is needed, reading it will say what is wrong. */
function passOver(thrown: unknown): false {
  if (thrown instanceof InputError) return false;
  throw thrown;
}

async function holdsQuestions(bytes: Uint8Array): Promise<boolean> {
  const kind = kindOf(bytes);
  if (kind !== 'text') return kind === 'parquet';
  const text = decodeText(bytes);
  if (!looksLikeJson(text)) return findHeader(text.replace(/\r\n?/g, '\n')) !== undefined;
  for (const [, key = ''] of text.matchAll(/"([\w ]{1,30})"\s*:/g))
    if (isAnswerKey(columnKey(key))) return true;
  return false;
}

async function hasSheetOfQuestions(bytes: Uint8Array): Promise<boolean> {
  return (
    (await officeKindOf(bytes)) === 'workbook' &&
    (await sheetsOf(bytes)).some((sheet) => headerRow(sheet) >= 0)
  );
}
