import { areaY, dot, line, type PlotOptions, ruleX, ruleY } from '@observablehq/plot';
import type { SpeedCurve } from '../core/analysis/speed-by-length.ts';
import { whole } from '../core/words.ts';
import { lookOf } from './curve.ts';
import { length } from './format.ts';

export type Phase = 'reading' | 'writing';

export const PHASES: [Phase, string][] = [
  ['reading', 'Reading the prompt'],
  ['writing', 'Writing the reply'],
];

export const SPEED_NOTE =
  "The median trial, and the middle half, of this same run. Cached tokens are left out. A server's times may hold the network, and the wait behind other requests.";

export const rate = (perSecond: number): string => (perSecond < 10 ? perSecond.toFixed(1) : whole(perSecond));

export function speedPlot(curves: readonly SpeedCurve[], phase: Phase): PlotOptions {
  const powers = curves.flatMap(({ points }) => points.map(({ tokens }) => Math.log2(tokens)));
  const [first, last] = [Math.floor(Math.min(...powers)), Math.floor(Math.max(...powers)) + 1];
  const marks = curves.map(({ points }, place) => {
    const { colour, symbol } = lookOf(place);
    const data = points.flatMap((point) =>
      point[phase] ? { x: Math.log2(point.tokens), ...point[phase] } : [],
    );
    const quartiles = { x: 'x', y1: 'low', y2: 'high' };
    return [
      areaY(data, { ...quartiles, fill: colour, fillOpacity: 0.12 }),
      ruleX(data, { ...quartiles, stroke: colour, strokeOpacity: 0.35 }),
      line(data, { x: 'x', y: 'median', stroke: colour, strokeWidth: 2 }),
      dot(data, { x: 'x', y: 'median', symbol, r: 3.5, fill: colour }),
    ];
  });
  return {
    height: 240,
    marginTop: 26,
    marginLeft: 52,
    marginBottom: 36,
    x: {
      domain: [first, last],
      ticks: Array.from({ length: last - first + 1 }, (_, step) => first + step),
      tickFormat: (power: number) => length(2 ** power),
      tickSize: 0,
      tickPadding: 8,
      label: 'prompt tokens',
      labelAnchor: 'center',
      labelArrow: 'none',
    },
    y: { grid: true, nice: true, ticks: 4, tickSize: 0, label: 'tokens a second', labelArrow: 'none' },
    marks: [ruleY([0], { stroke: 'var(--line)' }), ...marks],
  };
}
