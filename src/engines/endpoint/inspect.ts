import { z } from 'zod';
import type { CallOptions } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import { hostedApiAt } from './address.ts';
import type { Client } from './client.ts';
import * as dialects from './dialects.ts';
import { Rejection, TransientError } from './faults.ts';
import { inspectOllama, isOllamaEntry } from './inspect-ollama.ts';
import { type Ask, type Server, size } from './server.ts';

const words = z.string().optional().catch(undefined);
const entrySchema = z.object({
  id: z.string(),
  owned_by: z.string().catch(''),
  max_model_len: size,
  context_length: size,
  supported_parameters: z.array(z.string()).optional().catch(undefined),
  meta: z.object({ n_ctx_train: size, n_params: size, size, ftype: words }).optional().catch(undefined),
});
const listingSchema = z.object({ data: z.array(entrySchema) });
const propsSchema = z.object({
  build_info: words,
  default_generation_settings: z.object({ n_ctx: size }),
});
const lmStudioSchema = z.object({
  models: z.array(
    z.object({
      key: z.string(),
      quantization: z.object({ name: words }).nullish(),
      max_context_length: size,
      loaded_instances: z.array(z.object({ id: z.string(), config: z.object({ context_length: size }) })),
    }),
  ),
});

type Entry = z.infer<typeof entrySchema>;

export const namesIn = (listing: unknown): string[] =>
  listingSchema.safeParse(listing).data?.data.map(({ id }) => id) ?? [];

/** Finds out what kind of server this is, and what it tells of the model. */
export async function inspectServer(
  client: Client,
  name: string,
  options: CallOptions = {},
  extra: dialects.Fields = {},
): Promise<Server> {
  const get: Ask = (route, body) => client.json(route, body, options).catch(unlessFatal(body));
  // A browser cannot tell a route that a proxy withholds from a server that has just gone.
  const ask: Ask = (route, body) =>
    get(route, body).catch(async (thrown: unknown) => {
      if (body || !isOutage(thrown)) throw thrown;
      await get('models');
      return get(route).catch((again: unknown) => (isOutage(again) ? undefined : Promise.reject(again)));
    });

  const hosted = hostedApiAt(client.base);
  // Anthropic lists its models only for its own kind of request, and would refuse a good key.
  const listing = hosted === 'Anthropic' ? undefined : await get('models');
  const listed = listingSchema.safeParse(listing).data?.data ?? [];
  // OpenRouter does not list variants such as `:nitro`.
  const entry = [name, ...(hosted ? [name.replace(/:\w+$/, '')] : [])]
    .map((wanted) => listed.find(({ id }) => id === wanted))
    .find(Boolean);
  const dialect =
    hosted &&
    {
      OpenAI: dialects.OPENAI,
      Anthropic: dialects.ANTHROPIC,
      OpenRouter: dialects.openRouter(entry?.supported_parameters),
    }[hosted];
  return {
    dialect: dialect ?? dialects.UNKNOWN,
    models: listed.map(({ id }) => id),
    name,
    build: `served:${name}`,
    window: entry?.max_model_len ?? null,
    trainedLength: entry?.context_length ?? null,
    parameters: null,
    ...(hosted ? { software: hosted } : await inspectSelfHosted(ask, name, listed, extra)),
  };
}

async function inspectSelfHosted(
  ask: Ask,
  name: string,
  listed: Entry[],
  extra: dialects.Fields,
): Promise<Partial<Server>> {
  const ollama = listed.some(isOllamaEntry) ? await inspectOllama(ask, name, extra) : undefined;
  if (ollama) return ollama;
  // A proxy may pass on only Ollama's OpenAI routes.
  if (listed.some(({ owned_by }) => owned_by === 'library'))
    return { software: 'Ollama', dialect: dialects.OLLAMA_V1, name: name.replace(/:latest$/, '') };
  // With one model loaded, llama-server answers to any name.
  const entry = listed.find(({ id }) => id === name) ?? (listed.length === 1 ? listed[0] : undefined);
  switch ((entry ?? listed[0])?.owned_by) {
    case 'llamacpp':
      return inspectLlamaServer(ask, name, entry);
    case 'vllm':
      return { software: 'vLLM', dialect: dialects.VLLM };
    case 'sglang':
      return { software: 'SGLang', dialect: dialects.VLLM };
    case 'organization_owner':
      return inspectLmStudio(ask, name);
    default:
      return {};
  }
}

async function inspectLlamaServer(ask: Ask, name: string, entry?: Entry): Promise<Partial<Server>> {
  const props = propsSchema.safeParse(await ask('../props')).data;
  const meta = entry?.meta;
  return {
    software: 'llama-server',
    release: props?.build_info,
    dialect: dialects.LLAMA_SERVER,
    ...(meta?.size && { build: `served:${name}:${meta.n_params}:${meta.size}` }),
    quantization: meta?.ftype,
    window: props?.default_generation_settings.n_ctx ?? null,
    trainedLength: meta?.n_ctx_train ?? null,
    parameters: meta?.n_params ?? null,
  };
}

async function inspectLmStudio(ask: Ask, name: string): Promise<Partial<Server>> {
  const model = lmStudioSchema
    .safeParse(await ask('../api/v1/models'))
    .data?.models.find(
      ({ key, loaded_instances }) => key === name || loaded_instances.some(({ id }) => id === name),
    );
  if (!model) return {};
  return {
    software: 'LM Studio',
    dialect: dialects.LM_STUDIO,
    quantization: model.quantization?.name,
    window: model.loaded_instances.find(({ id }) => id === name)?.config.context_length ?? null,
    trainedLength: model.max_context_length ?? null,
  };
}

const isOutage = (thrown: unknown): boolean => thrown instanceof EngineError && thrown.kind === 'outage';

/** A server need not have a route, and a key need not be allowed to see it. One that is away must not pass for another kind. */
function unlessFatal(body: object | undefined): (thrown: unknown) => undefined {
  return (thrown) => {
    const isBroken = !body && thrown instanceof TransientError && thrown.status === 500;
    if (thrown instanceof Rejection || isBroken) return undefined;
    throw thrown;
  };
}
