import { InputError, messageOf, quote } from '../../../core/input-error.ts';
import { decodeText } from '../../text.ts';
import { baseName, checkSize, type InputFile, isClutter } from './input-file.ts';
import { listZip } from './zip.ts';

const SIGNATURES = {
  zip: ['PK\x03\x04', 'PK\x05\x06'],
  pdf: ['%PDF-'],
  parquet: ['PAR1'],
  gzip: ['\x1f\x8b'],
  office: ['\xd0\xcf\x11\xe0', '{\\rtf'],
  image: ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*'],
};

export type ContentKind = keyof typeof SIGNATURES | 'text';

const SAVE_AS = 'Save a table as .xlsx or CSV, and a document as .docx, PDF or text.';
const NOT_TEXT: Record<Exclude<ContentKind, 'text'>, string> = {
  zip: `It is a zip inside a zip, or an office file of a kind that is not read. ${SAVE_AS}`,
  office: `It is an old Excel or Word file, an RTF file, or has a password. ${SAVE_AS}`,
  gzip: 'It is packed with gzip. Unpack it first.',
  image: 'It is an image. Turn it into text with an OCR program.',
  pdf: 'It is a PDF, which can only be a document. Add a table of questions and answers.',
  parquet: 'It is a Parquet file, which can only be a table of questions.',
};

const OFFICE_PART = /^(?:\[Content_Types\]\.xml|META-INF\/manifest\.xml|Index\/Document\.iwa)$/;
const MAIN_PARTS = { word: /^word\/document\d*\.xml$/, workbook: /^xl\/workbook\.xml$/ };
/** Their readers hold all of a file's XML at once, in up to 75 and 20 times its size. */
const OFFICE_MEBIBYTES = { word: 24, workbook: 96 };
/** A word in Cyrillic, Greek, Arabic, Chinese or Japanese, or an accent or a quote in UTF-8, taken for Windows-1252. */
const GARBLED = /[^\0-\x7f]{4}|Ã[\xa0-\xbf]|â€/;

export function kindOf(bytes: Uint8Array): ContentKind {
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  const kinds = Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[];
  return kinds.find((kind) => SIGNATURES[kind].some((start) => head.startsWith(start))) ?? 'text';
}

/** Which office file this is, if one that can be read. One that unpacks past its limit is refused. */
export async function officeKindOf(bytes: Uint8Array): Promise<keyof typeof MAIN_PARTS | undefined> {
  if (kindOf(bytes) !== 'zip') return undefined;
  const parts = await listZip('The file', bytes);
  const kind = (['word', 'workbook'] as const).find((one) =>
    parts.some(({ path }) => MAIN_PARTS[one].test(path)),
  );
  checkSize(parts, 'Unpacked, it');
  const xml = parts.filter(({ path }) => path.endsWith('.xml'));
  if (kind) checkSize(xml, 'Unpacked, its text', OFFICE_MEBIBYTES[kind] * 2 ** 20);
  return kind;
}

/** Whatever a reader throws is a fault of the file. A reader that cannot be loaded is not. */
export async function readWith<R, T>(loading: Promise<R>, read: (reader: R) => T | Promise<T>): Promise<T> {
  const reader = await loading;
  try {
    return await read(reader);
  } catch (thrown) {
    if (thrown instanceof InputError) throw thrown;
    throw new InputError(`It is damaged: ${quote(messageOf(thrown))}. Open it, and save it again.`);
  }
}

/** With `\n` for every line end. */
export function textOf(bytes: Uint8Array, notify: (notice: string) => void): string {
  const kind = kindOf(bytes);
  if (kind !== 'text') throw new InputError(NOT_TEXT[kind]);
  const text = decodeText(bytes);
  if (text.includes('\0')) {
    const line = text.slice(0, text.indexOf('\0')).split('\n').length;
    throw new InputError(
      `It is not text: line ${line} holds a zero byte. If it is text, save it as UTF-8. ${SAVE_AS}`,
    );
  }
  const isOneByteEncoding = text.length === bytes.length && /[^\0-\x7f]/.test(text);
  if (isOneByteEncoding && GARBLED.test(text)) {
    throw new InputError(
      'It is in an old encoding that cannot be told from others, or in several. Save it as UTF-8.',
    );
  }
  if (isOneByteEncoding) notify('is not UTF-8, so it was read as Windows-1252. Check its accents.');
  return text.replace(/\r\n?/g, '\n');
}

/** The files, with each zip replaced by what it holds. One that cannot be opened fails only when it is needed. */
export async function unzipAll(files: readonly InputFile[], notices: Set<string>): Promise<InputFile[]> {
  const [first] = files;
  checkSize(files, first && files.length === 1 ? quote(baseName(first.path)) : 'The set of files');
  const opened: InputFile[][] = [];
  for (const file of files) {
    if (files.length > 1 && isClutter(file.path)) continue;
    const inside = await unzip(file).catch((thrown: unknown) => {
      if (!(thrown instanceof InputError)) throw thrown;
      // It may be what holds the documents that will seem to be missing.
      if (/\.zip$/i.test(file.path)) {
        if (files.length === 1 && !file.path.includes('/')) throw thrown;
        notices.add(thrown.message);
      }
      return [{ ...file, bytes: () => Promise.reject(new InputError(thrown.message)) }];
    });
    checkSize(inside, `${quote(baseName(file.path))}, unpacked,`);
    opened.push(inside);
  }
  checkSize(opened.flat(), 'The set of files, unpacked,');
  return opened.flat();
}

async function unzip(file: InputFile): Promise<InputFile[]> {
  const bytes = await file.bytes();
  const inside = kindOf(bytes) === 'zip' ? await listZip(baseName(file.path), bytes) : undefined;
  const isArchive = inside && !inside.some(({ path }) => OFFICE_PART.test(path));
  return isArchive ? inside.filter(({ path }) => !isClutter(path)) : [{ ...file, bytes: async () => bytes }];
}
