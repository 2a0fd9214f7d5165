import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError, messageOf, quote, within } from '../../core/input-error.ts';
import type { Setup } from '../../core/records/setup.ts';
import type { Mode } from '../../core/tasks/task.ts';
import { isLoopback, parseAddress, parseKey } from '../../engines/endpoint/address.ts';
import { modelsAmong } from '../../engines/gguf/parts.ts';
import { KV_CACHES } from '../../engines/sampling.ts';
import { SETUP_COUNT } from '../../experiments/choose/choice.ts';
import { checkSetup } from '../../session/check-setup.ts';
import { readSetup } from '../../session/typed-setup.ts';
import { readText } from '../streams.ts';

const text = z.string().trim().min(1);
const entrySchema = z.strictObject({
  label: text,
  model: text,
  endpoint: text.optional(),
  /** Starts its server. No shell reads it. */
  command: z.array(z.string()).min(1).optional(),
  /** The environment variable that holds its server's key. */
  keyVariable: text.optional(),
  system: z.string().optional(),
  kvCache: z.enum(KV_CACHES).optional(),
  temperature: z.number().optional(),
  topP: z.number().optional(),
  topK: z.number().optional(),
  presencePenalty: z.number().optional(),
  extraBody: z.record(z.string(), z.unknown()).optional(),
  quantization: text.optional(),
});

const KINDS: Record<string, string> = {
  command: 'a list of arguments, such as ["llama-server", "-m", "a.gguf"]',
  kvCache: `one of ${KV_CACHES.join(', ')}`,
  extraBody: 'an object',
  ...Object.fromEntries(
    ['temperature', 'topP', 'topK', 'presencePenalty'].map((name) => [name, 'a number, without quotes']),
  ),
};
const SHAPE =
  'It is a JSON list such as [{"label": "Q8", "model": "a.gguf"}, {"label": "Q4", "model": "b.gguf"}].';

export interface ListedSetup extends Pick<
  z.infer<typeof entrySchema>,
  'label' | 'model' | 'endpoint' | 'command'
> {
  setup: Omit<Setup, 'model'>;
  key: string;
}

/** From a JSON file, or from a folder of GGUF files, of which the largest is the reference. */
export async function readSetupList(path: string, mode: Mode): Promise<ListedSetup[]> {
  const isFolder = path !== '-' && (await stat(path).catch(() => undefined))?.isDirectory();
  const entries = isFolder ? await ggufsIn(path) : parse(await readText(path));
  const { fewest, most } = SETUP_COUNT;
  if (entries.length < fewest || entries.length > most) {
    const what = isFolder ? 'GGUF files' : 'set-ups';
    throw new InputError(`Give from ${fewest} to ${most} ${what}, not ${entries.length}.`);
  }
  const twin = entries.find(
    ({ label }, place) => entries.findIndex((other) => other.label === label) < place,
  );
  if (twin) throw new InputError(`Two set-ups have the label ${quote(twin.label)}. Give each its own.`);
  return entries.map((entry) =>
    within(`The set-up ${quote(entry.label)}`, () => {
      const { label, model, command, extraBody } = entry;
      const endpoint = entry.endpoint && parseAddress(entry.endpoint, process.env.OPENAI_API_KEY);
      if (command && !endpoint)
        throw new InputError('A command needs the endpoint at which its server will answer.');
      const setup = readSetup({ ...entry, extraBody: extraBody && JSON.stringify(extraBody) });
      checkSetup(
        { ...setup, model: { engine: endpoint ? 'endpoint' : 'gguf', name: model, quantization: '' } },
        [mode],
      );
      return { label, model, endpoint, command, setup, key: keyFor(entry, entries) };
    }),
  );
}

type Entry = z.infer<typeof entrySchema>;

function parse(source: string): Entry[] {
  let value: unknown;
  try {
    value = JSON.parse(source);
  } catch (thrown) {
    // The parser's message may quote the file, and so a key in a command.
    const where = /position \d+.*/.exec(messageOf(thrown))?.[0];
    throw new InputError(
      `The list of set-ups is not valid JSON, which has no comments, trailing commas or single backslashes${where ? ` (at ${where})` : ''}. ${SHAPE}`,
    );
  }
  const { data, error } = z.array(entrySchema).safeParse(value);
  const [issue] = error?.issues ?? [];
  if (data || !issue) return data ?? [];
  const [place, field] = issue.path;
  if (place === undefined) throw new InputError(`The file holds no list of set-ups. ${SHAPE}`);
  const which = `Set-up ${Number(place) + 1}`;
  if (issue.code === 'unrecognized_keys') {
    const fields = Object.keys(entrySchema.shape).join(', ');
    throw new InputError(`${which} has no field ${quote(issue.keys[0] ?? '')}. The fields are ${fields}.`);
  }
  if (field === undefined) throw new InputError(`${which} is not an object. ${SHAPE}`);
  throw new InputError(
    `${which} needs its ${quote(String(field))} to be ${KINDS[String(field)] ?? 'text that is not empty'}.`,
  );
}

async function ggufsIn(folder: string): Promise<Entry[]> {
  const sized = async (name: string): Promise<{ name: string; size: number }> => ({
    name,
    size: (await stat(join(folder, name)).catch(() => undefined))?.size ?? 0,
  });
  const files = await Promise.all((await readdir(folder)).map(sized));
  return modelsAmong(files).map(({ label, parts }) => ({ label, model: join(folder, parts[0]?.name ?? '') }));
}

/** One key must not go to two other people's servers. Where there are two, each names its own. */
function keyFor({ endpoint, keyVariable }: Entry, all: readonly Entry[]): string {
  if (keyVariable && !process.env[keyVariable])
    throw new InputError(`The variable ${quote(keyVariable)} is not set.`);
  if (keyVariable || !endpoint) return parseKey(keyVariable && process.env[keyVariable]);
  const originOf = (address: string): string => new URL(parseAddress(address)).origin;
  const remote = new Set(
    all.flatMap((other) =>
      other.endpoint && !isLoopback(parseAddress(other.endpoint)) ? originOf(other.endpoint) : [],
    ),
  );
  return remote.size > 1 && remote.has(originOf(endpoint)) ? '' : parseKey(process.env.OPENAI_API_KEY);
}
