import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import { fallbackFor, type Placement } from '../../engines/catalogue/fallback.ts';
import { parseMirror } from '../../engines/catalogue/mirror.ts';
import { describeDevice, type Device, ggufCanUseGpu, hasUsableGpu } from '../../engines/device/device.ts';
import type { Engine, EngineInfo } from '../../engines/engine.ts';
import type { Model } from '../../engines/model.ts';
import { createHost } from '../../session/host.ts';
import type { CommandHost, HostFlags } from '../host-flags.ts';
import { withTransferBar } from '../progress-bar.ts';
import { warn } from '../streams.ts';
import { openBrowser } from './browser.ts';
import { bestBuild, findLocalModel } from './local-model.ts';
import type { Tab } from './tab.ts';

const GPU_REMEDY = 'See "Getting the GPU" in docs/models.md, or leave out --require-gpu.';

/** A model in the built app, in a headless browser. Nothing is downloaded until an engine loads. */
export async function openBrowserHost(flags: HostFlags, signal: AbortSignal): Promise<CommandHost> {
  const { HF_ENDPOINT = '', LONGTRACK_LIBRARIES = '' } = process.env;
  const mirrors = {
    models: parseMirror(flags.mirror ?? HF_ENDPOINT),
    libraries: parseMirror(flags.libraryMirror ?? LONGTRACK_LIBRARIES),
  };
  const local = await findLocalModel(flags.model, flags.resumedModel);
  const builds = 'builds' in local ? local.builds : [];
  const browser = await openBrowser(flags, signal);
  try {
    const { device } = browser;
    if (flags.requireGpu && !hasUsableGpu(device)) {
      throw new InputError(`The browser offers no real GPU: ${describeDevice(device)}. ${GPU_REMEDY}`);
    }
    // Only the gguf engine can quantise its cache.
    const fitting = builds.filter(({ engine }) => engine === 'gguf' || (flags.kvCache ?? 'f16') === 'f16');
    const build =
      'builds' in local
        ? bestBuild(fitting.length > 0 ? fitting : builds, device, flags.cpu === true)
        : undefined;
    const onGpu = build?.engine === 'webllm' || (!flags.cpu && ggufCanUseGpu(device));
    if (flags.requireGpu && !onGpu) {
      throw new InputError(
        `A GGUF runs on the CPU here, because the browser offers no 16-bit shaders (shader-f16) on this GPU. ${GPU_REMEDY}`,
      );
    }
    const model = build ?? (await importFiles(browser, 'paths' in local ? local.paths : []));
    const hostFor = (placement: Placement): CommandHost => ({
      ...placement,
      ...createHost(device, {
        createEngine: () => browserEngine(browser, flags),
        mirrors: () => mirrors,
        usesGpu: () => placement.onGpu,
        onLoad: backendWatch(placement.model, device, flags),
      }),
      fallback(kind) {
        const next = flags.requireGpu ? undefined : fallbackFor(placement, kind, device);
        const isAllowed = next && [placement.model, ...builds].includes(next.model);
        return isAllowed ? hostFor(next) : undefined;
      },
      isCharging: () => browser.call('isCharging').catch(() => null),
      close: browser.close,
    });
    return hostFor({ model, onGpu });
  } catch (thrown) {
    await browser.close();
    throw thrown;
  }
}

async function importFiles(browser: Tab, paths: string[]): Promise<Model> {
  await browser.chooseFiles(paths);
  return withTransferBar('read', (onProgress) => browser.call('importFiles', undefined, { onProgress }));
}

/** States what really computes, and again if a later load differs. */
function backendWatch(model: Model, device: Device, { requireGpu }: HostFlags): (info: EngineInfo) => void {
  let stated = '';
  return ({ version, backend, threads }) => {
    if (requireGpu && backend !== 'webgpu') {
      throw new InputError(`${model.name} loaded on the CPU, though there is a GPU. ${GPU_REMEDY}`);
    }
    const where = backend === 'webgpu' ? 'the GPU' : `the CPU, ${counted(threads ?? 1, 'thread')}`;
    const statement = `Back end: ${backend} (${where}). ${model.name}, ${model.quantization}, in ${version}. ${describeDevice(device)}.`;
    if (statement !== stated) warn((stated = statement));
  };
}

function browserEngine(browser: Tab, { threads }: HostFlags): Engine {
  return {
    load: (request, options = {}) =>
      withTransferBar('downloaded', (show) =>
        browser.call(
          'load',
          { ...request, threads },
          {
            signal: options.signal,
            onProgress(progress) {
              show(progress);
              options.onProgress?.(progress);
            },
          },
        ),
      ),
    generate: (request, options) => browser.call('generate', request, options),
    likelihood: (request, options) => browser.call('likelihood', request, options),
    time: (request, options) => browser.call('time', request, options),
    // A browser that dies now has freed the model too.
    dispose: () => browser.call('dispose').catch(() => undefined),
  };
}
