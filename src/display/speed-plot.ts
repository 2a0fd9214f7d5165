import { areaY, dot, line, type PlotOptions, ruleX, ruleY } from '@observablehq/plot';
import { range } from 'd3-array';
import { lookOf } from './curve.ts';
import { length } from './format.ts';

export const FRAME = { height: 230, marginTop: 26, marginLeft: 52, marginBottom: 36 };
export const X_AXIS = { tickSize: 0, tickPadding: 8, labelAnchor: 'center', labelArrow: 'none' } as const;
export const Y_AXIS = { grid: true, nice: true, ticks: 4, tickSize: 0, labelArrow: 'none' } as const;
export const FLOOR = { stroke: 'var(--line)' };

/** A point whose `low` and `high` are NaN has no band. */
export function byPromptLength(
  curves: readonly (readonly { tokens: number; value: number; low: number; high: number }[])[],
  unit: string,
): PlotOptions {
  const x = ({ tokens }: { tokens: number }): number => Math.log2(tokens);
  const powers = curves.flat().map(x);
  const [first, last] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const marks = curves.map((points, place) => {
    const { colour, symbol } = lookOf(place);
    const band = { x, y1: 'low', y2: 'high' };
    return [
      areaY(points, { ...band, fill: colour, fillOpacity: 0.12 }),
      ruleX(points, { ...band, stroke: colour, strokeOpacity: 0.35 }),
      line(points, { x, y: 'value', stroke: colour, strokeWidth: 2 }),
      dot(points, { x, y: 'value', symbol, r: 3.5, fill: colour }),
    ];
  });
  return {
    ...FRAME,
    x: {
      ...X_AXIS,
      domain: [first - 0.2, last + 0.2],
      ticks: range(first, last + 1, Math.ceil((last - first + 1) / 7)),
      tickFormat: (power: number) => length(2 ** power),
      label: 'prompt tokens',
    },
    y: { ...Y_AXIS, label: unit },
    marks: [ruleY([0], FLOOR), ...marks],
  };
}
