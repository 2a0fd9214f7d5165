import { strFromU8, strToU8, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { htmlToText } from './html.ts';
import { withNumbers } from './word-numbers.ts';
import { listZip } from './zip.ts';

/** Their numbers are in their text already. */
const NUMBERED = [1, 2, 3, 4, 5].map((level) => `p:ordered-list(${level}) => p:fresh`);

/** With its tables, footnotes, endnotes and clause numbers, and as if every tracked change were accepted. */
export async function wordText(bytes: Uint8Array, notify: (notice: string) => void): Promise<string> {
  const { buffer } = await numbered(bytes);
  // Its build for Node reads `buffer`, and the one for browsers `arrayBuffer`.
  const input = { buffer, arrayBuffer: buffer };
  const { value, messages } = await mammoth.convertToHtml(input, {
    styleMap: NUMBERED,
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  if (messages.some(({ message }) => message.includes('oMath'))) notify('has equations, which are not read.');
  return htmlToText(value);
}

/** The file again, without its pictures. */
async function numbered(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const parts = new Map<string, Uint8Array>();
  for (const part of await listZip('The file', bytes))
    if (/\.(?:xml|rels)$/.test(part.path)) parts.set(part.path, await part.bytes());
  const xml = (path: string): string => strFromU8(parts.get(path) ?? new Uint8Array());
  for (const path of parts.keys()) {
    if (!/^word\/document\d*\.xml$/.test(path)) continue;
    parts.set(path, strToU8(withNumbers(xml(path), xml('word/numbering.xml'), xml('word/styles.xml'))));
  }
  return new Uint8Array(zipSync(Object.fromEntries(parts), { level: 0 }));
}
