import { studentT } from '../../core/analysis/statistics/distributions.ts';
import { sumOf } from '../../core/lists.ts';

/** A figure with its 95% interval. One observation has no interval. */
export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

interface Logs {
  mean: number;
  /** Of the mean. NaN for one observation. */
  variance: number;
  degrees: number;
}

// Timings scatter by a share of their size, so the statistics are of logarithms. A speed and its time then agree too.
function logsOf(values: readonly number[]): Logs {
  const mean = sumOf(values, Math.log) / values.length;
  const degrees = values.length - 1;
  const squares = sumOf(values, (value) => (Math.log(value) - mean) ** 2);
  return { mean, variance: squares / degrees / values.length, degrees };
}

/** A few repeats can all miss the stalls of a busy machine, so an interval reaches this much further on its slow side. */
const ROOM_FOR_STALLS = 1.8;

function estimateOf({ mean, variance, degrees }: Logs, slowSide?: 'low' | 'high'): Estimate {
  const value = Math.exp(mean);
  if (Number.isNaN(variance)) return { value, low: null, high: null };
  const reach = (side: 'low' | 'high'): number =>
    Math.exp(studentT(degrees) * Math.sqrt(variance) * (side === slowSide ? ROOM_FOR_STALLS : 1));
  return { value, low: value / reach('low'), high: value * reach('high') };
}

/** The geometric mean of speeds or of times, with Student's interval and room for stalls. Null for none. */
export function typical(values: readonly number[], kind: 'speeds' | 'times' = 'speeds'): Estimate | null {
  return values.length === 0 ? null : estimateOf(logsOf(values), kind === 'speeds' ? 'low' : 'high');
}

/** The ratio of two geometric means, with Welch's (1947) interval. Its degrees of freedom are rounded down. */
export function ratioOf(over: readonly number[], under: readonly number[]): Estimate | null {
  if (over.length === 0 || under.length === 0) return null;
  const [a, b] = [logsOf(over), logsOf(under)];
  const variance = a.variance + b.variance;
  const degrees = variance ** 2 / (a.variance ** 2 / a.degrees + b.variance ** 2 / b.degrees);
  return estimateOf({ mean: a.mean - b.mean, variance, degrees: Math.floor(degrees) || 1 });
}

/** The least-squares line through points. It is level when they share one `x`. */
export function fitLine(points: readonly { x: number; y: number }[]): { intercept: number; slope: number } {
  const [meanX, meanY] = [
    sumOf(points, ({ x }) => x) / points.length,
    sumOf(points, ({ y }) => y) / points.length,
  ];
  const spread = sumOf(points, ({ x }) => (x - meanX) ** 2);
  const slope = spread > 0 ? sumOf(points, ({ x, y }) => (x - meanX) * (y - meanY)) / spread : 0;
  return { intercept: meanY - slope * meanX, slope };
}
