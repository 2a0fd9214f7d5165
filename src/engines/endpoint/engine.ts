import { InputError } from '../../core/input-error.ts';
import type { CallOptions, Engine } from '../engine.ts';
import { EngineError, throwIfStopped } from '../engine-error.ts';
import type { Model } from '../model.ts';
import { parseAddress } from './address.ts';
import type { Connection } from './client.ts';
import type { Connected, EndpointOptions, Source } from './connect.ts';
import { holdsKey } from './secrets.ts';

export type { EndpointOptions };

/** This engine runs on the page, and most visits use no server. So the first screen does not wait for its code. */
const protocol = (): Promise<typeof import('./connect.ts')> => import('./connect.ts');

/** The model of this name, as far as the server at this address describes it. Both are as the user typed them. */
export async function describeServedModel(
  address: string,
  typedName: string,
  connection: Connection = {},
  options: CallOptions = {},
): Promise<Model> {
  const url = parseAddress(address, connection.key);
  const name = typedName.trim();
  if (name === '' || holdsKey(name, connection.key ?? '')) {
    throw new InputError(
      "The model's name is empty, or holds the API key. Give the name that the server uses.",
    );
  }
  return (await protocol()).describe({ url, model: name }, connection, options);
}

/** Every model that the server lists. They are not described further, which would make some servers load each. */
export async function listServedModels(address: string, connection: Connection): Promise<Model[]> {
  return (await protocol()).list(parseAddress(address, connection.key), connection);
}

/** A list of models proves neither the name nor the key, so this asks for a few tokens. Throws if either is refused. */
export async function checkAnswers(
  model: Model,
  connection: Connection,
  options: CallOptions = {},
): Promise<void> {
  await (await protocol()).askAnything(sourceOf(model), connection, options);
}

function sourceOf({ source }: Model): Source {
  if (source.kind !== 'endpoint') throw new EngineError('bad_model', 'This model is not on a server.');
  return source;
}

/** Runs a model on an OpenAI-compatible server. Unlike the other engines, it takes many calls at once. */
export function createEndpointEngine(options: EndpointOptions = {}): Engine {
  let loaded: Connected | undefined;

  function ready(): Connected {
    if (!loaded) throw new EngineError('failed', 'No model is loaded. Load one first.');
    return loaded;
  }

  return {
    async load({ model, extraBody }, call = {}) {
      loaded = undefined;
      const source = sourceOf(model);
      call.onProgress?.({ phase: 'load' });
      throwIfStopped(call.signal);
      loaded = await (await protocol()).connect(source, extraBody, options, call);
      return loaded.info;
    },
    generate: async (request, options) => ready().generate(request, options),
    likelihood: async (request, options) => ready().likelihood(request, options),
    time: async (request, options) => ready().time(request, options),
    dispose: async () => void (loaded = undefined),
  };
}
