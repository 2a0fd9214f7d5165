import { version } from '../../package.json';
import { messageOf } from '../core/input-error.ts';
import type { Device } from '../engines/device/device.ts';
import { EngineError } from '../engines/engine-error.ts';
import type { Model } from '../engines/model.ts';
import { LIBRARY_VERSIONS } from '../engines/versions.ts';

const yesNo = (fact: boolean): string => (fact ? 'yes' : 'no');

/** What someone needs to look into a failure on another's machine. It holds no key, prompt or score. */
export function failureReport(error: unknown, model: Model | undefined, device: Device): string {
  const { gpu, browser, platform, cores, memoryGiB, crossOriginIsolated } = device;
  const name = gpu && [gpu.vendor, gpu.architecture, gpu.description].filter(Boolean).join(' ');
  const fields = {
    Message: messageOf(error),
    Stage: error instanceof EngineError && `${error.stage} (${error.kind})`,
    Model: model && `${model.engine === 'endpoint' ? model.name : model.id} on ${model.engine}`,
    Adapter: gpu
      ? `${name || 'unnamed'}; software: ${yesNo(gpu.software)}; shader-f16: ${yesNo(gpu.shaderF16)}`
      : 'none',
    Limits: gpu && Object.entries(gpu.limits).flat().join(' '),
    Browser: `${browser} on ${platform}; cores: ${cores ?? '?'}; memory: ${memoryGiB ?? '?'} GiB; isolated: ${yesNo(crossOriginIsolated)}`,
    Versions: [`Longtrack ${version}`, ...Object.values(LIBRARY_VERSIONS)].join(', '),
  };
  return Object.entries(fields)
    .flatMap(([field, text]) => (text ? `${field}: ${text}` : []))
    .join('\n');
}
