import type { Device, Gpu } from '../../src/engines/device/device.ts';

const LIMITS = {
  maxBufferSize: 2 ** 32,
  maxStorageBufferBindingSize: 2 ** 31,
  maxStorageBuffersPerShaderStage: 10,
  maxComputeWorkgroupStorageSize: 32_768,
};

export function testGpu(changes: Partial<Gpu> = {}, limits: Partial<Gpu['limits']> = {}): Gpu {
  return {
    vendor: 'apple',
    architecture: 'metal-3',
    description: '',
    software: false,
    shaderF16: true,
    limits: { ...LIMITS, ...limits },
    ...changes,
  };
}

/** A laptop that can run every build, with these changes. */
export function testDevice(changes: Partial<Device> = {}): Device {
  return {
    browser: 'Chrome 140',
    platform: 'macOS',
    cores: 8,
    memoryGiB: 8,
    crossOriginIsolated: true,
    jspi: true,
    memory64: true,
    gpu: testGpu(),
    ...changes,
  };
}

/** An init script. The page then sees a GPU, and its workers find none, as after a driver has crashed. */
export function claimGpu(vendor: string): void {
  const limits = {
    maxBufferSize: 2 ** 32,
    maxStorageBufferBindingSize: 2 ** 31,
    maxStorageBuffersPerShaderStage: 10,
    maxComputeWorkgroupStorageSize: 32_768,
  };
  const adapter = { info: { vendor }, limits, features: new Set(['shader-f16']) };
  Object.defineProperty(navigator, 'gpu', { value: { requestAdapter: async () => adapter } });
}
