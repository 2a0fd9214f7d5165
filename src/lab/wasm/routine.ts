import { range } from '../../core/lists.ts';
import { ARGUMENTS, type Bytes, type FunctionBody, TYPE, unsigned } from './encoding.ts';
import * as e from './expressions.ts';
import { type Int, type Vector, VECTOR_BYTES, type Vectors } from './expressions.ts';

/** Vectors in memory, row by row. */
export interface Table {
  address: number;
  rows: number;
  width: number;
}

/** The vectors from one address on. */
export interface Row {
  get(index: number): Vector;
  set(index: number, value: Vector): void;
  add(index: number, value: Vector): void;
  /** By a whole row, unless it says otherwise. */
  advance(vectors?: number): void;
}

const GET = 0x20;
const SET = 0x21;
/** Adding it to a small float leaves the nearest whole number, with an exponent's bias, in the low bits. */
const ROUNDER = 1.5 * 2 ** 23 + 127;
/** Far enough out for a softmax or a sigmoid, and clear of subnormal numbers, which are slow. */
const LARGEST_EXPONENT = 30;

/** Writes one function. Its methods add code: a loop in TypeScript around them is unrolled. */
export class Routine implements FunctionBody {
  readonly locals: number[] = [];
  readonly code: number[] = [];
  /** How many steps to work on. */
  readonly rows: Bytes = [GET, 0];
  /** How many came before them. */
  readonly position: Bytes = [GET, 1];

  let(value: Vector): Bytes {
    return this.#declare(TYPE.vector, e.vector(value));
  }

  /** Variables for `count` vectors. */
  hold(count: number, values: Vectors): (index: number) => Bytes {
    const variables = range(count).map((index) => this.let(values(index)));
    return (index) => variables[index] as Bytes;
  }

  assign(variable: Bytes, value: Vector): void {
    this.code.push(...e.vector(value), SET, ...variable.slice(1));
  }

  increase(variable: Bytes, value: Vector): void {
    this.assign(variable, e.add(variable, value));
  }

  /** From 0 to below `end`. It runs at least once. */
  loop(end: Int, body: (index: Bytes) => void, stride = 1): void {
    const index = this.#declare(TYPE.int, e.int(0));
    this.code.push(0x03, 0x40);
    body(index);
    this.assign(index, e.plus(index, stride));
    this.code.push(...e.isBelow(index, end), 0x0d, 0, 0x0b);
  }

  at(table: Table, row: Int, column: Int = 0): Row {
    const place = e.times(e.plus(e.times(row, table.width), column), VECTOR_BYTES);
    const pointer = this.#declare(TYPE.int, e.plus(place, table.address));
    const access = (opcode: number, index: number): Bytes => [
      ...e.simd(opcode),
      Math.log2(VECTOR_BYTES),
      ...unsigned(index * VECTOR_BYTES),
    ];
    const get = (index: number): Bytes => [...pointer, ...access(0x00, index)];
    const set = (index: number, value: Vector): void =>
      void this.code.push(...pointer, ...e.vector(value), ...access(0x0b, index));
    return {
      get,
      set,
      add: (index, value) => set(index, e.add(get(index), value)),
      advance: (vectors = table.width) => this.assign(pointer, e.plus(pointer, vectors * VECTOR_BYTES)),
    };
  }

  /** WASM has none: a power of two, times Taylor's series for the rest. Good to 4 parts in a million. */
  exp(x: Vector): Bytes {
    const power = this.let(e.mul(e.min(e.max(x, -LARGEST_EXPONENT), LARGEST_EXPONENT), Math.LOG2E));
    const whole = this.let(e.add(power, ROUNDER));
    const rest = this.let(e.mul(e.sub(power, e.sub(whole, ROUNDER)), Math.LN2));
    const series = [1 / 24, 1 / 6, 1 / 2, 1, 1].reduce<Vector>(
      (higher, factor) => e.add(e.mul(higher, rest), factor),
      1 / 120,
    );
    return this.let(e.mul(series, e.shiftLeft(whole, 23)));
  }

  sigmoid(x: Vector): Bytes {
    return this.let(e.div(1, e.add(1, this.exp(e.sub(0, x)))));
  }

  #declare(type: number, value: Bytes): Bytes {
    const variable = [GET, ...unsigned(ARGUMENTS + this.locals.push(type) - 1)];
    this.assign(variable, value);
    return variable;
  }
}
