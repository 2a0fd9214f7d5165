import {
  areaY,
  axisX,
  dot,
  gridY,
  line,
  type PlotOptions,
  rect,
  ruleX,
  ruleY,
  text,
} from '@observablehq/plot';
import { whole } from '../../core/words.ts';
import { lookOf } from '../../display/curve.ts';
import { decimal, percent, range } from '../../display/format.ts';
import type { Eigenvalue, Training } from '../record.ts';
import type { Spread } from './seed-spread.ts';
import { GOAL } from './verdict.ts';

export interface LengthCurve {
  label: string;
  /** Gives it its colour and shape. */
  place: number;
  points: readonly Spread[];
  /** Of a model that is still learning. */
  isLive?: boolean;
}

export interface LossCurve {
  place: number;
  losses: Training['losses'];
}

const HEIGHT = 250;
const FRAME = { height: HEIGHT, marginTop: 22, marginLeft: 44, marginRight: 16, marginBottom: 38 };
const AXIS = { tickSize: 0, tickPadding: 8, labelAnchor: 'center', labelArrow: 'none' } as const;
const GRID = { stroke: 'var(--line)', strokeOpacity: 1 };
const LEVELS = [0, 0.25, 0.5, 0.75, 1];
const LENGTH_TICKS = [16, 64, 512, 4096, 64_000];
const LOSS_TICKS = [0.0001, 0.001, 0.01, 0.1, 1];

export function lengthPlot(curves: readonly LengthCurve[], trainLength: number, chance: number): PlotOptions {
  const goal = GOAL * trainLength;
  const longest = Math.max(2 * goal, ...curves.map(({ points }) => points.at(-1)?.length ?? 0));
  const marks = curves.map(({ label, place, points, isLive }) => {
    const { colour, symbol } = lookOf(place);
    const at = { x: 'length', y: 'accuracy' };
    const tip = ({ length, accuracy, low, high, seeds }: Spread): string =>
      `${label}: ${percent(accuracy)} at ${whole(length)} steps${seeds > 1 ? ` (${range(low, high)})` : ''}`;
    return [
      areaY(points, { x: 'length', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.14 }),
      line(points, { ...at, stroke: colour, strokeWidth: 2, strokeDasharray: isLive ? '2 4' : undefined }),
      dot(points, {
        ...at,
        symbol,
        r: 3,
        stroke: colour,
        fill: isLive ? 'var(--surface)' : colour,
        title: tip,
      }),
    ];
  });
  const above = { frameAnchor: 'top', dy: -16 } as const;
  return {
    ...FRAME,
    x: { type: 'log', domain: [12, longest] },
    y: { domain: [0, 1], ticks: LEVELS, tickFormat: percent, tickSize: 0, label: null },
    marks: [
      rect([0], { x1: 12, x2: trainLength, y1: 0, y2: 1, fill: 'var(--sunken)' }),
      gridY(LEVELS, GRID),
      axisX(
        LENGTH_TICKS.filter((tick) => tick <= longest),
        { ...AXIS, text: whole, label: 'steps' },
      ),
      ruleX([trainLength], { stroke: 'var(--ink)' }),
      text([trainLength], {
        ...above,
        x: trainLength,
        text: () => `trained to ${trainLength}`,
        fill: 'var(--ink)',
      }),
      ruleX([goal], { stroke: 'var(--line-strong)' }),
      text([goal], { ...above, x: goal, text: () => `${GOAL}×` }),
      ruleY([chance], { stroke: 'var(--line-strong)', strokeDasharray: '4 4' }),
      ...marks,
    ],
  };
}

export function lossPlot(curves: readonly LossCurve[], updates: number): PlotOptions {
  return {
    ...FRAME,
    x: { ...AXIS, domain: [0, updates], ticks: 4, label: 'updates' },
    y: { type: 'log', domain: [Math.min(...LOSS_TICKS), 2], clamp: true, axis: null },
    marks: [
      gridY(LOSS_TICKS, GRID),
      text(LOSS_TICKS, { y: Number, text: String, frameAnchor: 'left', textAnchor: 'end', dx: -4 }),
      ...curves.map(({ place, losses }) =>
        line(losses, {
          x: 'update',
          // A log axis has no place for 0.
          y: ({ loss }: { loss: number }) => Math.max(loss, Number.MIN_VALUE),
          stroke: lookOf(place).colour,
          strokeWidth: 1.5,
        }),
      ),
    ],
  };
}

export const EIGENVALUE_LEGEND = ['Along the key', 'Across it'];

export const headLabel = ({ layer, head }: Eigenvalue): string => `Layer ${layer}, head ${head}`;

/** A row a head, and a mark a move. */
export function eigenvaluePlot(eigenvalues: readonly Eigenvalue[]): PlotOptions {
  const heads = [...new Set(eigenvalues.map(headLabel))];
  const marks = (['along', 'across'] as const).map((x, place) => {
    const { colour, symbol } = lookOf(place);
    const title = (one: Eigenvalue): string => `${one.move}: ${decimal(one[x])}`;
    return dot(eigenvalues, {
      x,
      y: headLabel,
      dy: place * 8 - 4,
      symbol,
      r: 3.5,
      fill: colour,
      fillOpacity: 0.6,
      title,
    });
  });
  return {
    ...FRAME,
    height: Math.max(HEIGHT, 60 + 24 * heads.length),
    marginLeft: 96,
    x: { ...AXIS, domain: [-1, 1], inset: 8, ticks: [-1, -0.5, 0, 0.5, 1], label: 'eigenvalue' },
    y: { domain: heads, tickSize: 0, label: null },
    marks: [
      gridY(heads, GRID),
      ruleX([-1, 0, 1], { stroke: 'var(--line-strong)' }),
      text(['flips', 'erases', 'keeps'], { x: (_, place) => place - 1, frameAnchor: 'top', dy: -16 }),
      ...marks,
    ],
  };
}
