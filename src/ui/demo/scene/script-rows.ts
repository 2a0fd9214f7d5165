import type { Span } from '../../../core/tasks/task.ts';
import type { ShownLine } from '../../../demo/staging.ts';

/** A line of the prompt, or a run of padding that is folded behind its first line. */
export interface Row extends ShownLine {
  /** The line's place in the scene. */
  at: number;
  /** How many more lines are folded into it. */
  folded: number;
}

export const holds = ({ span: [start, end] }: ShownLine, [from]: Span): boolean =>
  start <= from && from < end;

/** The rows of the lines that are kept. A line of padding that is at fault is never folded away. */
export function rowsOf(
  lines: readonly ShownLine[],
  faults: readonly Span[],
  kept?: readonly number[],
): Row[] {
  const rows: Row[] = [];
  const mayFold = (line: ShownLine): boolean =>
    line.role === 'padding' && !faults.some((span) => holds(line, span));
  for (const at of kept ?? lines.keys()) {
    const [line, last] = [lines[at] as ShownLine, rows.at(-1)];
    if (last && mayFold(last) && mayFold(line)) last.folded++;
    else rows.push({ ...line, at, folded: 0 });
  }
  return rows;
}
