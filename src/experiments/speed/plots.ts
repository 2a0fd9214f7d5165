import { areaY, barX, dot, line, type PlotOptions, ruleX, ruleY, text } from '@observablehq/plot';
import { lookOf } from '../../display/curve.ts';
import { length } from '../../display/format.ts';
import type { Ranking } from './compare.ts';
import { backendLabel, machineName, withInterval } from './labels.ts';
import type { Measure } from './passes.ts';
import type { DepthPoint, Sustained } from './summary.ts';
import { flagsOf } from './table.ts';

const ROW_HEIGHT = 62;
const CHARACTER_WIDTH = 6.6;
const FRAME = { height: 220, marginTop: 26, marginLeft: 48, marginBottom: 36 };
const X_AXIS = { tickSize: 0, tickPadding: 8, labelAnchor: 'center', labelArrow: 'none' } as const;
const Y_AXIS = { grid: true, nice: true, ticks: 4, tickSize: 0, labelArrow: 'none' } as const;
const FLOOR = { stroke: 'var(--line)' };

/** A bar a machine, fastest first. Names stand above the bars, so that a phone has room for both. */
export function rankingPlot({ placings, baseline }: Ranking, width: number): PlotOptions {
  const rows = placings.flatMap((placing) => {
    const { rank, record, summary } = placing;
    if (!summary.score) return [];
    const figures = withInterval(summary.score);
    const room = width / CHARACTER_WIDTH - figures.length - 6;
    const name = machineName(record);
    return {
      ...summary.score,
      rank,
      name: `${rank}. ${name.length > room ? `${name.slice(0, Math.max(room - 1, 4))}…` : name}`,
      figures,
      note: [backendLabel(record), flagsOf(placing)].filter(Boolean).join(' · '),
      tone: summary.flags.length > 0 ? 'var(--warn)' : 'var(--muted)',
      colour: record === baseline ? lookOf(0).colour : 'var(--line-strong)',
    };
  });
  // The interval of two repeats can be far wider than every bar.
  const most = Math.max(...rows.map(({ value, high }) => Math.min(high ?? value, 1.5 * value)));
  const label = { y: 'rank', dy: -16, fill: 'var(--ink)', fontSize: 12 };
  return {
    height: rows.length * ROW_HEIGHT,
    margin: 0,
    x: { domain: [0, most], clamp: true, axis: null },
    y: { type: 'band', padding: 0, axis: null },
    marks: [
      barX(rows, {
        y: 'rank',
        x: 'value',
        fill: 'colour',
        fillOpacity: 0.75,
        insetTop: 24,
        insetBottom: 24,
        rx: 3,
      }),
      ruleY(rows, { y: 'rank', x1: 'low', x2: 'high', stroke: 'var(--ink)', strokeWidth: 2 }),
      text(rows, { ...label, frameAnchor: 'left', fontWeight: 600, text: 'name' }),
      text(rows, { ...label, frameAnchor: 'right', text: 'figures' }),
      text(rows, {
        y: 'rank',
        dy: 15,
        frameAnchor: 'left',
        fill: 'tone',
        text: 'note',
        lineWidth: width / 11,
        textOverflow: 'ellipsis',
      }),
    ],
    color: { type: 'identity' },
  };
}

export const DEPTH_CHARTS: { measure: Measure; title: string; unit: string; scale: number }[] = [
  { measure: 'prefill', title: 'Reading the prompt (prefill)', unit: 'tokens a second', scale: 1 },
  { measure: 'decode', title: 'Writing the reply (decode)', unit: 'tokens a second', scale: 1 },
  { measure: 'firstTokenMs', title: 'Time to the first token', unit: 'seconds', scale: 1 / 1000 },
];

export function depthPlot(
  curves: readonly (readonly DepthPoint[])[],
  { measure, unit, scale }: (typeof DEPTH_CHARTS)[number],
): PlotOptions {
  const powers = curves.flat().map(({ depth }) => Math.log2(depth));
  const [first, last] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const stride = Math.ceil((last - first + 1) / 7);
  const marks = curves.map((points, place) => {
    const { colour, symbol } = lookOf(place);
    const data = points.flatMap(({ depth, [measure]: estimate }) => {
      if (!estimate) return [];
      const { value, low, high } = estimate;
      return { x: Math.log2(depth), y: value * scale, y1: (low ?? NaN) * scale, y2: (high ?? NaN) * scale };
    });
    const band = { x: 'x', y1: 'y1', y2: 'y2' };
    return [
      areaY(data, { ...band, fill: colour, fillOpacity: 0.12 }),
      ruleX(data, { ...band, stroke: colour, strokeOpacity: 0.35 }),
      line(data, { x: 'x', y: 'y', stroke: colour, strokeWidth: 2 }),
      dot(data, { x: 'x', y: 'y', symbol, r: 3.5, fill: colour }),
    ];
  });
  return {
    ...FRAME,
    x: {
      ...X_AXIS,
      domain: [first - 0.2, last + 0.2],
      ticks: Array.from(
        { length: Math.floor((last - first) / stride) + 1 },
        (_, step) => first + step * stride,
      ),
      tickFormat: (power: number) => length(2 ** power),
      label: 'prompt tokens',
    },
    y: { ...Y_AXIS, label: unit },
    marks: [ruleY([0], FLOOR), ...marks],
  };
}

export function sustainedPlot({ points }: Sustained): PlotOptions {
  const x = ({ seconds }: { seconds: number }): number => seconds / 60;
  return {
    ...FRAME,
    x: { ...X_AXIS, zero: true, label: 'minutes' },
    y: { ...Y_AXIS, label: 'tokens a second' },
    marks: [ruleY([0], FLOOR), line(points, { x, y: 'speed', stroke: 'var(--series-1)', strokeWidth: 2 })],
  };
}
