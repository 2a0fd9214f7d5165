import { FASTEST_ADAPTER } from './adapter.ts';
import type { Device, Gpu } from './device.ts';

/** Waking a discrete GPU takes seconds; after a driver crash the request may never be answered. */
const ADAPTER_TIMEOUT_MS = 10_000;

/** Not every browser marks these as fallback adapters. */
const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|lavapipe|basic render|\bwarp\b|\bsoftware\b/i;

/** Asks the browser about the machine, in a page or a worker. It downloads nothing and never rejects. */
export async function probeDevice(): Promise<Device> {
  const { userAgent, hardwareConcurrency, deviceMemory } = navigator as Navigator & { deviceMemory?: number };
  return {
    browser: browserOf(userAgent),
    platform: platformOf(userAgent),
    cores: hardwareConcurrency || null,
    memoryGiB: deviceMemory ?? null,
    crossOriginIsolated: globalThis.crossOriginIsolated === true,
    jspi: typeof WebAssembly === 'object' && 'Suspending' in WebAssembly,
    memory64: hasMemory64(),
    gpu: await orNullAfter(ADAPTER_TIMEOUT_MS, probeGpu()),
  };
}

async function probeGpu(): Promise<Gpu | null> {
  const adapter = await navigator.gpu?.requestAdapter(FASTEST_ADAPTER);
  if (!adapter) return null;
  const { vendor = '', architecture = '', description = '', isFallbackAdapter } = adapter.info ?? {};
  // Older browsers keep the mark on the adapter itself.
  const fallback =
    isFallbackAdapter ?? ('isFallbackAdapter' in adapter && adapter.isFallbackAdapter === true);
  const { limits } = adapter;
  return {
    vendor,
    architecture,
    description,
    software: fallback || SOFTWARE_RENDERERS.test(`${vendor} ${architecture} ${description}`),
    shaderF16: adapter.features.has('shader-f16'),
    limits: {
      maxBufferSize: limits.maxBufferSize,
      maxStorageBufferBindingSize: limits.maxStorageBufferBindingSize,
      maxStorageBuffersPerShaderStage: limits.maxStorageBuffersPerShaderStage,
      maxComputeWorkgroupStorageSize: limits.maxComputeWorkgroupStorageSize,
    },
  };
}

function hasMemory64(): boolean {
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const oneEmpty64BitMemory = [5, 3, 1, 4, 0];
  return (
    typeof WebAssembly === 'object' && WebAssembly.validate(Uint8Array.of(...header, ...oneEmpty64BitMemory))
  );
}

async function orNullAfter<T>(milliseconds: number, answer: Promise<T>): Promise<T | null> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<null>((resolve) => (timer = setTimeout(resolve, milliseconds, null)));
  try {
    return await Promise.race([answer.catch(() => null), late]);
  } finally {
    clearTimeout(timer);
  }
}

// Each browser also claims to be the ones below it, so the order matters.
const BROWSERS: [name: string, version: RegExp][] = [
  ['Edge', /\bEdg(?:A|iOS)?\/(\d+)/],
  ['Opera', /\bOPR\/(\d+)/],
  ['Samsung Internet', /\bSamsungBrowser\/(\d+)/],
  ['Firefox', /\b(?:Firefox|FxiOS)\/(\d+)/],
  ['Chrome', /(?:Chrome|CriOS)\/(\d+)/],
  ['Safari', /\bVersion\/(\d+).*\bSafari\//],
];

const PLATFORMS: [name: string, sign: RegExp][] = [
  ['Android', /Android/],
  ['iOS', /iPhone|iPad/],
  ['ChromeOS', /CrOS/],
  ['Windows', /Windows/],
  ['macOS', /Macintosh/],
  ['Linux', /Linux/],
];

export function browserOf(userAgent: string): string {
  for (const [name, version] of BROWSERS) {
    const match = version.exec(userAgent);
    if (match) return `${name} ${match[1]}`;
  }
  return 'unknown';
}

export function platformOf(userAgent: string): string {
  return PLATFORMS.find(([, sign]) => sign.test(userAgent))?.[0] ?? 'unknown';
}
