import { areaY, dot, line, type PlotOptions, ruleX, ruleY } from '@observablehq/plot';
import { range } from 'd3-array';
import type { SpeedCurve } from '../core/analysis/speed-by-length.ts';
import { whole } from '../core/words.ts';
import { lookOf } from './curve.ts';
import { length } from './format.ts';

export type Phase = 'reading' | 'writing';

const PHASES: [Phase, string][] = [
  ['reading', 'Reading the prompt'],
  ['writing', 'Writing the reply'],
];

export const SPEED_NOTE =
  "The median trial, and the middle half, of this same run. Cached tokens are left out. A server's times may hold the network, and the wait behind other requests.";

export const rate = (perSecond: number): string => (perSecond < 10 ? perSecond.toFixed(1) : whole(perSecond));

export const FRAME = { height: 230, marginTop: 26, marginLeft: 52, marginBottom: 36 };
export const X_AXIS = { tickSize: 0, tickPadding: 8, labelAnchor: 'center', labelArrow: 'none' } as const;
export const Y_AXIS = { grid: true, nice: true, ticks: 4, tickSize: 0, labelArrow: 'none' } as const;
export const FLOOR = { stroke: 'var(--line)' };

/** Those for which some curve has a figure. */
export const phasesIn = (curves: readonly SpeedCurve[]): [Phase, string][] =>
  PHASES.filter(([phase]) => curves.some(({ points }) => points.some((point) => point[phase])));

export function speedPlot(curves: readonly SpeedCurve[], phase: Phase): PlotOptions {
  const lines = curves.map(({ points }) =>
    points.flatMap(({ tokens, [phase]: speed }) =>
      speed ? { tokens, value: speed.median, low: speed.low, high: speed.high } : [],
    ),
  );
  return byPromptLength(lines, 'tokens a second');
}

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
