import { range } from '../../core/lists.ts';
import { EPSILON, HEAD_SIZE, STRETCH } from '../model.ts';
import { add, div, dot, type Int, max, min, mul, sqrt, sub, type Vector, whereLess } from './expressions.ts';
import type { Graph, Tensor } from './graph.ts';
import type { Routine, Row, Table } from './routine.ts';

/** Visits each step's features, `size` at a time. */
function eachGroup(
  r: Routine,
  width: number,
  size: number,
  visit: (of: (table: Table) => Row, row: Int, column: Int) => void,
): void {
  r.loop(r.rows, (row) =>
    r.loop(width, (column) => visit((table) => r.at(table, row, column), row, column), size),
  );
}

/** Scales each group of `size` features to this length. */
export function normalize(graph: Graph, x: Tensor, size: number, length: number): Tensor {
  const y = graph.tensor(x.width);
  const scaleOf = (r: Routine, { get }: Row): Vector =>
    r.let(div(length, sqrt(add(dot(size, get, get), EPSILON))));
  graph.add(
    (r) =>
      eachGroup(r, x.width, size, (of) => {
        const [input, output] = [of(x), of(y)];
        const scale = scaleOf(r, input);
        for (const i of range(size)) output.set(i, mul(input.get(i), scale));
      }),
    (r) =>
      eachGroup(r, x.width, size, (of) => {
        const [output, dx, dy] = [of(y), of(x.slope), of(y.slope)];
        const scale = scaleOf(r, of(x));
        const along = r.let(mul(dot(size, dy.get, output.get), length ** -2));
        for (const i of range(size)) dx.add(i, mul(sub(dy.get(i), mul(output.get(i), along)), scale));
      }),
  );
  return y;
}

export function silu(graph: Graph, x: Tensor): Tensor {
  const [y, sigmoids] = [graph.tensor(x.width), graph.table(x.width)];
  graph.add(
    (r) =>
      eachGroup(r, x.width, 1, (of) => {
        const input = r.let(of(x).get(0));
        const sigmoid = r.sigmoid(input);
        of(sigmoids).set(0, sigmoid);
        of(y).set(0, mul(input, sigmoid));
      }),
    (r) =>
      eachGroup(r, x.width, 1, (of) => {
        const sigmoid = r.let(of(sigmoids).get(0));
        const derivative = add(sigmoid, mul(of(y).get(0), sub(1, sigmoid)));
        of(x.slope).add(0, mul(of(y.slope).get(0), derivative));
      }),
  );
  return y;
}

/** From exactly 0 to exactly `top`. */
export function gate(graph: Graph, x: Tensor, bias: Tensor, top: number): Tensor {
  const y = graph.tensor(x.width);
  const sigmoidOf = (r: Routine, input: Row, column: Int): Vector =>
    r.sigmoid(add(input.get(0), r.at(bias, 0, column).get(0)));
  graph.add(
    (r) =>
      eachGroup(r, x.width, 1, (of, _, column) => {
        const stretched = sub(mul(sigmoidOf(r, of(x), column), 1 + 2 * STRETCH), STRETCH);
        of(y).set(0, mul(min(max(stretched, 0), 1), top));
      }),
    (r) =>
      eachGroup(r, x.width, 1, (of, _, column) => {
        const [sigmoid, output] = [sigmoidOf(r, of(x), column), r.let(of(y).get(0))];
        const derivative = mul(mul(sigmoid, sub(1, sigmoid)), top * (1 + 2 * STRETCH));
        const slope = r.let(
          whereLess(0, output, whereLess(output, top, mul(of(y.slope).get(0), derivative))),
        );
        of(x.slope).add(0, slope);
        r.at(bias.slope, 0, column).add(0, slope);
      }),
  );
  return y;
}

/** Rotary positions. A row of `turns` has a cosine for each pair of a head's features, then their sines. */
export function rotate(graph: Graph, x: Tensor, turns: Table): Tensor {
  const y = graph.tensor(x.width);
  const half = HEAD_SIZE / 2;
  const turn = (from: Table, to: Table, direction: number, write: 'set' | 'add') => (r: Routine) =>
    eachGroup(r, x.width, HEAD_SIZE, (of, row) => {
      const [input, output, angles] = [of(from), of(to), r.at(turns, row)];
      for (const pair of range(half)) {
        const [a, b] = [r.let(input.get(pair)), r.let(input.get(half + pair))];
        const [cos, sin] = [angles.get(pair), r.let(mul(angles.get(half + pair), direction))];
        output[write](pair, sub(mul(a, cos), mul(b, sin)));
        output[write](half + pair, add(mul(a, sin), mul(b, cos)));
      }
    });
  graph.add(turn(x, y, 1, 'set'), turn(y.slope, x.slope, -1, 'add'));
  return y;
}
