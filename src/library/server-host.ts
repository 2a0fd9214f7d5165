import type { Placement } from '../engines/catalogue/fallback.ts';
import type { Device } from '../engines/device/device.ts';
import { parseAddress, parseKey } from '../engines/endpoint/address.ts';
import type { Connection } from '../engines/endpoint/client.ts';
import { createEndpointEngine, describeServedModel } from '../engines/endpoint/engine.ts';
import type { CallOptions } from '../engines/engine.ts';
import { endOfAnswer } from '../experiments/suite/early-stop.ts';
import { createHost, type Host } from '../session/host.ts';

/** A host, with the model that it was opened for. */
export type ModelHost = Host & Placement;

/** `asker` is what is known of the machine that asks, which is not the one that computes. */
export async function serverHost(
  endpoint: string,
  name: string,
  given: Connection & { timeoutMs: number },
  call: CallOptions,
  asker: Pick<Device, 'browser' | 'platform' | 'cores'> = {
    browser: 'The library',
    platform: 'unknown',
    cores: null,
  },
): Promise<ModelHost> {
  const connection = { ...given, key: parseKey(given.key) };
  const model = await describeServedModel(parseAddress(endpoint, connection.key), name, connection, call);
  const device = {
    ...asker,
    memoryGiB: null,
    crossOriginIsolated: false,
    jspi: false,
    memory64: false,
    gpu: null,
  };
  const host = createHost(device, {
    createEngine: (_, budget) => createEndpointEngine({ ...connection, budget, findEnd: endOfAnswer }),
    mirrors: () => ({ models: '', libraries: '' }),
    usesGpu: () => false,
    outageMs: connection.timeoutMs,
  });
  return { ...host, model, onGpu: false };
}
