import { InputError, quote } from '../../core/input-error.ts';
import { holdsMark } from '../../core/thinking-marks.ts';
import { EngineError } from '../engine-error.ts';
import type { Model } from '../model.ts';
import { manifestSchema } from './configs.ts';
import { describeFolder, folderUrl, libraryFile, manifestFile, mlcSource, shardFile } from './folder.ts';
import { downloadBytes, shapeOf } from './shape.ts';
import { discard, download, sha256, storedDigest, storedText } from './store.ts';

/** Files are stored by address, so `isStored` and `forget` take the model with any mirror applied. */
export interface MlcFiles {
  /** Describes a user's own model from its small files. It stores nothing, and rejects with an `InputError`. */
  inspect(weightsUrl: string, libraryUrl: string): Promise<Model>;
  /** Whether all of the weights are in the browser's storage. */
  isStored(model: Model): Promise<boolean>;
  /** Deletes the model's files, those of an unfinished download too. */
  forget(model: Model): Promise<void>;
}

export const mlcFiles: MlcFiles = {
  async inspect(weightsUrl, libraryUrl) {
    try {
      return await inspect(weightsAddress(weightsUrl), libraryAddress(libraryUrl));
    } catch (thrown) {
      throw thrown instanceof EngineError ? new InputError(thrown.message) : thrown;
    }
  },

  async isStored(model) {
    const folder = folderUrl(mlcSource(model).weights);
    const text = await storedText(manifestFile(folder));
    if (text === undefined) return false;
    const shards = manifestSchema.parse(JSON.parse(text)).records;
    return (await Promise.all(shards.map((shard) => storedDigest(shardFile(folder, shard))))).every(Boolean);
  },

  async forget(model) {
    const { weights, library } = mlcSource(model);
    const inFolder = (url: string): boolean => url.startsWith(folderUrl(weights));
    await discard('webllm/model', inFolder);
    await discard('webllm/config', inFolder);
    await discard('webllm/wasm', (url) => url === libraryFile(library).url);
  },
};

async function inspect(weights: string, library: string): Promise<Model> {
  const { config, manifest, tokenizerConfig } = await describeFolder(folderUrl(weights), async (file) =>
    new TextDecoder().decode(await download(file)),
  );
  const compiledFor = /"model_type": "(\w+)", "quantization": "(\w+)"/.exec(
    new TextDecoder('latin1').decode(await download(libraryFile(library))),
  );
  if (compiledFor && compiledFor[2] !== config.quantization) {
    throw new InputError(
      `The library is for ${compiledFor[1]} in ${compiledFor[2]}, and the weights are ${quote(config.quantization)}. Give the library that was compiled for them.`,
    );
  }
  const { architecture, trainedLength, attentionLayers, layerBytesPerToken } = shapeOf(config);
  if (!trainedLength) {
    throw new InputError(
      'The model does not say how long its window is. Set context_window_size in its config.',
    );
  }
  const name = /([^/]+)(?:\/resolve\/.+)?$/.exec(weights)?.[1]?.replace(/-MLC$/, '') || 'MLC model';
  const template = tokenizerConfig.chat_template ?? '';
  const addresses = await sha256(new TextEncoder().encode(`${folderUrl(weights)} ${library}`));
  return {
    id: `mlc-${addresses.slice(0, 12)}`,
    name: name.replace(`-${config.quantization}`, ''),
    engine: 'webllm',
    source: { kind: 'mlc', weights, library },
    quantization: config.quantization,
    parameters: null,
    downloadBytes: downloadBytes(manifest),
    trainedLength,
    architecture,
    thinks: holdsMark(template) || template.includes('enable_thinking'),
    cacheBytesPerToken: attentionLayers * layerBytesPerToken,
  };
}

/** People paste the address of the page that they are looking at, so a hub's page stands for its files. */
function weightsAddress(typed: string): string {
  const { origin, pathname } = webAddress(typed, 'weights');
  const folder = pathname.replace(/\/[^/]+\.json$/, '').replace(/\/+$/, '');
  return origin + folder.replace(/^(\/[^/]+\/[^/]+)\/(?:tree|blob)\//, '$1/resolve/');
}

function libraryAddress(typed: string): string {
  const { origin, pathname, search } = webAddress(typed, 'library');
  const page = origin === 'https://github.com' && /^(\/[^/]+\/[^/]+)\/(?:blob|raw)(\/.+)$/.exec(pathname);
  if (page) return `https://raw.githubusercontent.com${page[1]}${page[2]}`;
  return origin + pathname.replace(/^(\/[^/]+\/[^/]+)\/blob\//, '$1/resolve/') + search;
}

function webAddress(typed: string, what: string): URL {
  const text = typed.trim();
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InputError(`${quote(text)} is not a web address. Give the ${what} as https://...`);
  }
  const url = new URL(text);
  if (url.username || url.password) {
    throw new InputError(
      `Browsers refuse an address with a user name or password. Remove it from the ${what}.`,
    );
  }
  return url;
}
