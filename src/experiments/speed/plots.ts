import { barX, line, type PlotOptions, ruleY, text } from '@observablehq/plot';
import { lookOf } from '../../display/curve.ts';
import { byPromptLength, FLOOR, FRAME, X_AXIS, Y_AXIS } from '../../display/speed-plot.ts';
import type { Ranking } from './compare.ts';
import { backendLabel, machineName, withInterval } from './labels.ts';
import type { Measure } from './passes.ts';
import type { DepthPoint, Sustained } from './summary.ts';
import { flagsOf } from './table.ts';

const ROW_HEIGHT = 62;
const CHARACTER_WIDTH = 6.6;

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
  const lines = curves.map((points) =>
    points.flatMap(({ depth, [measure]: estimate }) => {
      if (!estimate) return [];
      const { value, low, high } = estimate;
      return { tokens: depth, value: value * scale, low: (low ?? NaN) * scale, high: (high ?? NaN) * scale };
    }),
  );
  return byPromptLength(lines, unit);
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
