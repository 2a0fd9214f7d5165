import { availableParallelism, type } from 'node:os';
import { parseKey } from '../engines/endpoint/address.ts';
import type { Connection } from '../engines/endpoint/client.ts';
import type { CallOptions } from '../engines/engine.ts';
import { serverHost } from '../library/server-host.ts';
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
  const connection = { key, timeoutMs: 1000 * flags.timeout, fetch: await patientFetch() };
  const browser = `Node ${Number.parseInt(process.versions.node)}`;
  const asker = { browser, platform: type(), cores: availableParallelism() };
  return {
    ...(await serverHost(endpoint, flags.model, connection, call, asker)),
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
