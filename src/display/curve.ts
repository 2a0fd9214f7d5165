import type { Measure } from '../core/analysis/cells.ts';
import type { Possible } from '../core/analysis/missing.ts';
import type { Trial } from '../core/records/trial.ts';

/** Some trials that the user picked from a chart or a table. */
export interface Selection {
  name: string;
  trials: readonly Trial[];
}

export type OnPick = (selection: Selection) => void;

export interface CurvePoint extends Possible {
  x: number;
  /** How the axis spells `x`. */
  tick: string;
  /** Null where nothing was scored, or missing trials leave it open. */
  value: number | null;
  low: number | null;
  high: number | null;
  /** The best known shortcut's accuracy, or the prior's skill. */
  baseline: number | null;
  ideal: number | null;
  scored: number;
  trials: readonly Trial[];
}

export interface Curve {
  label: string;
  points: CurvePoint[];
}

export interface CurvePanel {
  title: string;
  subtitle?: string;
  axis: string;
  measure: Measure;
  curves: Curve[];
}

export interface Look {
  colour: string;
  symbol: (typeof SYMBOLS)[number];
}

const COLOURS = 7;
/** Shapes repeat at another period than colours, so that up to 35 curves look different. */
const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'star'] as const;

export function lookOf(place: number): Look {
  return {
    colour: `var(--series-${(place % COLOURS) + 1})`,
    symbol: SYMBOLS[place % SYMBOLS.length] ?? 'circle',
  };
}

export function selectionOf(panel: CurvePanel, curve: Curve, point: CurvePoint): Selection {
  const name = [panel.title, curve.label, `${panel.axis} ${point.tick}`].filter(Boolean).join(', ');
  return { name, trials: point.trials };
}
