import { range } from '../../core/lists.ts';
import { add, type Int, mul } from './expressions.ts';
import type { Graph, Tensor } from './graph.ts';
import type { Routine, Table } from './routine.ts';

/** `x` times a matrix, plus `residual`. The count of steps must be even. */
export function linear(graph: Graph, x: Tensor, matrix: Tensor, residual?: Tensor): Tensor {
  const y = graph.tensor(matrix.width);
  graph.add(
    (r) => multiply(r, { into: y, start: residual, a: x, b: matrix, rows: r.rows, inner: x.width }),
    (r) => {
      const [dx, dy, dMatrix] = [x.slope, y.slope, matrix.slope];
      multiply(r, { into: dx, start: dx, a: dy, b: matrix, turn: 'b', rows: r.rows, inner: y.width });
      multiply(r, { into: dMatrix, start: dMatrix, a: x, b: dy, turn: 'a', rows: x.width, inner: r.rows });
      if (residual) r.loop(r.rows, (row) => addRow(r, residual.slope, dy, row));
    },
  );
  return y;
}

function addRow(r: Routine, into: Table, from: Table, row: Int): void {
  const [target, source] = [r.at(into, row), r.at(from, row)];
  for (const column of range(into.width)) target.add(column, source.get(column));
}

/** `into` = `start` + `a` × `b`. */
interface Product {
  into: Table;
  start: Table | undefined;
  a: Table;
  b: Table;
  /** The factor to transpose. */
  turn?: 'a' | 'b';
  rows: Int;
  inner: Int;
}

/** Two rows by four or five columns at a time, which is what sixteen registers hold. */
function multiply(r: Routine, { into, start, a, b, turn, rows, inner }: Product): void {
  const height = typeof rows === 'number' && rows % 2 === 1 ? 1 : 2;
  const width = [4, 5, 2].find((size) => into.width % size === 0) ?? 1;
  const [aRow, aInner] = turn === 'a' ? [1, a.width] : [a.width, 1];
  const [bInner, bColumn] = turn === 'b' ? [1, b.width] : [b.width, 1];
  const unrolled = typeof inner === 'number' ? ([4, 2].find((size) => inner % size === 0) ?? 1) : 2;
  const placeOf = (cell: number): number => Math.floor(cell / width) * into.width + (cell % width);

  function tile(row: Int, column: Int): void {
    const first = start && r.at(start, row, column);
    const sums = r.hold(height * width, (cell) => first?.get(placeOf(cell)) ?? 0);
    const left = turn === 'a' ? r.at(a, 0, row) : r.at(a, row);
    const right = turn === 'b' ? r.at(b, column) : r.at(b, 0, column);
    const accumulate = (): void => {
      for (const k of range(unrolled)) {
        const factors = r.hold(height, (i) => left.get(i * aRow + k * aInner));
        for (const j of range(width)) {
          const other = r.let(right.get(k * bInner + j * bColumn));
          for (const i of range(height)) {
            r.assign(sums(i * width + j), add(sums(i * width + j), mul(factors(i), other)));
          }
        }
      }
      left.advance(unrolled * aInner);
      right.advance(unrolled * bInner);
    };
    r.loop(inner, accumulate, unrolled);
    const out = r.at(into, row, column);
    for (const cell of range(height * width)) out.set(placeOf(cell), sums(cell));
  }

  r.loop(rows, (row) => r.loop(into.width, (column) => tile(row, column), width), height);
}
