import type { CallOptions, Engine, EngineInfo, FindEnd } from '../engine.ts';
import type { Model } from '../model.ts';
import { createChat } from './chat.ts';
import { type Connection, createClient } from './client.ts';
import { createCutCheck } from './cut-prompt.ts';
import type { Fields } from './dialects.ts';
import { Rejection } from './faults.ts';
import { FEWEST_TOKENS, generateOn } from './generate.ts';
import { inspectServer, namesIn } from './inspect.ts';
import { likelihoodOn } from './likelihood.ts';
import { nextTokensOn } from './next-tokens.ts';
import { storedAddress, wholeAddress } from './path-tokens.ts';
import { findPrefill } from './probes.ts';
import { servedModel } from './server.ts';
import { timeOn } from './time.ts';

export type Source = Pick<Extract<Model['source'], { kind: 'endpoint' }>, 'url' | 'model'>;

export interface EndpointOptions extends Connection {
  /** The run's budget. A model that cannot stop thinking gets this much in `direct` mode too, if it is more than the usual. */
  budget?: number;
  /** It may still be on its way, for a page that fetches the scorer only when it is needed. */
  findEnd?: FindEnd | Promise<FindEnd | undefined>;
}

export interface Connected extends Pick<Engine, 'generate' | 'likelihood' | 'time'> {
  info: EngineInfo;
}

const THINKING_TOKENS = 4096;

export async function describe(
  { url, model }: Source,
  connection: Connection,
  options: CallOptions,
): Promise<Model> {
  const client = createClient(wholeAddress(url), connection, { waitsForStart: true });
  return servedModel(await storedAddress(client.base), model, await inspectServer(client, model, options));
}

export async function list(url: string, connection: Connection): Promise<Model[]> {
  const client = createClient(wholeAddress(url), connection);
  const [address, listing] = await Promise.all([
    storedAddress(client.base),
    client.json('models', undefined, {}),
  ]);
  const unknown = { window: null, trainedLength: null, parameters: null };
  return namesIn(listing).map((name) =>
    servedModel(address, name, { name: name.replace(/:latest$/, ''), ...unknown }),
  );
}

export async function askAnything(
  { url, model }: Source,
  connection: Connection,
  options: CallOptions,
): Promise<void> {
  const client = createClient(wholeAddress(url), connection);
  const chat = createChat(client, model, await inspectServer(client, model, options));
  const request = { prompt: 'Say yes.', think: false, maxTokens: FEWEST_TOKENS };
  await chat(request, options).catch((thrown: unknown) => {
    if (!(thrown instanceof Rejection) || thrown.kind === 'server') throw thrown;
  });
}

export async function connect(
  { url, model }: Source,
  extra: Fields | undefined,
  { budget = 0, findEnd, ...connection }: EndpointOptions,
  options: CallOptions,
): Promise<Connected> {
  const started = performance.now();
  const client = createClient(wholeAddress(url), connection);
  const server = await inspectServer(client, model, options, extra);
  const chat = createChat(client, model, server, extra);
  // A base model may have no chat template, and still serves for likelihood.
  const prefill = await findPrefill(chat, server, false, options).catch((thrown: unknown) => {
    if (thrown instanceof Rejection && thrown.kind === 'failed') return undefined;
    throw thrown;
  });
  const thinkingTokens = Math.max(budget, THINKING_TOKENS);
  const { software = 'Server', release, build, window, memoryBytes } = server;
  return {
    generate: generateOn(chat, { server, prefill, findEnd: await findEnd, thinkingTokens }),
    likelihood: likelihoodOn(nextTokensOn(client, model, server), createCutCheck()),
    time: timeOn(chat, window),
    info: {
      version: [software, release, 'at', new URL(url).host].filter(Boolean).join(' '),
      backend: 'server',
      threads: null,
      build,
      window,
      chatTemplate: true,
      selfCheck: null,
      memoryBytes,
      loadMs: performance.now() - started,
    },
  };
}
