import stringWidth from 'string-width';
import type { Possible } from '../core/analysis/missing.ts';

/** Aligned columns. A cell may come from a file, so control characters are kept off the terminal. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const texts = rows.map((row) => row.map((cell) => String(cell).replace(/\p{Cc}+/gu, ' ')));
  const widths: number[] = [];
  for (const row of texts)
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, stringWidth(cell))));
  const line = (row: string[]): string =>
    row.map((cell, at) => cell + ' '.repeat((widths[at] ?? 0) - stringWidth(cell))).join('  ');
  return texts.map((row) => line(row).trimEnd()).join('\n');
}

export type Show = (value: number) => string;

export const percent: Show = (share) => `${(100 * share).toFixed(1)}%`;
export const decimal: Show = (value) => value.toFixed(2);

export const shown = (value: number | null, show: Show): string => (value === null ? '–' : show(value));

/** A figure, or the range that is still possible where missing trials leave it open. */
export function figure(value: number | null, { least, most }: Possible, show: Show): string {
  return value === null ? range({ low: least, high: most }, show) : show(value);
}

export function range({ low, high }: { low: number | null; high: number | null }, show: Show): string {
  return low === null || high === null ? '–' : `${show(low)} to ${show(high)}`;
}
