import { type CurvePanel, lookOf } from './curve.ts';

export interface Legend {
  /** A label's place gives it its colour and shape. An empty one only holds a place. */
  labels: readonly string[];
  dashed?: string;
  dotted?: string;
  bar?: string;
}

export interface LegendEntry {
  glyph: string;
  colour: string;
  label: string;
}

export const SHORTCUT_LINE = 'Best shortcut, or chance';

const GLYPHS = { circle: '●', square: '■', triangle: '▲', diamond: '◆', star: '★' };

export function legendEntries({ labels, dashed = '', dotted = '', bar = '' }: Legend): LegendEntry[] {
  return [
    ...labels.map((label, place) => {
      const { colour, symbol } = lookOf(place);
      return { glyph: GLYPHS[symbol], colour, label };
    }),
    { glyph: '- - -', colour: 'var(--muted)', label: dashed },
    { glyph: '····', colour: 'var(--ink)', label: dotted },
    { glyph: '▮', colour: 'var(--muted)', label: bar },
  ].filter(({ label }) => label !== '');
}

/** `places` are the labels of a larger set of panels, whose colours these keep. */
export function curveLegend(panels: readonly CurvePanel[], places?: readonly string[]): Legend {
  const curves = panels.flatMap((panel) => panel.curves);
  const own = new Set(curves.map(({ label }) => label));
  const hasIdeal = curves.some(({ points }) => points.some(({ ideal }) => ideal !== null));
  const isOpen = curves.some(({ points }) =>
    points.some(({ value, scored }) => value === null && scored > 0),
  );
  return {
    labels: places?.map((label) => (own.has(label) ? label : '')) ?? [...own],
    dashed: panels.some(({ measure }) => measure === 'skill')
      ? `${SHORTCUT_LINE}; for skill, the prior`
      : SHORTCUT_LINE,
    dotted: hasIdeal ? 'Ideal observer' : undefined,
    bar: isOpen ? 'Still possible, with trials missing' : undefined,
  };
}
