import { range } from '../../core/lists.ts';
import { HEAD_SIZE } from '../model.ts';
import { div, dot, type Int, max, mul, plus, sub, times, type Vector, type Vectors } from './expressions.ts';
import type { Graph, Tensor } from './graph.ts';
import type { Routine, Row, Table } from './routine.ts';

const SCALE = HEAD_SIZE ** -0.5;
const FEATURES = range(HEAD_SIZE);

/**
 * Causal softmax attention over up to `longest` steps, which may arrive in several passes. It keeps keys and
 * values and no table of scores, so memory grows only in step with the length. Backward needs a single pass.
 */
export function attend(graph: Graph, [query, key, value]: [Tensor, Tensor, Tensor], longest: number): Tensor {
  const y = graph.tensor(query.width);
  const heads = query.width / HEAD_SIZE;
  // Head after head, so that a head's past is read in one run.
  const [keys, values] = [graph.table(HEAD_SIZE, heads * longest), graph.table(HEAD_SIZE, heads * longest)];
  const weights = graph.table(1, longest);

  function eachQuery(r: Routine, visit: (of: (table: Table) => Row, past: Past) => void): void {
    r.loop(heads, (head) =>
      r.loop(r.rows, (row) => {
        const [column, first] = [times(head, HEAD_SIZE), times(head, longest)];
        visit((table) => r.at(table, row, column), { column, first, own: plus(r.position, row) });
      }),
    );
  }

  /** Fills `weights` with the softmax's numerators, and returns one over their sum. */
  function weigh(r: Routine, asked: Vectors, past: Past): Vector {
    const q = r.hold(HEAD_SIZE, (i) => mul(asked(i), SCALE));
    const [highest, total] = [r.let(-Infinity), r.let(0)];
    sweep(r, past, [r.at(keys, past.first), r.at(weights, 0)], (k, weight) => {
      const score = r.let(dot(HEAD_SIZE, q, k.get));
      weight.set(0, score);
      r.assign(highest, max(highest, score));
    });
    sweep(r, past, [r.at(weights, 0)], (weight) => {
      const numerator = r.exp(sub(weight.get(0), highest));
      weight.set(0, numerator);
      r.increase(total, numerator);
    });
    return r.let(div(1, total));
  }

  const forward = (r: Routine): void =>
    eachQuery(r, (of, past) => {
      for (const [from, to] of [
        [key, keys],
        [value, values],
      ] as const) {
        const [source, kept] = [of(from), r.at(to, plus(past.first, past.own))];
        for (const i of FEATURES) kept.set(i, source.get(i));
      }
      const share = weigh(r, of(query).get, past);
      const sums = r.hold(HEAD_SIZE, () => 0);
      sweep(r, past, [r.at(values, past.first), r.at(weights, 0)], (v, weight) => {
        const numerator = r.let(weight.get(0));
        for (const i of FEATURES) r.increase(sums(i), mul(numerator, v.get(i)));
      });
      const output = of(y);
      for (const i of FEATURES) output.set(i, mul(sums(i), share));
    });

  const backward = (r: Routine): void =>
    eachQuery(r, (of, past) => {
      const { first, column } = past;
      const share = weigh(r, of(query).get, past);
      const dy = r.hold(HEAD_SIZE, of(y.slope).get);
      const mean = r.let(dot(HEAD_SIZE, dy, of(y).get));
      sweep(
        r,
        past,
        [r.at(values, first), r.at(value.slope, 0, column), r.at(weights, 0)],
        (v, dv, weight) => {
          const probability = r.let(mul(weight.get(0), share));
          for (const i of FEATURES) dv.add(i, mul(probability, dy(i)));
          weight.set(0, mul(mul(probability, SCALE), sub(dot(HEAD_SIZE, dy, v.get), mean)));
        },
      );
      const [q, dq, sums] = [of(query), of(query.slope), r.hold(HEAD_SIZE, () => 0)];
      sweep(r, past, [r.at(keys, first), r.at(key.slope, 0, column), r.at(weights, 0)], (k, dk, weight) => {
        const dScore = r.let(weight.get(0));
        for (const i of FEATURES) {
          r.increase(sums(i), mul(dScore, k.get(i)));
          dk.add(i, mul(dScore, q.get(i)));
        }
      });
      for (const i of FEATURES) dq.add(i, sums(i));
    });

  graph.add(forward, backward);
  return y;
}

/** What one head's query looks back over. */
interface Past {
  /** The head's first feature. */
  column: Int;
  /** Its first row among the kept keys and values. */
  first: Int;
  /** The query's position. */
  own: Int;
}

/** Walks through the past, moving each of `rows` down its table. */
function sweep<T extends Row[]>(r: Routine, { own }: Past, rows: [...T], visit: (...rows: T) => void): void {
  r.loop(plus(own, 1), () => {
    visit(...rows);
    for (const row of rows) row.advance();
  });
}
