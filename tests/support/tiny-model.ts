import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { cachePath, writeAtomically } from './cache.ts';
import { f32Tensor, type MetadataValue, type Tensor, writeGguf } from './gguf-writer.ts';

export interface TinyOptions {
  /** A transformer, a recurrent model or a hybrid. */
  architecture?: keyof typeof ARCHITECTURES;
  /** Null makes a base model. */
  chatTemplate?: string | null;
  trainedLength?: number;
  seed?: number;
  /** Adds to or replaces the header's keys. */
  metadata?: Record<string, MetadataValue>;
  /** Makes every logit NaN, as a faulty driver does. */
  broken?: boolean;
  /** Tokens to add, each a merge of two others, such as `Ġ a`. */
  merges?: string[];
  /** The only token that it ever says, in place of printable ASCII. */
  says?: string;
  /** A character whose embedding is NaN: a fault that only some prompts meet. */
  poison?: string;
}

const CHATML =
  "{% for m in messages %}{{ '<|im_start|>' + m.role + '\n' + m.content + '<|im_end|>\n' }}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}{% endif %}";

/** GPT-2's alphabet: a printable byte stands for itself, and the others are numbered from 256. */
function byteTokens(): string[] {
  let next = 256;
  const printable = (byte: number) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
  return Array.from({ length: 256 }, (_, byte) => String.fromCharCode(printable(byte) ? byte : next++));
}

/** llama.cpp insists on a merge, so there is one that ordinary text never meets. */
const IDLE_MERGE = 'Ā Ā';
const CONTROL_TOKENS = ['<s>', '</think>', '<|im_start|>', '<|im_end|>'];
const WIDTH = 64;

type Shapes = Record<string, number[]>;
const square = [WIDTH, WIDTH];
const each = (names: string[], shape: number[]): Shapes =>
  Object.fromEntries(names.map((name) => [`${name}.weight`, shape]));
const feedForward = {
  ...each(['attn_norm', 'ffn_norm'], [WIDTH]),
  ...each(['ffn_gate', 'ffn_up', 'ffn_down'], square),
};
const attention = { ...feedForward, ...each(['attn_q', 'attn_k', 'attn_v', 'attn_output'], square) };

const ARCHITECTURES = {
  llama: { keys: { 'attention.head_count_kv': 1 }, norm: 'output_norm', layers: [attention] },
  lfm2: {
    keys: { 'attention.head_count_kv': [0, 1], 'shortconv.l_cache': 3 },
    norm: 'token_embd_norm',
    layers: [
      {
        ...feedForward,
        'shortconv.conv.weight': [3, WIDTH],
        'shortconv.in_proj.weight': [WIDTH, 3 * WIDTH],
        'shortconv.out_proj.weight': square,
      },
      { ...attention, ...each(['attn_q_norm', 'attn_k_norm'], [WIDTH]) },
    ],
  },
  mamba: {
    keys: {
      'attention.head_count': 0,
      'ssm.conv_kernel': 4,
      'ssm.inner_size': 2 * WIDTH,
      'ssm.state_size': 16,
      'ssm.time_step_rank': 4,
    },
    norm: 'output_norm',
    layers: [
      {
        'attn_norm.weight': [WIDTH],
        'ssm_in.weight': [WIDTH, 4 * WIDTH],
        'ssm_conv1d.weight': [4, 2 * WIDTH],
        'ssm_conv1d.bias': [2 * WIDTH],
        'ssm_x.weight': [2 * WIDTH, 4 + 2 * 16],
        'ssm_dt.weight': [4, 2 * WIDTH],
        'ssm_dt.bias': [2 * WIDTH],
        ssm_a: [16, 2 * WIDTH],
        ssm_d: [2 * WIDTH],
        'ssm_out.weight': [2 * WIDTH, WIDTH],
      },
    ],
  },
} satisfies Record<string, { keys: Record<string, MetadataValue>; norm: string; layers: Shapes[] }>;

/** A random-weight model of about 250 KB, as the two arguments of `writeGguf`. */
export function tinyContent(options: TinyOptions = {}): [Record<string, MetadataValue>, Tensor[]] {
  const { architecture = 'llama', chatTemplate = CHATML, trainedLength = 4096, seed = 1 } = options;
  const { keys, norm, layers } = ARCHITECTURES[architecture];
  const merges = [IDLE_MERGE, ...(options.merges ?? [])];
  const tokens = [...byteTokens(), ...merges.map((merge) => merge.replace(' ', '')), ...CONTROL_TOKENS];
  const random = xoroshiro128plus(seed);
  const tensor = (name: string, shape: number[]) => {
    const values = new Float32Array(shape.reduce((a, b) => a * b));
    if (name.includes('norm')) return f32Tensor(name, shape, values.fill(options.broken ? NaN : 1));
    if (name.endsWith('ssm_a')) return f32Tensor(name, shape, values.fill(-0.1));
    return f32Tensor(
      name,
      shape,
      values.map(() => (uniformFloat32(random) - 0.5) * 0.5),
    );
  };
  const own = {
    context_length: trainedLength,
    embedding_length: WIDTH,
    feed_forward_length: WIDTH,
    block_count: layers.length,
    'attention.head_count': 1,
    'attention.layer_norm_rms_epsilon': { float: 1e-5 },
    ...keys,
  };
  const metadata = {
    'general.architecture': architecture,
    'general.name': `Tiny ${architecture}`,
    'general.file_type': 0,
    ...Object.fromEntries(Object.entries(own).map(([key, value]) => [`${architecture}.${key}`, value])),
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': 'smollm',
    'tokenizer.ggml.tokens': tokens,
    'tokenizer.ggml.token_type': tokens.map((token) => (CONTROL_TOKENS.includes(token) ? 3 : 1)),
    'tokenizer.ggml.merges': merges,
    'tokenizer.ggml.bos_token_id': tokens.indexOf('<s>'),
    'tokenizer.ggml.eos_token_id': tokens.indexOf('<|im_end|>'),
    'tokenizer.ggml.add_bos_token': false,
    ...(chatTemplate !== null && { 'tokenizer.chat_template': chatTemplate }),
    ...options.metadata,
  };
  // Only printable ASCII gets a logit, so replies are readable and never end by themselves.
  const output = tensor('output.weight', [WIDTH, tokens.length]);
  const embedding = tensor('token_embd.weight', [WIDTH, tokens.length]);
  const row = ({ data }: Tensor, token: string) =>
    new Float32Array(data.buffer, tokens.indexOf(token) * WIDTH * 4, WIDTH);
  output.data.fill(0, 0, 32 * WIDTH * 4).fill(0, 127 * WIDTH * 4);
  if (options.poison) row(embedding, options.poison).fill(NaN);
  if (options.says) {
    for (const token of tokens) row(embedding, token)[0] = 1000;
    row(output, options.says)[0] = 2;
  }
  const tensors = [
    embedding,
    tensor(`${norm}.weight`, [WIDTH]),
    output,
    ...layers.flatMap((layer, index) =>
      Object.entries(layer).map(([name, shape]) => tensor(`blk.${index}.${name}`, shape)),
    ),
  ];
  return [metadata, tensors];
}

/** The path of a random-weight GGUF for tests of plumbing. It reads one token a byte and talks nonsense. */
export async function tinyModel(options: TinyOptions = {}): Promise<string> {
  const bytes = writeGguf(...tinyContent(options));
  const path = cachePath('tiny', `${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}.gguf`);
  // Writing it again would change its ETag under another test's download.
  if (!existsSync(path)) await writeAtomically(path, bytes);
  return path;
}

/** The same model in two files, laid out as `llama-gguf-split` does it. */
export function splitParts(options: TinyOptions = {}): Buffer[] {
  const [metadata, tensors] = tinyContent(options);
  return [tensors.slice(0, 5), tensors.slice(5)].map((own, index) => {
    const split = {
      'split.no': { uint16: index },
      'split.count': { uint16: 2 },
      'split.tensors.count': { int32: tensors.length },
    };
    return writeGguf({ ...(index === 0 && metadata), ...split }, own);
  });
}
