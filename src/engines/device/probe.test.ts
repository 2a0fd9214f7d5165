import { afterEach, expect, test, vi } from 'vitest';
import { testGpu } from '../../../tests/support/devices.ts';
import { deviceSchema } from './device.ts';
import { browserOf, platformOf, probeDevice } from './probe.ts';

function probeWith(requestAdapter) {
  vi.stubGlobal('navigator', { userAgent: '', gpu: requestAdapter && { requestAdapter } });
  return probeDevice();
}

const adapter = (fields) => ({ features: new Set(['shader-f16']), limits: testGpu().limits, ...fields });

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('it asks for the faster of two GPUs and records it', async () => {
  const request = vi.fn(async () => adapter({ info: { vendor: 'apple', architecture: 'metal-3' } }));
  expect((await probeWith(request)).gpu).toEqual(testGpu());
  expect(request).toHaveBeenCalledWith({ powerPreference: 'high-performance' });
});

test.each([
  { info: { isFallbackAdapter: true } },
  { isFallbackAdapter: true },
  { info: { isFallbackAdapter: false, description: 'llvmpipe (LLVM 19.1.7, 256 bits)' } },
])('%j is a software adapter', async (fields) => {
  expect((await probeWith(async () => adapter(fields))).gpu?.software).toBe(true);
});

test.each([
  ['WebGPU is absent', undefined],
  ['there is no adapter', async () => null],
  ['the request fails', () => Promise.reject(new Error('Blocked.'))],
  ['the request is never answered', () => new Promise(() => {})],
])('the record is whole when %s', async (_, request) => {
  vi.useFakeTimers();
  const probing = probeWith(request);
  await vi.runAllTimersAsync();
  expect(deviceSchema.parse(await probing)).toMatchObject({ gpu: null, cores: null, memoryGiB: null });
});

test.each([
  ['Chrome 140 on Linux', '(X11; Linux x86_64) HeadlessChrome/140.0.0.0 Safari/537.36'],
  ['Chrome 139 on Android', '(Linux; Android 10; K) Chrome/139.0.0.0 Mobile Safari/537.36'],
  ['Edge 141 on Windows', '(Windows NT 10.0; Win64; x64) Chrome/140.0.0.0 Safari/537.36 Edg/141.0.0.0'],
  ['Firefox 143 on macOS', '(Macintosh; Intel Mac OS X 10.15; rv:143.0) Gecko/20100101 Firefox/143.0'],
  ['Safari 26 on iOS', '(iPhone; CPU iPhone OS 18_6 like Mac OS X) Version/26.0 Mobile/15E148 Safari/604.1'],
  ['unknown on unknown', ''],
])('%s', (expected, userAgent) => {
  expect(`${browserOf(userAgent)} on ${platformOf(userAgent)}`).toBe(expected);
});
