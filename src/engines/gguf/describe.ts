import { GGMLFileQuantizationType, parseGGUFQuantLabel } from '@huggingface/gguf';
import { InputError, quote } from '../../core/input-error.ts';
import { holdsMark } from '../../core/thinking-marks.ts';
import type { Model } from '../model.ts';
import { type ChatFormat, promptWriter } from '../prompt-text.ts';
import { type Header, weightCount } from './header.ts';

const RECURRENT_TENSOR = /^blk\.\d+\.(ssm_|time_mix_|shortconv)/;
const ATTENTION_TENSOR = /^blk\.(\d+)\.attn_output\.weight$/;
const CACHE_VALUE_BYTES = 2;
/** In these, only every nth layer sees the whole window, and older files do not say so. */
const FULL_ATTENTION_EVERY: Record<string, number> = { gemma2: 2, gemma3: 6, 'gpt-oss': 2, cohere2: 4 };

/** RWKV files can hold the name of a template that llama.cpp has built in, where the template should be. */
const NAMED_TEMPLATES = new Map([
  ['rwkv-world', "{{ 'User: ' + messages[0].content + '\\n\\nAssistant:' }}"],
]);

export function chatFormat({ metadata }: Header): ChatFormat {
  const tokens = metadata['tokenizer.ggml.tokens'] as string[];
  const template = metadata['tokenizer.chat_template'];
  return {
    template:
      typeof template === 'string' && template.trim() ? (NAMED_TEMPLATES.get(template) ?? template) : null,
    bosToken: tokens[Number(metadata['tokenizer.ggml.bos_token_id'])] ?? '',
    eosToken: tokens[Number(metadata['tokenizer.ggml.eos_token_id'])] ?? '',
  };
}

/** A key under the architecture's name. Some hold one value for each layer. */
function setting({ metadata }: Header, key: string, layer = 0): number | undefined {
  const value = metadata[`${String(metadata['general.architecture'])}.${key}`];
  return value === undefined ? undefined : Number(Array.isArray(value) ? value[layer] : value);
}

function slides({ metadata }: Header, layer: number): boolean {
  const family = String(metadata['general.architecture']);
  if (!metadata[`${family}.attention.sliding_window`]) return false;
  const pattern = metadata[`${family}.attention.sliding_window_pattern`] ?? FULL_ATTENTION_EVERY[family] ?? 1;
  return Array.isArray(pattern) ? Boolean(pattern[layer]) : (layer + 1) % Number(pattern) !== 0;
}

function cacheBytes(header: Header, layer: number): number {
  const heads = setting(header, 'attention.head_count', layer) ?? 0;
  const cachedHeads = setting(header, 'attention.head_count_kv', layer) ?? heads;
  const headSize = (setting(header, 'embedding_length') ?? 0) / heads;
  const key = setting(header, 'attention.key_length') ?? headSize;
  const value = setting(header, 'attention.value_length') ?? headSize;
  return slides(header, layer) ? 0 : cachedHeads * (key + value) * CACHE_VALUE_BYTES || 0;
}

/** Many templates mention thinking only to strip it from earlier turns, so the name must agree. */
function thinks(name: string, format: ChatFormat): boolean {
  const write = promptWriter(format);
  const text = (think: boolean): string => write({ prompt: '?', think, maxTokens: 1 }).text;
  if (text(true) !== text(false)) return true;
  return holdsMark(format.template ?? '') && /think|reason|\br1\b/i.test(name);
}

/** What the app needs to know of a model, from its header alone. */
export function describeModel(header: Header, known: Pick<Model, 'id' | 'name' | 'source'>): Model {
  const { metadata, tensors } = header;
  const trainedLength = setting(header, 'context_length');
  if (!trainedLength) {
    throw new InputError(`${quote(known.name)} does not state its trained length. Convert it again.`);
  }
  const attention = tensors.flatMap(({ name }) => ATTENTION_TENSOR.exec(name)?.[1] ?? []).map(Number);
  const recurrent = tensors.some(({ name }) => RECURRENT_TENSOR.test(name));
  const fileType = GGMLFileQuantizationType[Number(metadata['general.file_type'])];
  return {
    ...known,
    engine: 'gguf',
    quantization: fileType ?? parseGGUFQuantLabel(known.name) ?? 'unknown',
    parameters: tensors.reduce((sum, tensor) => sum + weightCount(tensor), 0),
    downloadBytes: header.bytes,
    trainedLength,
    architecture: !recurrent ? 'transformer' : attention.length > 0 ? 'hybrid' : 'recurrent',
    thinks: thinks(known.name, chatFormat(header)),
    cacheBytesPerToken: attention.reduce((sum, layer) => sum + cacheBytes(header, layer), 0),
  };
}
