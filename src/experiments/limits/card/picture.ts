import { length } from '../../../display/format.ts';
import type { Bar, Card, Zone, ZoneKind } from './content.ts';

/** An element of an SVG. Places across are percentages, so it fills any width and its text keeps its size. */
export interface Shape {
  tag: 'rect' | 'line' | 'text';
  attributes: Record<string, string | number>;
  text?: string;
}

export interface Picture {
  height: number;
  shapes: Shape[];
}

export const ZONES: Record<ZoneKind, { label: string; glyph: string; fill: string }> = {
  holds: { label: 'Holds', glyph: '█', fill: 'var(--series-1)' },
  uncertain: { label: 'Uncertain', glyph: '▒', fill: 'var(--uncertain)' },
  fails: { label: 'Fails', glyph: '×', fill: 'var(--series-2)' },
  untested: { label: 'Not tested', glyph: '·', fill: 'var(--sunken)' },
};

export const HOLDS_NOTE =
  'It holds while it keeps 85% of the lead over guessing that it has on the shortest input. That is not the same as being right.';

/** A zone reaches this far to each side of its lengths, so that a single length shows. */
const REACH = 1.12;
const MOST_TICKS = 7;
const [TOP, TITLE, BAR, LANE, GAP, AXIS] = [22, 19, 18, 14, 10, 34];

export interface Scale {
  ticks: number[];
  /** From 0 to 1. */
  at(x: number): number;
  /** Where each of a bar's zones starts and ends. */
  spans(zones: readonly Zone[]): [ZoneKind, number, number][];
}

export function scaleOf({ window }: Card, bars: readonly Bar[]): Scale {
  const xs = bars.flatMap(({ zones }) => zones.flatMap(({ from, to }) => [from, to]));
  const least = xs.length > 0 ? Math.min(...xs) : 256;
  const most = Math.max(...xs, window ?? 0, 4 * least);
  const [from, to] = [Math.log2(least / REACH), Math.log2(most * REACH)];
  const at = (x: number): number => (Math.log2(x) - from) / (to - from);
  const powers = Array.from(
    { length: Math.floor(to) - Math.ceil(from) + 1 },
    (_, n) => 2 ** (Math.ceil(from) + n),
  );
  return {
    ticks: powers.filter((_, n) => n % Math.ceil(powers.length / MOST_TICKS) === 0),
    at,
    spans: (zones) =>
      zones.map(({ kind, from: start, to: end }, place) => [
        kind,
        at(place === 0 ? start / REACH : start),
        at(place === zones.length - 1 ? end * REACH : end),
      ]),
  };
}

/** `others` are drawn faintly, under each bar for which they ran the same cells. */
export function pictureOf(card: Card, others: readonly Card[] = []): Picture {
  const rows = card.rows.map((row) => ({
    ...row,
    lanes: others.flatMap(({ name, rows: theirs }) =>
      theirs.flatMap(({ key, zones }) => (key === row.key && zones.length > 0 ? { title: name, zones } : [])),
    ),
  }));
  const scale = scaleOf(card, [...rows, ...rows.flatMap(({ lanes }) => lanes)]);
  const shapes: Shape[] = [];
  const across = (share: number): string => `${(100 * share).toFixed(2)}%`;
  const write = (text: string, x: number, y: number, more: Shape['attributes'] = {}): number =>
    shapes.push({
      tag: 'text',
      text,
      attributes: { x: across(x), y, 'font-size': 12, fill: 'var(--muted)', ...more },
    });
  const paint = (spans: [ZoneKind, number, number][], y: number, height: number, opacity = 1): void => {
    for (const [kind, from, to] of spans) {
      const attributes = {
        x: across(from),
        y,
        width: across(to - from),
        height,
        fill: ZONES[kind].fill,
        opacity,
      };
      shapes.push({ tag: 'rect', attributes });
    }
  };

  let y = card.window ? TOP - TITLE / 3 : 0;
  for (const { title, zones, lanes } of rows) {
    write(title, 0, y + TITLE - 5, { 'font-size': 13, 'font-weight': 600, fill: 'var(--ink)' });
    paint([['untested', 0, 1], ...scale.spans(zones)], (y += TITLE), BAR);
    y += BAR;
    for (const lane of lanes) {
      const spans = scale.spans(lane.zones);
      const end = spans.at(-1)?.[2] ?? 0;
      const isBeside = end < 0.7;
      paint(spans, y + 5, 5, 0.55);
      y += isBeside ? LANE : 1.6 * LANE;
      write(lane.title, isBeside ? end + 0.01 : end, y - 3, {
        'font-size': 11,
        'text-anchor': isBeside ? 'start' : 'end',
      });
    }
    y += GAP;
  }
  for (const tick of scale.ticks) write(length(tick), scale.at(tick), y + 8, { 'text-anchor': 'middle' });
  write(
    card.axis === 'tokens' ? 'Length of the input, in tokens' : `Number of ${card.axis}`,
    0.5,
    y + AXIS - 8,
    {
      'text-anchor': 'middle',
    },
  );
  if (card.window) {
    const at = scale.at(card.window);
    const attributes = { x1: across(at), x2: across(at), y1: 16, y2: y - GAP / 2, stroke: 'var(--ink)' };
    shapes.push({ tag: 'line', attributes: { ...attributes, 'stroke-dasharray': '3 3' } });
    write(`Advertised window: ${length(card.window)}`, Math.min(at + 0.02, 1), 11, {
      'text-anchor': at > 0.5 ? 'end' : 'start',
    });
  }
  y += AXIS + 12;
  let x = 0;
  for (const { label, fill } of Object.values(ZONES)) {
    shapes.push({ tag: 'rect', attributes: { x, y: y - 10, width: 11, height: 11, fill } });
    write(label, 0, y, { dx: x + 15 });
    x += 30 + 6 * label.length;
  }
  return { height: Math.ceil(y + 4), shapes };
}
