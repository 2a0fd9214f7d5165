import { cp437, cp28591, windows1252 } from 'iconv-lite/codecs';
import { InputError, quote, within } from '../../../core/input-error.ts';
import { decodeText } from '../../text.ts';
import type { Tick } from '../progress.ts';
import { kindOf, officeKindOf, readWith, textOf } from './content.ts';
import { baseName, type InputFile, withoutExtension } from './input-file.ts';
import { type CharacterMaps, pdfText } from './pdf.ts';

interface Services {
  tick: Tick;
  notices: Set<string>;
  characterMaps?: CharacterMaps;
  asFirstRelease?: boolean;
}

/** The documents that a question names and cannot have. */
export interface Lacking {
  missing: string[];
  /** Why the first that is there could not be read. */
  cause?: string;
}

const WEB_PAGE_NAME = /\.x?html?$/i;
const WEB_PAGE_START = /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype )?html\b/i;
const PLAIN_TEXT_NAME = /\.(?:txt|md|markdown)$/i;

/** A file's name, and what it would have been if some program took it for another encoding, as in AA-LCR's zip. */
export function spellingsOf(name: string): string[] {
  if (!/[^ -~]/.test(name)) return [name];
  const repaired = [cp437, windows1252, cp28591].flatMap((page) => {
    const bytes = page.encode(name.normalize());
    return page.decode(bytes) === name.normalize() ? [decodeText(bytes)] : [];
  });
  return [...new Set([name, ...repaired])];
}

const keyOf = (path: string): string =>
  path
    .normalize()
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '');

/** Part 2 comes before part 10, and in the same order in every locale. */
const orderOf = ({ path }: InputFile): string =>
  keyOf(path).replace(/\d+/g, (digits) => digits.padStart(12, '0'));

/** The documents that came with a table, found by name. Each is read once, and only if it is used. */
export class Documents {
  readonly files: readonly InputFile[];
  readonly #services: Services;
  readonly #byName = new Map<string, { key: string; file: InputFile }[]>();
  readonly #texts = new Map<InputFile, string | InputError>();

  constructor(files: readonly InputFile[], services: Services) {
    this.files = files.toSorted((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1));
    this.#services = services;
    for (const file of this.files) {
      const paths = spellingsOf(file.path).map(keyOf);
      for (const key of new Set([...paths, ...paths.map(withoutExtension)])) {
        const named = this.#byName.get(baseName(key)) ?? [];
        named.push({ key, file });
        this.#byName.set(baseName(key), named);
      }
    }
  }

  get used(): number {
    return this.#texts.size;
  }

  /** The files whose path ends with this one, in any case or spelling, with or without its extension. */
  matching(path: string): InputFile[] {
    const found = spellingsOf(path)
      .map(keyOf)
      .flatMap((wanted) =>
        (this.#byName.get(baseName(wanted)) ?? []).filter(({ key }) => `/${key}`.endsWith(`/${wanted}`)),
      );
    return [...new Set(found.map(({ file }) => file))];
  }

  /** The text of each name, in order. Throws where a name's files differ, since it then does not say which is meant. */
  async gather(
    names: readonly string[],
    filesOf: (name: string) => InputFile[],
  ): Promise<string[] | Lacking> {
    const texts: string[] = [];
    const lacking: Lacking = { missing: [] };
    for (const name of names) {
      const files = filesOf(name);
      const readable = new Map<string, InputFile>();
      let cause: string | undefined;
      for (const file of files) {
        const text = await this.#text(file);
        if (typeof text === 'string') readable.set(text, file);
        else cause ??= text.message;
      }
      const [first, other] = readable;
      if (first && other) {
        throw new InputError(
          `${quote(name)} could be ${quote(first[1].path)} or ${quote(other[1].path)}. Write more of its path, or remove one.`,
        );
      }
      if (first && !cause) texts.push(first[0]);
      else lacking.missing.push(name);
      if (cause) lacking.cause ??= cause;
    }
    return lacking.missing.length > 0 ? lacking : texts;
  }

  /** Every document, by name. Only an image is passed over: any other file might hold an answer. */
  async allTexts(): Promise<string[]> {
    const texts: string[] = [];
    for (const file of this.files) {
      if (kindOf(await file.bytes()) === 'image') {
        this.#services.notices.add(`${quote(baseName(file.path))} is an image, so it was not read.`);
        continue;
      }
      const text = await this.#text(file);
      if (typeof text !== 'string') throw text;
      texts.push(text);
    }
    return texts;
  }

  async #text(file: InputFile): Promise<string | InputError> {
    const text =
      this.#texts.get(file) ??
      (await this.#read(file).catch((thrown: unknown) => {
        if (thrown instanceof InputError) return thrown;
        throw thrown;
      }));
    this.#texts.set(file, text);
    return text;
  }

  async #read(file: InputFile): Promise<string> {
    const name = baseName(file.path);
    const bytes = await file.bytes();
    return within(quote(name), async () => {
      const text = await documentText(name, bytes, this.#services);
      if (!/\S/.test(text)) throw new InputError('It is empty. Replace or remove it.');
      return text.normalize().trim();
    });
  }
}

async function documentText(name: string, bytes: Uint8Array, services: Services): Promise<string> {
  const { tick, notices, characterMaps, asFirstRelease } = services;
  const notify = (notice: string): void => void notices.add(`${quote(name)} ${notice}`);
  const onPage = (done: number, total: number): Promise<void> => tick(`Reading ${name}`, done, total);
  if (kindOf(bytes) === 'pdf') return pdfText(bytes, { characterMaps, onPage, notify });
  await onPage(0, 1);
  const office = await officeKindOf(bytes);
  if (office === 'word') return readWith(import('./word.ts'), ({ wordText }) => wordText(bytes));
  if (office) return readWith(import('./workbook.ts'), ({ workbookText }) => workbookText(bytes));
  if (asFirstRelease || !isWebPage(name, bytes)) return textOf(bytes, notify);
  return readWith(import('./html.ts'), ({ webPageText }) => webPageText(bytes));
}

function isWebPage(name: string, bytes: Uint8Array): boolean {
  if (kindOf(bytes) !== 'text' || PLAIN_TEXT_NAME.test(name)) return false;
  return WEB_PAGE_NAME.test(name) || WEB_PAGE_START.test(decodeText(bytes.subarray(0, 256)));
}
