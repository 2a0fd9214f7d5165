import type { RunRecord } from '../../core/records/run.ts';
import { type Device, hasUsableGpu } from '../../engines/device/device.ts';
import type { Model } from '../../engines/model.ts';
import { guessedPace, measuredPace, type Pace } from '../../experiments/suite/pace.ts';
import { ggufOnGpu, guessFactors, paces } from './preferences.ts';
import { servers } from './servers.svelte.ts';

/** Without 16-bit shaders, the `gguf` engine leaves the GPU unused. */
export function usesGpu(model: Model, device: Device): boolean {
  if (model.engine !== 'gguf') return hasUsableGpu(device);
  return device.gpu?.shaderF16 === true && (ggufOnGpu.value ?? hasUsableGpu(device));
}

export const unitOf = (onGpu: boolean): 'gpu' | 'cpu' => (onGpu ? 'gpu' : 'cpu');
export const paceKey = ({ id, engine }: Model, onGpu: boolean): string =>
  `${id} ${engine === 'endpoint' ? 'server' : unitOf(onGpu)}`;

/** A page that is not isolated has one thread. */
export function guessHere(model: Model, onGpu: boolean, device: Device): Pace {
  return guessedPace(model, onGpu, { ...device, cores: device.crossOriginIsolated ? device.cores : 1 });
}

/** For one request at a time. */
export function paceOfOne(model: Model, device: Device, onGpu = usesGpu(model, device)): Pace {
  const own = paces.value[paceKey(model, onGpu)];
  if (own) return own;
  const guess = guessHere(model, onGpu, device);
  const factor = guessFactors.value[unitOf(onGpu)];
  if (!factor || model.engine === 'endpoint') return guess;
  const [prefillMs, decodeMs] = [guess.prefillMs * factor.prefill, guess.decodeMs * factor.decode];
  return { ...guess, prefillMs, decodeMs, scaled: true };
}

export function paceOf(model: Model, device: Device): Pace {
  const pace = paceOfOne(model, device);
  // A trial's own time holds its wait behind the others.
  const atOnce = servers.concurrencyOf(model);
  return { ...pace, prefillMs: pace.prefillMs / atOnce, decodeMs: pace.decodeMs / atOnce };
}

/** Takes trials that were run on this machine. */
export function rememberPace({ run: { model }, trials }: RunRecord, device: Device): void {
  const pace = measuredPace(trials, model, paceOfOne(model, device));
  if (pace) paces.value = { ...paces.value, [paceKey(model, usesGpu(model, device))]: pace };
}

/** Where an estimate from these paces comes from. The weakest speaks for all. */
export function basisOf(used: readonly Pace[]): string {
  if (used.every(({ growth }) => growth)) return 'From its speed curve, measured on this machine';
  if (used.every(({ measured }) => measured)) return 'From its last run on this machine';
  return used.every(({ measured, scaled }) => measured || scaled)
    ? 'Scaled from the speed of another model on this machine'
    : 'A rough guess until the model has run here';
}
