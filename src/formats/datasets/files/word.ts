import mammoth from 'mammoth';
import { htmlToText } from './html.ts';

/** With its tables, footnotes and endnotes, and as if every tracked change were accepted. */
export async function wordText(bytes: Uint8Array, notify: (notice: string) => void): Promise<string> {
  const { buffer } = new Uint8Array(bytes);
  // Its build for Node reads `buffer`, and the one for browsers `arrayBuffer`.
  const input = { buffer, arrayBuffer: buffer };
  const { value, messages } = await mammoth.convertToHtml(input, {
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  if (messages.some(({ message }) => message.includes('oMath'))) notify('has equations, which are not read.');
  if (/<ol><li>/.test(value))
    notify(
      'has numbers that Word adds by itself. Each list was counted from 1, so check any that a question cites.',
    );
  return htmlToText(value);
}
