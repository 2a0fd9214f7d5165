import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import declaredEncoding from 'html-encoding-sniffer';
import { compile, type DomNode, type FormatCallback, type SelectorDefinition } from 'html-to-text';
import { asUtf8 } from '../../text.ts';

const UNSEEN =
  'head title script style noscript template svg iframe select del [hidden] [style*="display:none"i] [style*="display: none"i]';
/** The links from a Word file's notes back to the text. */
const BACK_LINKS = 'a[href^="#footnote-ref-"] a[href^="#endnote-ref-"]';
const BLOCKS = 'address caption dd details dl dt fieldset figcaption figure legend li summary td th tr';
const WIDEST_SPAN = 100;

const each = (selectors: string, format: string, options = {}): SelectorDefinition[] =>
  selectors.split(/ (?!none)/).map((selector) => ({ selector, format, options }));

const childrenOf = (node: DomNode, names: RegExp): DomNode[] =>
  node.children.filter(({ name = '' }) => names.test(name));

const spanOf = (cell: DomNode, attribute: string): number =>
  Math.min(Number.parseInt(cell.attribs[attribute]) || 1, WIDEST_SPAN);

/** A line a row, with bars between cells. A merged cell leaves blanks, so that each value stays in its column. */
const table: FormatCallback = (element, walk, builder) => {
  const rows = childrenOf(element, /^t(?:r|head|body|foot)$/).flatMap((part) =>
    part.name === 'tr' ? [part] : childrenOf(part, /^tr$/),
  );
  const coveredUntil: number[] = [];
  builder.openBlock({ leadingLineBreaks: 2 });
  // A caption, and whatever a careless page leaves between its rows.
  walk(childrenOf(element, /^(?!t(?:r|head|body|foot)$)./), builder);
  for (const [line, row] of rows.entries()) {
    builder.openBlock({ leadingLineBreaks: 1 });
    let column = 0;
    let bars = 0;
    for (const cell of childrenOf(row, /./)) {
      while ((coveredUntil[column] ?? 0) > line) column++;
      for (; bars < column; bars++) builder.addInline(' | ');
      walk(cell.children, builder);
      for (let left = spanOf(cell, 'colspan'); left > 0; left--)
        coveredUntil[column++] = line + spanOf(cell, 'rowspan');
    }
    builder.closeBlock({ trailingLineBreaks: 1 });
  }
  builder.closeBlock({ trailingLineBreaks: 2 });
};

/** A paragraph in a cell stays on its row's line. */
const spaced: FormatCallback = ({ children }, walk, builder) => {
  builder.addInline(' ');
  walk(children, builder);
  builder.addInline(' ');
};

/** The words that a reader sees. Marks are added only where the text would mislead without, as 10^6 would as 106. */
export const htmlToText = compile({
  wordwrap: false,
  limits: { maxInputLength: Infinity },
  baseElements: { selectors: [] },
  formatters: {
    table,
    spaced,
    alt: ({ attribs }, _, builder) => builder.addInline(attribs.alt ? ` [${attribs.alt}] ` : ''),
  },
  selectors: [
    ...each('a', 'inline'),
    ...each('img', 'alt'),
    ...each('table', 'table'),
    ...each(BLOCKS, 'block', { leadingLineBreaks: 1, trailingLineBreaks: 1 }),
    ...each('h1 h2 h3 h4 h5 h6', 'paragraph', { leadingLineBreaks: 2, trailingLineBreaks: 2 }),
    ...each('td>p th>p td>div th>div', 'spaced'),
    ...each('sup', 'inlineSurround', { prefix: '^' }),
    ...each('s strike', 'inlineSurround', { prefix: '~~', suffix: '~~' }),
    ...each(`${UNSEEN} ${BACK_LINKS}`, 'skip'),
  ],
});

/** A page that was saved again as UTF-8 often still declares its old encoding. */
export function webPageText(bytes: Uint8Array): string {
  const page = asUtf8(bytes) ?? legacyHookDecode(bytes, declaredEncoding(bytes));
  return htmlToText(page.replace(/\r\n?/g, '\n'));
}
