import { openAsBlob } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { f32Tensor, q8Tensor, type Tensor, writeGguf } from './gguf-writer.ts';

export const SOURCE_FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'model.safetensors'];

const TENSOR_NAMES: [string, string][] = [
  ['model.embed_tokens', 'token_embd'],
  ['model.norm', 'output_norm'],
  ['model.layers', 'blk'],
  ['post_attention_layernorm', 'ffn_norm'],
  ['input_layernorm', 'attn_norm'],
  ['self_attn.q_proj', 'attn_q'],
  ['self_attn.k_proj', 'attn_k'],
  ['self_attn.v_proj', 'attn_v'],
  ['self_attn.o_proj', 'attn_output'],
  ['mlp.gate_proj', 'ffn_gate'],
  ['mlp.up_proj', 'ffn_up'],
  ['mlp.down_proj', 'ffn_down'],
];
const TOKEN_TYPE = { normal: 1, control: 3 };
const FILE_TYPES = { F32: 0, Q8_0: 7 };

export type Precision = keyof typeof FILE_TYPES;

/** Writes a folder of SmolLM2's published files as a GGUF. In `F32` the weights are exactly the publisher's. */
export async function smollm2ToGguf(folder: string, name: string, precision: Precision): Promise<Buffer> {
  const json = async (file: string) => JSON.parse(await readFile(join(folder, file), 'utf8'));
  const config = await json('config.json');
  const { model, added_tokens: added } = await json('tokenizer.json');
  const tokens: string[] = [];
  for (const [token, id] of Object.entries<number>(model.vocab)) tokens[id] = token;
  const control = new Set(added.map((token: { id: number }) => token.id));
  const headSize = config.hidden_size / config.num_attention_heads;
  return writeGguf(
    {
      'general.architecture': 'llama',
      'general.name': name,
      'general.file_type': FILE_TYPES[precision],
      'llama.context_length': config.max_position_embeddings,
      'llama.embedding_length': config.hidden_size,
      'llama.block_count': config.num_hidden_layers,
      'llama.feed_forward_length': config.intermediate_size,
      'llama.attention.head_count': config.num_attention_heads,
      'llama.attention.head_count_kv': config.num_key_value_heads,
      'llama.attention.layer_norm_rms_epsilon': { float: config.rms_norm_eps },
      'llama.rope.freq_base': { float: config.rope_theta },
      'llama.rope.dimension_count': headSize,
      'tokenizer.ggml.model': 'gpt2',
      'tokenizer.ggml.pre': 'smollm',
      'tokenizer.ggml.tokens': tokens,
      'tokenizer.ggml.token_type': tokens.map((_, id) => TOKEN_TYPE[control.has(id) ? 'control' : 'normal']),
      'tokenizer.ggml.merges': model.merges.map((merge: string | string[]) => [merge].flat().join(' ')),
      'tokenizer.ggml.bos_token_id': config.bos_token_id,
      'tokenizer.ggml.eos_token_id': config.eos_token_id,
      'tokenizer.ggml.add_bos_token': false,
      'tokenizer.chat_template': (await json('tokenizer_config.json')).chat_template,
    },
    await convertTensors(await openAsBlob(join(folder, 'model.safetensors')), headSize, precision),
  );
}

/** A tensor at a time, as Node reads no file over 2 GiB whole. */
async function convertTensors(file: Blob, headSize: number, precision: Precision): Promise<Tensor[]> {
  const matrix = precision === 'F32' ? f32Tensor : q8Tensor;
  const read = async (from: number, to: number) => Buffer.from(await file.slice(from, to).arrayBuffer());
  const dataStart = 8 + Number((await read(0, 8)).readBigUInt64LE(0));
  const index: Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }> =
    JSON.parse(String(await read(8, dataStart)));
  delete index.__metadata__;
  const tensors: Tensor[] = [];
  for (const [source, { dtype, shape, data_offsets: offsets }] of Object.entries(index)) {
    if (dtype !== 'BF16') throw new Error(`${source} is ${dtype}, and only BF16 is converted.`);
    const name = TENSOR_NAMES.reduce((text, [from, to]) => text.replace(from, to), source);
    const values = widen(await read(dataStart + offsets[0], dataStart + offsets[1]));
    const rows = /attn_[qk]\./.test(name) ? interleave(values, shape[1]!, headSize) : values;
    tensors.push(
      shape.length === 1 ? f32Tensor(name, shape, values) : matrix(name, shape.toReversed(), rows),
    );
  }
  return tensors;
}

/** A bfloat16 is the top half of a float32. */
function widen(bytes: Buffer): Float32Array {
  const bits = new Uint32Array(bytes.length / 2);
  for (let i = 0; i < bits.length; i++) bits[i] = (bytes[2 * i]! << 16) | (bytes[2 * i + 1]! << 24);
  return new Float32Array(bits.buffer);
}

/** Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbours. */
function interleave(values: Float32Array, width: number, headSize: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < values.length / width; row++) {
    const within = row % headSize;
    const source = row - within + (within >> 1) + (within % 2) * (headSize / 2);
    result.set(values.subarray(source * width, (source + 1) * width), row * width);
  }
  return result;
}
