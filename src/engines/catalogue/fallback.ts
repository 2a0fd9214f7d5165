import { type Device, ggufCanUseGpu } from '../device/device.ts';
import type { EngineErrorKind } from '../engine-error.ts';
import type { Model } from '../model.ts';
import { ENTRIES, entryOf } from './catalogue.ts';

/** A build, and where it computes. */
export interface Placement {
  model: Model;
  onGpu: boolean;
}

const ggufOf = (builds: Model[] = []): Model | undefined => builds.find(({ engine }) => engine === 'gguf');

/** What to try when a model fails in this way: after WebLLM its GGUF build, and after that the CPU. */
export function fallbackFor(
  { model, onGpu }: Placement,
  kind: EngineErrorKind,
  device: Device,
): Placement | undefined {
  if (kind === 'stopped') return undefined;
  // The CPU needs the same file.
  if (model.engine === 'gguf') return onGpu && kind !== 'download' ? { model, onGpu: false } : undefined;
  const gguf = ggufOf(entryOf(model)?.builds);
  return gguf && { model: gguf, onGpu: ggufCanUseGpu(device) };
}

/** For a catalogue model that is too large for a GGUF: the largest of its family that has one. */
export function smallerGguf(model: Model): Model | undefined {
  const entry = entryOf(model);
  if (!entry || ggufOf(entry.builds)) return undefined;
  const family = (id: string): string => id.slice(0, id.lastIndexOf('-'));
  const relatives = ENTRIES.filter(({ id }) => family(id) === family(entry.id));
  return relatives.flatMap(({ builds }) => ggufOf(builds) ?? []).at(-1);
}

/** The build to offer in place of one that failed. It is the same one where only the GPU is to blame. */
export function nextBuild(failed: Placement, kind: EngineErrorKind, device: Device): Model | undefined {
  return smallerGguf(failed.model) ?? fallbackFor(failed, kind, device)?.model;
}
