import { availableParallelism, type } from 'node:os';
import type { Device } from '../engines/device/device.ts';
import type { CallOptions } from '../engines/engine.ts';
import { parseAddress, parseKey } from '../engines/endpoint/address.ts';
import type { Connection } from '../engines/endpoint/client.ts';
import { createEndpointEngine, describeServedModel } from '../engines/endpoint/engine.ts';
import { endOfAnswer } from '../runner/early-stop.ts';
import { createHost } from '../session/host.ts';
import type { CommandHost, HostFlags } from './host-flags.ts';
import { warn } from './streams.ts';

export async function openServerHost(
  endpoint: string,
  flags: HostFlags,
  key = parseKey(process.env.OPENAI_API_KEY),
  call: CallOptions = {
    onProgress: (progress) => progress.phase === 'waiting' && warn(`${progress.reason}. Waiting.`),
  },
): Promise<CommandHost> {
  const address = parseAddress(endpoint, key);
  const connection = { key, timeoutMs: 1000 * flags.timeout, fetch: await patientFetch() };
  const model = await describeServedModel(address, flags.model, connection, call);
  return {
    ...createHost(thisDevice(), {
      createEngine: (_, budget) => createEndpointEngine({ ...connection, budget, findEnd: endOfAnswer }),
      mirrors: () => ({ models: '', libraries: '' }),
      usesGpu: () => false,
      outageMs: connection.timeoutMs,
    }),
    model,
    onGpu: false,
    fallback: () => undefined,
    isCharging: async () => null,
    close: async () => undefined,
  };
}

/** Node's own `fetch` gives up after five silent minutes, which a long prompt can take. */
async function patientFetch(): Promise<Connection['fetch']> {
  const { Agent, fetch } = await import('undici');
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  return ((url: string, init: object) =>
    fetch(url, { ...init, dispatcher })) as unknown as Connection['fetch'];
}

/** The machine that asks, which is not the one that computes. */
function thisDevice(): Device {
  return {
    browser: `Node ${Number.parseInt(process.versions.node)}`,
    platform: type(),
    cores: availableParallelism(),
    memoryGiB: null,
    crossOriginIsolated: false,
    jspi: false,
    memory64: false,
    gpu: null,
  };
}
