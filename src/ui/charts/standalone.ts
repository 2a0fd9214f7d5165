import { type Legend, legendEntries } from '../../display/legend.ts';

export interface Chart {
  label: string;
  /** Paragraphs under the title. */
  notes: readonly string[];
  legend?: Legend;
  /** An SVG with its width and height. */
  draw: (width: number) => Element;
  /** Paragraphs under the chart. */
  below?: readonly string[];
}

const WIDTH = 720;
const MARGIN = 24;
const INNER = WIDTH - 2 * MARGIN;
const LINE = 18;
/** The page's own font would not travel with the file. */
const FONT = 'Helvetica, Arial, sans-serif';
const TITLE = { 'font-size': 16, 'font-weight': 700, fill: 'var(--ink)' };
const NOTE = { 'font-size': 12, 'font-weight': 400, fill: 'var(--muted)' };
const PNG_SCALE = 3;

type TextStyle = typeof NOTE;

/** The chart with all that it needs outside the page, in the colours that the page has now. */
export function standaloneSvg({ label, notes, legend = { labels: [] }, draw, below = [] }: Chart): Blob {
  const svg = element('svg', { 'font-family': FONT, role: 'img' });
  svg.append(
    element('title', {}, label),
    element('rect', { width: '100%', height: '100%', fill: 'var(--surface)' }),
  );
  let y = MARGIN - LINE / 3;
  function write(paragraph: string, style: TextStyle): void {
    for (const line of wrap(paragraph, style)) {
      svg.append(element('text', { x: MARGIN, y: (y += style === TITLE ? LINE + 3 : LINE), ...style }, line));
    }
  }
  write(label, TITLE);
  for (const note of notes) write(note, NOTE);
  y = addLegend(svg, legend, y + LINE / 3) + LINE * 0.75;

  const chart = draw(INNER);
  setAttributes(chart, { x: MARGIN, y, 'font-family': FONT, 'font-size': 11, overflow: 'visible' });
  svg.append(chart);
  const width = Math.max(WIDTH, Number(chart.getAttribute('width')) + 2 * MARGIN);
  y += Number(chart.getAttribute('height'));
  for (const paragraph of below) {
    y += LINE / 3;
    write(paragraph, { ...NOTE, fill: 'var(--ink)' });
  }
  const height = Math.ceil(y + MARGIN);
  setAttributes(svg, { width, height, viewBox: `0 0 ${width} ${height}` });
  resolveColours(svg);
  // XML has no way to write most control characters.
  const markup = new XMLSerializer().serializeToString(svg).replace(/[\p{Cc}\ufffe\uffff]/gu, ' ');
  return new Blob([markup], { type: 'image/svg+xml' });
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Returns the height at which the legend ends. */
function addLegend(svg: Element, legend: Legend, top: number): number {
  let [x, y] = [Infinity, top];
  for (const { glyph, colour, label } of legendEntries(legend)) {
    const indent = widthOf(glyph, NOTE) + 6;
    const width = indent + widthOf(label, NOTE);
    if (x + width > WIDTH - MARGIN) [x, y] = [MARGIN, y + LINE];
    svg.append(element('text', { x, y, ...NOTE, fill: colour }, glyph));
    for (const [place, line] of wrap(label, NOTE, INNER - indent).entries()) {
      svg.append(element('text', { x: x + indent, y: (y += place > 0 ? LINE : 0), ...NOTE }, line));
    }
    x += width + LINE;
  }
  return y;
}

/** Drawing programs know neither CSS variables nor `transparent`. */
function resolveColours(svg: Element): void {
  const page = getComputedStyle(document.documentElement);
  const plain = new Map([
    ['currentColor', 'var(--muted)'],
    ['var(--plot-background)', 'var(--surface)'],
    ['transparent', 'none'],
  ]);
  for (const node of svg.querySelectorAll('*')) {
    for (const paint of ['fill', 'stroke']) {
      const colour = node.getAttribute(paint);
      if (colour === null) continue;
      const resolved = (plain.get(colour) ?? colour).replace(/var\((--[\w-]+)\)/g, (_, name: string) =>
        page.getPropertyValue(name).trim(),
      );
      node.setAttribute(paint, resolved);
    }
  }
}

function wrap(text: string, style: TextStyle, width = INNER): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, style) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function widthOf(text: string, style: TextStyle): number {
  const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  ruler.font = `${style['font-weight']} ${style['font-size']}px ${FONT}`;
  return Math.ceil(ruler.measureText(text).width);
}

export function element(name: string, attributes: Record<string, string | number>, text = ''): Element {
  const node = document.createElementNS('http://www.w3.org/2000/svg', name);
  setAttributes(node, attributes);
  node.textContent = text;
  return node;
}

function setAttributes(node: Element, attributes: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
}
