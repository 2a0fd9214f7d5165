import { expect, it } from 'vitest';
import { withBarrier } from './gpu-watch.ts';

const kernel = (name) => `
@group(0) @binding(0) var<storage, read_write> sums : array<f32>;
@group(0) @binding(1) var<storage, read_write> values : array<f32>;
fn ${name}() {
  sums_copy[0i] = sums[row];
  values[row * 4i] = values[row * 4i] * sums_copy[0i];
  sums[row] = log2(sums_copy[0i]);
}`;

const NAMES = ['merge_state_inplace_kernel', 'tir_attention_merge_state_kernel'];

it.each(NAMES)('adds one barrier to %s, after the read and before any write to storage', (name) => {
  const code = kernel(name);
  expect(withBarrier(code)).toBe(code.replace('  values[row', '  storageBarrier();\n  values[row'));
});

it('leaves other kernels alone', () => {
  expect(withBarrier(kernel('matmul_kernel'))).toBe(kernel('matmul_kernel'));
});
