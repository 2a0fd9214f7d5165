import stringWidth from 'string-width';
import { type Show } from '../display/format.ts';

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

export const percent: Show = (share) => `${(100 * share).toFixed(1)}%`;
export const decimal: Show = (value) => value.toFixed(2);

export const shown = (value: number | null, show: Show): string => (value === null ? '–' : show(value));
