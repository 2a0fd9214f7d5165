import { axisX, axisY, cell, type PlotOptions, text } from '@observablehq/plot';
import { type Box, type HeatMap } from './heat-map.ts';

const ROW_HEIGHT = 62;
const HEADING_HEIGHT = 24;
/** In pixels, for a margin that must be known before the text is drawn. */
const CHARACTER_WIDTH = 6;
const LEAST_BOX_WIDTH = 84;

/** Many columns make it wider than `width`. */
export function heatPlot({ columns, rows }: HeatMap, width: number): PlotOptions {
  const places = rows.flatMap(({ boxes }, y) => boxes.map((box, x) => ({ x, y, ...box })));
  const at = { x: 'x', y: 'y' };
  const box = { ...at, inset: 2, r: 6 };
  const ink = { ...at, fill: 'var(--ink)', lineHeight: 1.2 };
  const lines = ({ lines, score }: Box): string => lines.concat(score?.baseline ?? []).join('\n');
  const headed = places.filter(({ score }) => score);
  const plain = places.filter(({ score }) => !score);
  const marginLeft =
    16 + CHARACTER_WIDTH * Math.max(...rows.flatMap(({ names }) => names.map(({ length }) => length)));
  return {
    width: Math.max(width, marginLeft + columns.length * LEAST_BOX_WIDTH),
    height: HEADING_HEIGHT + rows.length * ROW_HEIGHT,
    margin: 0,
    marginTop: HEADING_HEIGHT,
    marginLeft,
    x: { type: 'band', padding: 0, label: null },
    y: { type: 'band', padding: 0, label: null },
    marks: [
      axisX({ anchor: 'top', tickSize: 0, text: (x: number) => columns[x] }),
      axisY({ tickSize: 0, lineHeight: 1.3, text: (y: number) => rows[y]?.names.join('\n') }),
      cell(places, { ...box, fill: 'var(--sunken)' }),
      cell(headed, {
        ...box,
        fill: 'var(--series-1)',
        fillOpacity: { value: ({ score }: Box) => score?.tint, scale: null },
      }),
      text(headed, { ...ink, dy: -13, fontSize: 15, text: ({ score }: Box) => score?.text }),
      text(headed, { ...ink, dy: 11, text: lines }),
      text(plain, { ...at, lineHeight: 1.2, text: lines }),
    ],
  };
}
