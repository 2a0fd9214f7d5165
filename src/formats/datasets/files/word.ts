import { strFromU8, strToU8, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { distinct } from '../../../core/lists.ts';
import { htmlToText } from './html.ts';
import { withEquations } from './word-equations.ts';
import { withNumbers } from './word-numbers.ts';
import { listZip } from './zip.ts';

/** Their numbers are in their text already. */
const NUMBERED = [1, 2, 3, 4, 5].map((level) => `p:ordered-list(${level}) => p:fresh`);

/** With its tables, notes, clause numbers, equations, headers and footers, and as if every tracked change were accepted. */
export async function wordText(bytes: Uint8Array): Promise<string> {
  const { buffer } = await spelledOut(bytes);
  // Its build for Node reads `buffer`, and the one for browsers `arrayBuffer`.
  const input = { buffer, arrayBuffer: buffer };
  const { value } = await mammoth.convertToHtml(input, {
    styleMap: NUMBERED,
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  return htmlToText(value);
}

/** The file again, without its pictures, and with what mammoth passes over as plain text. */
async function spelledOut(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const parts = new Map<string, Uint8Array>();
  for (const part of await listZip('The file', bytes))
    if (/\.(?:xml|rels)$/.test(part.path)) parts.set(part.path, await part.bytes());
  const xml = (path: string): string => strFromU8(parts.get(path) ?? new Uint8Array());
  const pathsOf = (name: string): string[] =>
    [...parts.keys()].filter((path) => new RegExp(`^word/${name}\\d*\\.xml$`).test(path)).sort();
  for (const path of pathsOf('(?:document|footnotes|endnotes)'))
    parts.set(path, strToU8(withEquations(xml(path))));
  for (const path of pathsOf('document')) {
    const whole = withNumbers(xml(path), xml('word/numbering.xml'), xml('word/styles.xml'))
      .replace('<w:body>', (start) => start + onceEach(pathsOf('header').map(xml)))
      .replace('</w:body>', (end) => onceEach(pathsOf('footer').map(xml)) + end);
    parts.set(path, strToU8(whole));
  }
  return new Uint8Array(zipSync(Object.fromEntries(parts), { level: 0 }));
}

/** The text of headers or footers, as paragraphs. Their links and pictures would lead nowhere in the body. */
function onceEach(margins: string[]): string {
  const lines = margins
    .flatMap((margin) => margin.split('</w:p>'))
    .map((paragraph) =>
      [...paragraph.matchAll(/<w:t(?: [^>]*)?>([^<]*)|<w:p?tab\b|<w:br\b/g)]
        .map(([, text]) => text ?? ' ')
        .join('')
        .trim(),
    );
  // A bare number is a page's.
  return distinct(lines.filter((line) => !/^\d*$/.test(line)))
    .map((line) => `<w:p><w:r><w:t>${line}</w:t></w:r></w:p>`)
    .join('');
}
