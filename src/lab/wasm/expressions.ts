import { type Bytes, signed, unsigned } from './encoding.ts';

/** A vector holds one number from each of this many sequences, so a kernel reads as if it were for one. */
export const LANES = 4;
export const VECTOR_BYTES = 16;

/** Code that leaves a vector on the stack, or a constant for every lane. */
export type Vector = Bytes | number;
export type Int = Bytes | number;

export const simd = (opcode: number): Bytes => [0xfd, ...unsigned(opcode)];
export const int = (value: Int): Bytes => (typeof value === 'number' ? [0x41, ...signed(value)] : value);

export function vector(value: Vector): Bytes {
  if (typeof value !== 'number') return value;
  return [...simd(0x0c), ...new Uint8Array(new Float32Array(LANES).fill(value).buffer)];
}

const onInts = (opcode: number) => (a: Int, b: Int) => [...int(a), ...int(b), opcode];
export const plus = onInts(0x6a);
export const minus = onInts(0x6b);
export const times = onInts(0x6c);
export const isBelow = onInts(0x48);

const onVectors = (opcode: number) => (a: Vector, b: Vector) => [...vector(a), ...vector(b), ...simd(opcode)];
export const add = onVectors(0xe4);
export const sub = onVectors(0xe5);
export const mul = onVectors(0xe6);
export const div = onVectors(0xe7);
export const min = onVectors(0xea);
export const max = onVectors(0xeb);
const isLess = onVectors(0x43);
const and = onVectors(0x4e);

export const sqrt = (a: Vector): Bytes => [...vector(a), ...simd(0xe3)];
export const shiftLeft = (a: Vector, bits: number): Bytes => [...vector(a), ...int(bits), ...simd(0xab)];

/** `value` where `a` is less than `b`, and 0 elsewhere. */
export const whereLess = (a: Vector, b: Vector, value: Vector): Bytes => and(isLess(a, b), value);

/** Added as a tree, so that the additions need not wait for each other. */
function sum(terms: readonly Vector[]): Vector {
  const half = terms.length >> 1;
  return half === 0 ? (terms[0] ?? 0) : add(sum(terms.slice(0, half)), sum(terms.slice(half)));
}

/** Some vectors by their index: in memory or in variables. */
export type Vectors = (index: number) => Vector;

export const dot = (size: number, a: Vectors, b: Vectors): Vector =>
  sum(Array.from({ length: size }, (_, index) => mul(a(index), b(index))));
