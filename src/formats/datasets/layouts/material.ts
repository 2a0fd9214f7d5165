import { InputError, quote } from '../../../core/input-error.ts';
import type { Documents, Lacking } from '../files/documents.ts';
import { baseName, type InputFile } from '../files/input-file.ts';
import { findColumn } from '../tables/columns.ts';
import type { Row } from '../tables/table.ts';
import type { Surroundings } from './layout.ts';

/** What the questions of a user's table are about: a context in the row, documents that it names, or all of them. */
export interface Material {
  columns: { context?: string; documents?: string };
  of(row: Row): Promise<{ text: string } | Lacking>;
}

const FILE_NAME = /\.(?:txt|md|markdown|pdf|docx?)$/i;
const WEB_ADDRESS = /^(?:https?:\/\/|www\.)/i;
/** A page, a year as references give it, or an address. */
const CITATION =
  /\b(?:pp?|ch|sec|vol|no|para)\. ?\d|\b(?:page|section|chapter) \d|§|\bet al\b|\b(?:doi|isbn|arxiv)\b|https?:|[(,] ?(?:1[5-9]|20)\d\d[a-z]?[).,;]/i;
const BETWEEN_NAMES = /[;|\n]/;
const LONGEST_NAME = 255;
const EXCEL_CELL_LIMIT = 32_767;

export function findMaterial(surroundings: Surroundings, question: string): Material {
  const { documents, notices } = surroundings;
  const columns = materialColumns(surroundings, question);
  if (columns.context === undefined && columns.documents === undefined) return everyDocument(surroundings);
  return {
    columns,
    async of(row) {
      const cells = row.list(columns.context);
      const inline = cells.filter((cell) => !namesFiles(cell, documents));
      const naming = [...row.list(columns.documents), ...cells.filter((cell) => !inline.includes(cell))];
      const names = naming.flatMap((cell) => splitNames(cell, documents));
      const texts = await documents.gather(names, (name) => filesNamed(name, documents));
      if ('missing' in texts) return texts;
      if (inline[0]?.length === EXCEL_CELL_LIMIT) {
        notices.add(
          'A context has exactly 32,767 characters, where Excel cuts a cell. Put long texts in files.',
        );
      }
      const text = numbered([...texts, ...inline]);
      return text === '' ? { missing: [] } : { text };
    },
  };
}

function everyDocument({ documents, notices }: Surroundings): Material {
  let text: string | undefined;
  return {
    columns: {},
    async of() {
      text ??= numbered(await documents.allTexts().catch(explainWhyAll));
      notices.add(
        text
          ? 'No column names documents, so every question gets all of them, in the order of their names.'
          : 'No column is named "context" or "documents", and no document was given, so each question is asked alone.',
      );
      return { text };
    },
  };
}

function explainWhyAll(thrown: unknown): never {
  if (thrown instanceof InputError)
    thrown.message += ' Every question gets every document, unless a "documents" column names its own.';
  throw thrown;
}

/** A column called "document" may hold the text itself, and either may be blank throughout. */
function materialColumns(
  { table, documents, notices, asFirstRelease }: Surroundings,
  question: string,
): Material['columns'] {
  const cellsOf = (key: string | undefined): string[] =>
    table.rows
      .flatMap((row) => row.value(key) ?? [])
      .map(String)
      .filter(Boolean);
  const context = findColumn(table, 'context', question);
  let names = findColumn(table, 'documents');
  if (names && !asFirstRelease && /^sources?$/.test(names) && onlyCites(cellsOf(names), documents)) {
    if (cellsOf(context).length === 0)
      notices.add(
        `${quote(table.headings.get(names) ?? names)} names no file here, so it was taken for citations, which the model does not see.`,
      );
    names = undefined;
  }
  const named = cellsOf(names);
  const hasNames = named.some((cell) => namesFiles(cell, documents));
  const hasFiles = documents.files.length > 0;

  if (cellsOf(context).length > 0) {
    // Beside a context, a source may only say where that context came from.
    const areNeeded = hasNames && (hasFiles || !names?.startsWith('source'));
    return { context, documents: areNeeded ? names : undefined };
  }
  if (named.length === 0) return hasFiles ? {} : { context, documents: names };
  return named.some(isProse) && !hasNames ? { context: names } : { documents: names };
}

const isProse = (cell: string): boolean => cell.length > LONGEST_NAME || /\s.*[.!?]$|。/.test(cell);

/** A "source" may be a file, the text itself, or only where the answer can be checked. */
function onlyCites(cells: readonly string[], documents: Documents): boolean {
  const isFile = (name: string): boolean =>
    filesNamed(name, documents).length > 0 ||
    (!WEB_ADDRESS.test(name) && (FILE_NAME.test(name) || /\.(?:html?|xlsx)$/i.test(name)));
  const short = cells.filter(({ length }) => length <= LONGEST_NAME);
  if (cells.length === 0 || short.some((cell) => splitNames(cell, documents).every(isFile))) return false;
  if (short.filter((cell) => CITATION.test(cell)).length >= cells.length / 2) return true;
  return short.length === cells.length && (documents.files.length > 0 || !cells.every(isProse));
}

function namesFiles(cell: string, documents: Documents): boolean {
  const isName = (part: string): boolean =>
    part === '' ||
    (part.length <= LONGEST_NAME && (FILE_NAME.test(part) || documents.matching(part).length > 0));
  return cell.split(BETWEEN_NAMES, 20).every((part) => isName(part.trim()));
}

/** Commas part names too, unless one belongs to a name. */
function splitNames(cell: string, documents: Documents): string[] {
  const split = (text: string, by: RegExp): string[] =>
    documents.matching(text).length > 0 ? [text] : text.split(by).flatMap((part) => part.trim() || []);
  return split(cell, BETWEEN_NAMES).flatMap((part) => split(part, /,/));
}

function filesNamed(name: string, documents: Documents): InputFile[] {
  const exact = documents.matching(name);
  if (exact.length > 0) return exact;
  // A table may hold a whole path from the machine that made it.
  const whole = name.replaceAll('\\', '/');
  const sameName = /^(?:[a-z]:)?\//i.test(whole) ? documents.matching(baseName(whole)) : [];
  return sameName.filter(({ path }) => whole.endsWith(`/${path}`));
}

function numbered(texts: readonly string[]): string {
  if (texts.length < 2) return texts[0] ?? '';
  return texts.map((text, index) => `Document ${index + 1}:\n${text}`).join('\n\n');
}
