import { z } from 'zod';
import { type Fields, OLLAMA_V1 } from './dialects.ts';
import { OLLAMA_CHAT, ollamaDialect, toOllama } from './ollama.ts';
import { type Ask, type Server, size } from './server.ts';

/** The first release with `truncate` and `shift`. An older one would pass over them. */
const FIRST_STRICT = '0.12.6';

const versionSchema = z.object({ version: z.string() });
const modelsSchema = z.object({
  models: z.array(
    z.object({
      name: z.string(),
      digest: z.string(),
      remote_host: z.string().optional(),
      context_length: size,
      size,
      details: z.object({ quantization_level: z.string(), parameter_size: z.string() }).partial().optional(),
    }),
  ),
});
const showSchema = z.object({
  capabilities: z.array(z.string()).catch([]),
  model_info: z.record(z.string(), z.unknown()).catch({}),
});

/** Ollama gives each model's namespace as its owner. */
export const isOllamaEntry = ({ id, owned_by }: { id: string; owned_by: string }): boolean =>
  owned_by === (id.split('/').at(-2) ?? 'library');

const shortName = (name: string): string =>
  name.replace(/^(registry\.ollama\.ai\/)?(library\/)?|:latest$/gi, '').toLowerCase();

/** Undefined if this is not Ollama. It loads the model, which has no window until then. */
export async function inspectOllama(
  ask: Ask,
  name: string,
  extra: Fields,
): Promise<Partial<Server> | undefined> {
  const release = versionSchema.safeParse(await ask('../api/version')).data?.version;
  if (release === undefined) return undefined;
  const find = async (route: string): Promise<z.infer<typeof modelsSchema>['models'][number] | undefined> =>
    modelsSchema
      .safeParse(await ask(route))
      .data?.models.find((one) => shortName(one.name) === shortName(name));
  const entry = await find('../api/tags');
  const known = {
    software: 'Ollama',
    release,
    dialect: OLLAMA_V1,
    name: entry?.name.replace(/:latest$/, '') ?? name,
    quantization: entry?.details?.quantization_level,
  } as const;
  // The digest of a cloud model is that of a pointer to it.
  if (!entry || entry.remote_host || !/^[\da-f]{64}$/.test(entry.digest)) return known;

  const ollamaApi = release.localeCompare(FIRST_STRICT, 'en', { numeric: true }) >= 0;
  const shown = showSchema.safeParse(await ask('../api/show', { model: name })).data;
  const { capabilities = [], model_info: facts = {} } = shown ?? {};
  await ask(OLLAMA_CHAT, toOllama({ model: name, messages: [], options: extra.options }));
  const loaded = modelsSchema.safeParse(await ask('../api/ps')).data?.models ?? [];
  // Models that share their weights are loaded once, and listed as the first of them.
  const alike = loaded.filter(({ details }) => JSON.stringify(details) === JSON.stringify(entry.details));
  const running = alike.length === 1 ? alike[0] : alike.find(({ digest }) => digest === entry.digest);
  return {
    ...known,
    ...(ollamaApi && { ollamaApi, dialect: ollamaDialect(capabilities.includes('thinking')) }),
    build: `sha256:${entry.digest}`,
    window: running?.context_length ?? null,
    memoryBytes: running?.size,
    trainedLength: size.parse(facts[`${String(facts['general.architecture'])}.context_length`]) ?? null,
    parameters: size.parse(facts['general.parameter_count']) ?? null,
  };
}
