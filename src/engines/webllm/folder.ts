import { md5 } from 'hash-wasm';
import type { z } from 'zod';
import { EngineError } from '../engine-error.ts';
import type { Model } from '../model.ts';
import {
  type ChatConfig,
  chatConfigSchema,
  type Manifest,
  manifestSchema,
  type TokenizerConfig,
  tokenizerConfigSchema,
} from './configs.ts';
import type { RemoteFile } from './store.ts';

export type MlcSource = Extract<Model['source'], { kind: 'mlc' }>;

/** Everything about a model that can be known without its weights. */
export interface Description {
  config: ChatConfig;
  manifest: Manifest;
  /** With the chat template, in whichever file it was. */
  tokenizerConfig: TokenizerConfig;
}

const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];

export function mlcSource({ source, name }: Model): MlcSource {
  if (source.kind === 'mlc') return source;
  throw new EngineError('bad_model', `${name} is not an MLC model. Run it on the GGUF engine.`);
}

/** Where WebLLM will look: it adds `resolve/main/` to an address that names no revision. */
export function folderUrl(weights: string): string {
  const folder = weights.replace(/\/?$/, '/');
  return new URL(/\/resolve\/.+\//.test(folder) ? folder : `${folder}resolve/main/`).href;
}

export function libraryFile(url: string): RemoteFile {
  const check = (bytes: Uint8Array): void => {
    if (WASM_MAGIC.every((byte, i) => bytes[i] === byte)) return;
    throw new EngineError(
      'bad_model',
      `${url} is not a compiled library. Give the address of the .wasm file.`,
    );
  };
  return { url: new URL(url).href, cacheName: 'webllm/wasm', check };
}

export function manifestFile(folder: string): RemoteFile {
  // Older releases of MLC wrote the same list under another name.
  return {
    ...jsonFile(`${folder}tensor-cache.json`, manifestSchema),
    fallbackUrl: `${folder}ndarray-cache.json`,
  };
}

export function tokenizerFile(folder: string): RemoteFile {
  return jsonFile(`${folder}tokenizer.json`);
}

export function shardFile(folder: string, shard: Manifest['records'][number]): RemoteFile {
  const check = async (bytes: Uint8Array): Promise<void> => {
    if (bytes.length !== shard.nbytes) throw new Error(`${bytes.length} bytes came of ${shard.nbytes}`);
    if (shard.md5sum && (await md5(bytes)) !== shard.md5sum) {
      throw new Error('its checksum is wrong; if the model has changed since, delete the stored part');
    }
  };
  return { url: new URL(shard.dataPath, folder).href, cacheName: 'webllm/model', check };
}

/** `read` gives the text of a file, which is empty if an optional one is absent. */
export async function describeFolder(
  folder: string,
  read: (file: RemoteFile) => Promise<string>,
): Promise<Description> {
  const configFile = jsonFile(`${folder}mlc-chat-config.json`, chatConfigSchema);
  const config = chatConfigSchema.parse(
    JSON.parse(await read({ ...configFile, cacheName: 'webllm/config' })),
  );
  if (!config.tokenizer_files.includes('tokenizer.json')) {
    throw new EngineError(
      'bad_model',
      'The model has no tokenizer.json. Convert it again with a current MLC.',
    );
  }
  const manifest = manifestSchema.parse(JSON.parse(await read(manifestFile(folder))));
  const settings = await read({
    ...jsonFile(`${folder}tokenizer_config.json`, tokenizerConfigSchema),
    optional: !config.tokenizer_files.includes('tokenizer_config.json'),
  });
  const tokenizerConfig = tokenizerConfigSchema.parse(JSON.parse(settings || '{}'));
  tokenizerConfig.chat_template ||= await read({
    url: `${folder}chat_template.jinja`,
    cacheName: 'webllm/model',
    optional: true,
  });
  return { config, manifest, tokenizerConfig };
}

function jsonFile(url: string, schema?: z.ZodType): RemoteFile {
  const check = (bytes: Uint8Array): void => {
    const problem = problemWith(new TextDecoder().decode(bytes), schema);
    if (!problem) return;
    throw new EngineError('bad_model', `${url} ${problem}. Check that the address is an MLC model's folder.`);
  };
  return { url, cacheName: 'webllm/model', check };
}

function problemWith(text: string, schema?: z.ZodType): string | undefined {
  try {
    const json: unknown = JSON.parse(text);
    const issue = schema?.safeParse(json).error?.issues[0];
    return issue && `has no usable ${issue.path.join('.') || 'content'}`;
  } catch {
    return 'is not JSON';
  }
}
