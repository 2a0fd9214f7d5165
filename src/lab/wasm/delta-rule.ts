import { range } from '../../core/lists.ts';
import { HEAD_SIZE } from '../model.ts';
import { BITS } from '../record.ts';
import { add, dot, type Int, minus, mul, plus, sub, times, type Vector } from './expressions.ts';
import type { Graph, Tensor } from './graph.ts';
import type { Routine, Row, Table } from './routine.ts';

const FEATURES = range(HEAD_SIZE);

export interface DeltaLayer {
  /** One number a head, as is `step`. */
  decay: Tensor;
  step: Tensor;
  /** Row 0 is the state before a pass, and row t the state after its t-th step. */
  states: Table;
  /** The gradient with respect to the state. Clear it before a backward pass. */
  carried: Table;
}

/** To the nearest number with this many significant bits, by Veltkamp's splitting. */
function rounded(r: Routine, value: Vector, bits: number): Vector {
  if (bits === BITS.max) return value;
  const exact = r.let(value);
  const spread = r.let(mul(exact, 2 ** (BITS.max - bits) + 1));
  return sub(spread, sub(spread, exact));
}

/**
 * The gated delta rule (Yang, Kautz and Hatamizadeh, 2024): S ← decay S (I − step k kᵀ) + step v kᵀ, read as S q.
 * Each row of S belongs to one feature of the value, and changes on its own.
 */
export function deltaRule(
  graph: Graph,
  [query, key, value]: [Tensor, Tensor, Tensor],
  { decay, step, states, carried }: DeltaLayer,
  bits: number,
): Tensor {
  const y = graph.tensor(value.width);

  interface Place {
    /** This head's gate, or its features. */
    gate(table: Table): Row;
    features(table: Table): Row;
    /** Visits the rows of its state, before and after the step. */
    eachRow(visit: (before: Row, after: Row, feature: Int) => void): void;
    row: Int;
  }

  function eachHead(r: Routine, rowOf: (index: Int) => Int, visit: (place: Place) => void): void {
    r.loop(r.rows, (index) =>
      r.loop(decay.width, (head) => {
        const [row, column] = [rowOf(index), times(head, HEAD_SIZE)];
        visit({
          row,
          gate: (table) => r.at(table, row, head),
          features: (table) => r.at(table, row, column),
          eachRow: (visitRow) =>
            r.loop(HEAD_SIZE, (own) => {
              const feature = plus(column, own);
              const start = times(feature, HEAD_SIZE);
              visitRow(r.at(states, row, start), r.at(states, plus(row, 1), start), feature);
            }),
        });
      }),
    );
  }

  const forward = (r: Routine, { gate, features, eachRow, row }: Place): void => {
    const [alpha, beta] = [r.let(gate(decay).get(0)), r.let(gate(step).get(0))];
    const [q, k] = [features(query), features(key)];
    eachRow((before, after, feature) => {
      const s = r.hold(HEAD_SIZE, (i) => mul(before.get(i), alpha));
      const write = r.let(mul(beta, sub(r.at(value, row, feature).get(0), dot(HEAD_SIZE, s, k.get))));
      for (const i of FEATURES) {
        r.assign(s(i), rounded(r, add(s(i), mul(write, k.get(i))), bits));
        after.set(i, s(i));
      }
      r.at(y, row, feature).set(0, dot(HEAD_SIZE, s, q.get));
    });
  };

  const backward = (r: Routine, { gate, features, eachRow, row }: Place): void => {
    const [alpha, beta] = [r.let(gate(decay).get(0)), r.let(gate(step).get(0))];
    const [q, k, dq, dk] = [features(query), features(key), features(query.slope), features(key.slope)];
    const [dAlpha, dBeta] = [gate(decay.slope), gate(step.slope)];
    eachRow((before, after, feature) => {
      const later = r.at(carried, 0, times(feature, HEAD_SIZE));
      const dy = r.let(r.at(y.slope, row, feature).get(0));
      const error = r.let(
        sub(r.at(value, row, feature).get(0), mul(alpha, dot(HEAD_SIZE, before.get, k.get))),
      );
      const ds = r.hold(HEAD_SIZE, (i) => add(later.get(i), mul(dy, q.get(i))));
      const dWrite = r.let(dot(HEAD_SIZE, ds, k.get));
      dBeta.add(0, mul(dWrite, error));
      const dError = r.let(mul(dWrite, beta));
      r.at(value.slope, row, feature).add(0, dError);
      const [write, dRead] = [r.let(mul(beta, error)), r.let(mul(dError, alpha))];
      for (const i of FEATURES) {
        dq.add(i, mul(dy, after.get(i)));
        dk.add(i, sub(mul(write, ds(i)), mul(dRead, before.get(i))));
        r.assign(ds(i), sub(ds(i), mul(dError, k.get(i))));
        later.set(i, mul(ds(i), alpha));
      }
      dAlpha.add(0, dot(HEAD_SIZE, ds, before.get));
    });
  };

  graph.add(
    (r) =>
      eachHead(
        r,
        (index) => index,
        (place) => forward(r, place),
      ),
    (r) =>
      eachHead(
        r,
        (index) => minus(minus(r.rows, 1), index),
        (place) => backward(r, place),
      ),
  );
  return y;
}
