import type { Random } from '../core/tasks/random.ts';
import { MACHINES, type Sequence, vocabularyOf } from './problems.ts';
import type { ArchitectureId, Recipe } from './record.ts';

export const HEAD_SIZE = 8;
/** Keeps a norm's divisor off zero. */
export const EPSILON = 1e-6;
/** A sigmoid is stretched by this much past 0 and 1, and clamped, so that a gate can be exactly either. */
export const STRETCH = 0.1;
const ROTARY_BASE = 10_000;
const SMOOTHING = 0.15;

/** A step size of up to 1 keeps a delta layer's eigenvalues in [0, 1], and one of up to 2 in [-1, 1]. */
export type Mixer = { kind: 'attention'; rotary: boolean } | { kind: 'delta'; largestStep: 1 | 2 };

const attention = (rotary: boolean): Mixer => ({ kind: 'attention', rotary });
const delta = (largestStep: 1 | 2): Mixer => ({ kind: 'delta', largestStep });

export const MIXERS: Readonly<Record<ArchitectureId, readonly Mixer[]>> = {
  transformer: [attention(true), attention(true)],
  'transformer-nope': [attention(false), attention(false)],
  'deltanet-positive': [delta(1), delta(1)],
  deltanet: [delta(2), delta(2)],
  'hybrid-positive': [delta(1), attention(false)],
  hybrid: [delta(2), attention(false)],
};

export const hasLayer = (arch: ArchitectureId, kind: Mixer['kind']): boolean =>
  MIXERS[arch].some((mixer) => mixer.kind === kind);

/** How far a pair of a head's features has turned at a position. */
export const rotaryAngle = (position: number, pair: number): number =>
  position * ROTARY_BASE ** ((-2 * pair) / HEAD_SIZE);

export type Shape = Pick<Recipe, 'problem' | 'arch' | 'width'>;

/** A matrix within the weights, row by row. It starts evenly within `spread` of `centre`. */
export interface Matrix {
  name: string;
  rows: number;
  columns: number;
  offset: number;
  centre: number;
  spread: number;
  isGate: boolean;
}

export function layoutOf({ problem, arch, width }: Shape): { matrices: Matrix[]; size: number } {
  const matrices: Matrix[] = [];
  let size = 0;
  const add = (name: string, rows: number, columns: number, other: Partial<Matrix> = {}): void => {
    matrices.push({
      name,
      rows,
      columns,
      offset: size,
      centre: 0,
      spread: rows ** -0.5,
      isGate: false,
      ...other,
    });
    size += rows * columns;
  };
  const heads = width / HEAD_SIZE;
  add('embedding', vocabularyOf(problem), width, { spread: Math.sqrt(3) });
  MIXERS[arch].forEach(({ kind }, layer) => {
    for (const name of ['query', 'key', 'value', 'output', 'up', 'down'])
      add(`${name}${layer}`, width, width);
    if (kind !== 'delta') return;
    add(`decay${layer}`, width, heads, { isGate: true });
    add(`decayBias${layer}`, 1, heads, { isGate: true, spread: 0, centre: 2 });
    add(`step${layer}`, width, heads, { isGate: true });
    add(`stepBias${layer}`, 1, heads, { isGate: true, spread: 0 });
  });
  add('readout', width, MACHINES[problem].states);
  return { matrices, size };
}

export function initialWeights(shape: Shape, random: Random): Float32Array {
  return Float32Array.from(
    layoutOf(shape).matrices.flatMap(({ rows, columns, centre, spread }) =>
      Array.from({ length: rows * columns }, () => centre + spread * (2 * random.fraction() - 1)),
    ),
  );
}

/**
 * What a model is taught to give the right state and each other one. With a target short of certainty, a state
 * that has drifted a little still costs something, so training goes on making it exact after the answers are right.
 */
export function softTargets(states: number): { right: number; other: number; entropy: number } {
  const other = SMOOTHING / states;
  const right = 1 - SMOOTHING + other;
  return { right, other, entropy: -right * Math.log(right) - (states - 1) * other * Math.log(other) };
}

/** The mean divergence from the soft targets over every position of a batch, and its gradient. */
export interface Slope {
  loss: number;
  gradient: Float32Array;
}

export interface Backend {
  name: 'wasm' | 'webgpu';
  /** The sequences are of one length, a power of two, and their count is a multiple of four. */
  slope(weights: Float32Array, batch: readonly Sequence[]): Promise<Slope>;
  dispose?(): void;
}
