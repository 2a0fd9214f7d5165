import { expect, test } from 'vitest';
import { backendOf, checkKvCache, gpuFault, loadFailure, memoryIn } from './load-log.ts';

const ON_CPU = 'load_tensors:          CPU model buffer size =     0.24 MiB';

test('an adapter that got no weights is not the back end', () => {
  expect(backendOf(['ggml_webgpu: adapter_info: vendor_id: 0', ON_CPU])).toBe('wasm');
  expect(backendOf([ON_CPU, 'load_tensors:       WebGPU model buffer size =     0.17 MiB'])).toBe('webgpu');
});

test('a lost device is a fault, and having none is not', () => {
  expect(gpuFault('ggml_webgpu: Device lost! Reason: 1, Message: a\nb')).toMatchObject({
    kind: 'device_lost',
  });
  expect(gpuFault('ggml_webgpu: Failed to get an adapter: WebGPU not available')).toBeUndefined();
});

test.each([
  ['alloc_tensor_range: failed to allocate CPU buffer of size 1', undefined, 'unsupported', 'fit in memory'],
  ["llama_model_load: error loading model: unknown model architecture: 'x'", undefined, 'bad_model', "'x'"],
  ['', '(ABORT) both async and sync fetching of the wasm failed', 'download', 'connection'],
])('a failed load is explained by %j', (line, thrown, kind, cause) => {
  expect(loadFailure([ON_CPU, line], thrown)).toMatchObject({
    kind,
    message: expect.stringContaining(cause),
  });
});

test('a quantised cache is refused unless the log shows it', () => {
  const sized = (type) => [
    `llama_kv_cache: size = 6.33 MiB (1024 cells), K (${type}): 3.16 MiB, V (${type}): 3.16 MiB`,
  ];
  expect(() => checkKvCache(sized('q4_0'), 'q4_0')).not.toThrow();
  for (const log of [sized('f16'), []]) expect(() => checkKvCache(log, 'q4_0')).toThrow(/q4_0 KV cache/);
});

test('adds up the buffers of the last load, and counts repacked weights once', () => {
  const log = [
    'load_tensors:          CPU model buffer size =     0.00 MiB',
    'sched_reserve:        CPU compute buffer size =    98.00 MiB',
    'load_tensors:   CPU_Mapped model buffer size =   130.00 MiB',
    'load_tensors:   CPU_REPACK model buffer size =   100.00 MiB',
    'llama_context:        CPU  output buffer size =     1.00 MiB',
    'llama_kv_cache:        CPU KV buffer size =    90.00 MiB',
    'llama_kv_cache:        CPU KV buffer size =     9.00 MiB',
    'sched_reserve:        CPU compute buffer size =    98.00 MiB',
    'sched_reserve:        CPU compute buffer size =    70.00 MiB',
  ];
  expect(memoryIn(log)).toBe(300 * 2 ** 20);
  expect(memoryIn(['llama_model_loader: loaded meta data'])).toBeUndefined();
});
