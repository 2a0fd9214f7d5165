import type { PDFDocumentProxy } from 'pdfjs-dist';
import { InputError, messageOf } from '../../../core/input-error.ts';

/** Gives a file of pdfjs-dist's `cmaps` folder. Many Chinese, Japanese and Korean PDFs need one. */
export type CharacterMaps = (filename: string) => Promise<Uint8Array>;

interface PdfOptions {
  characterMaps: CharacterMaps | undefined;
  onPage: (done: number, total: number) => Promise<void>;
  notify: (notice: string) => void;
}

/** No more than a page number, or a scanning app's stamp. */
const NO_TEXT = /^[\d\s]*(?:scanned (?:with|by) .{0,30})?[\d\s]*$/i;

export async function pdfText(bytes: Uint8Array, options: PdfOptions): Promise<string> {
  const pages = await readPages(bytes, options);
  const blank = pages.flatMap((text, index) => (text.length < 60 && NO_TEXT.test(text) ? [index + 1] : []));
  if (blank.length > pages.length / 2) {
    const share = blank.length === pages.length ? 'its' : `${blank.length} of its ${pages.length}`;
    throw new InputError(
      `It looks like a scanned PDF: ${share} pages hold no text. Add the text with an OCR program.`,
    );
  }
  if (blank.length > 0)
    options.notify(`has no text on page ${blank.join(', ')}. A scanned page is not read.`);
  return pages.filter(Boolean).join('\n\n');
}

async function readPages(bytes: Uint8Array, { characterMaps, onPage }: PdfOptions): Promise<string[]> {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  // With its parser already loaded, the library works on this thread and fetches no worker.
  // @ts-expect-error -- the parser ships without types
  await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
  let missingMap: string | undefined;
  const loading = getDocument({
    // It takes over the buffer, and refuses Node's subclass.
    data: new Uint8Array(bytes),
    verbosity: 0,
    isEvalSupported: false,
    disableFontFace: true,
    useWorkerFetch: false,
    BinaryDataFactory: class {
      async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
        if (kind !== 'cMapUrl') throw new Error('Only drawing needs this.');
        const map = await characterMaps?.(filename).catch(() => undefined);
        if (map) return map;
        missingMap = filename;
        throw new Error('No such character map.');
      }
    },
  });
  try {
    const pdf = await loading.promise.catch(refuse);
    const pages: string[] = [];
    while (pages.length < pdf.numPages) {
      await onPage(pages.length, pdf.numPages);
      pages.push(await pageText(pdf, pages.length + 1).catch(refuse));
    }
    // The library would go on without the text of that font.
    if (missingMap) throw new InputError(`Its font needs ${missingMap}, which did not load. Try again.`);
    return pages;
  } finally {
    await loading.destroy();
  }
}

async function pageText(pdf: PDFDocumentProxy, number: number): Promise<string> {
  const page = await pdf.getPage(number);
  const { items } = await page.getTextContent();
  page.cleanup();
  const parts = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''));
  return parts.join('').trim();
}

function refuse(thrown: unknown): never {
  throw new InputError(
    /password/i.test(messageOf(thrown))
      ? 'The PDF has a password. Save a copy without one.'
      : 'The PDF is damaged or incomplete. Download or export it again.',
  );
}
