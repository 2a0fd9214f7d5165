import { type CellSummary } from '../core/analysis/cells.ts';
import type { Shift } from '../core/analysis/compare/logprob-shift.ts';
import type { Possible } from '../core/analysis/missing.ts';
import { whole, shortLength } from '../core/words.ts';

const NOTHING = '–';

/** Whole points, unless that would round to 0% or 100% a share that is neither. */
export function percent(share: number | null): string {
  if (share === null) return NOTHING;
  const nearEnd = (share > 0 && share < 0.005) || (share >= 0.995 && share < 1);
  return `${nearEnd ? Math.min(Math.max(share * 100, 0.1), 99.9).toFixed(1) : Math.round(share * 100)}%`;
}

export const decimal = (value: number | null): string =>
  value === null ? NOTHING : value.toFixed(2).replace('-', '−');

/** A difference of two shares, in points and with its sign. */
export function points(difference: number | null): string {
  if (difference === null) return NOTHING;
  const rounded = Math.round(difference * 100);
  return `${rounded > 0 ? '+' : rounded < 0 ? '−' : ''}${Math.abs(rounded)}`;
}

/** The same to a tenth of a point, with a sign only where it is negative. */
export const tenths = (difference: number | null): string =>
  difference === null ? NOTHING : String(Number((100 * difference).toFixed(1))).replace('-', '−');

export const shiftInWords = ({ value, low, high }: Shift): string =>
  `${decimal(value)}${low === null ? '' : ` (${range(low, high, decimal)})`}`;

export type Show = (value: number) => string;

export function range(low: number | null, high: number | null, show: Show = percent): string {
  return low === null || high === null ? NOTHING : `${show(low)} to ${show(high)}`;
}

/** A figure, or the range that is still possible where missing trials leave it open. */
export function figure(value: number | null, { least, most }: Possible, show: Show = percent): string {
  return value === null ? range(least, most, show) : show(value);
}

export function cellFigures(cell: CellSummary): { score: string; interval: string; baseline: string } {
  const isSkill = cell.measure === 'skill';
  const show = isSkill ? decimal : percent;
  return {
    score: `${isSkill ? 'skill ' : ''}${figure(cell.value, cell, show)}`,
    interval: range(cell.valueLow, cell.valueHigh, show),
    baseline: show(cell.baseline),
  };
}

/** 8,192 is 8K. A length that is no whole number of K stays exact. */
export const length = (tokens: number): string =>
  tokens > 0 && tokens % 1024 === 0 ? shortLength(tokens) : whole(tokens);

export function bytes(count: number): string {
  if (count < 1e6) return `${Math.round(count / 1e3)} KB`;
  return count < 1e9 ? `${Math.round(count / 1e6)} MB` : `${(count / 1e9).toFixed(1)} GB`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return seconds < 48 * 3600 ? `${(seconds / 3600).toFixed(1)} h` : `${whole(seconds / 86_400)} days`;
}

export const dateTime = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Keeps about this many characters, from the start and the end, and says what it left out. */
export function shorten(text: string, keep: number): string {
  if (text.length <= keep) return text;
  // Half of a surrogate pair is not valid text.
  const head = text.slice(0, Math.floor(keep / 2)).replace(/[\ud800-\udbff]$/, '');
  const tail = text.slice(text.length - Math.floor(keep / 2)).replace(/^[\udc00-\udfff]/, '');
  const lost = whole(text.length - head.length - tail.length);
  return `${head}\n[… ${lost} characters are left out of this export …]\n${tail}`;
}

/** A fact of more characters than this gets a line to itself. */
export const LONG_FACT = 60;
