import type { Span } from '../../core/tasks/task.ts';

export interface Piece {
  text: string;
  mark: 'evidence' | 'fault' | undefined;
}

const LONGEST_ROW = 4000;

/** Cuts a text into its lines, and a very long line into parts, so that only those in view need be drawn. */
export function rowsOf(text: string): Span[] {
  const rows: Span[] = [];
  for (let start = 0; start < text.length;) {
    const window = text.slice(start, start + LONGEST_ROW);
    const isLast = start + window.length === text.length;
    const length =
      window.indexOf('\n') + 1 || (isLast ? window.length : window.lastIndexOf(' ') + 1 || window.length);
    rows.push([start, (start += length)]);
  }
  return rows;
}

/** The place of the first span that ends after `offset`. The spans are in order and do not overlap. */
export function spanAt(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.[1] ?? 0) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** In order, with those that overlap joined. */
export function merged(spans: readonly Span[]): Span[] {
  const result: [number, number][] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

/** One row's text, cut wherever a mark starts or ends. The fault is drawn over the evidence. */
export function piecesOf(text: string, [start, end]: Span, evidence: readonly Span[], fault?: Span): Piece[] {
  const near = evidence.slice(spanAt(evidence, start), spanAt(evidence, end) + 1);
  const inside = [...near.flat(), ...(fault ?? [])].filter((offset) => offset > start && offset < end);
  const cuts = [...new Set([start, ...inside])].sort((a, b) => a - b);
  return cuts.map((from, place) => {
    const covers = ([a, b]: Span): boolean => a <= from && from < b;
    return {
      text: text.slice(from, cuts[place + 1] ?? end),
      mark: fault && covers(fault) ? 'fault' : near.some(covers) ? 'evidence' : undefined,
    };
  });
}
