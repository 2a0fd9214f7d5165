import { GGMLQuantizationType, gguf, type GGUFTensorInfo } from '@huggingface/gguf';
import { InputError, quote } from '../../core/input-error.ts';
import { EngineError } from '../engine-error.ts';
import type { ByteSource } from './byte-source.ts';

/** The header of a model, with all of its parts taken together. */
export interface Header {
  metadata: Record<string, unknown>;
  tensors: GGUFTensorInfo[];
  bytes: number;
}

const CONVERT = 'Convert it first: docs/models.md shows how.';
/** wllama's limit for one file. */
const LARGEST_PART = 2 ** 31 - 1;

/** Weights in a block, and the block's bytes. */
const BLOCKS: Record<string, [number, number]> = {
  F32: [1, 4],
  F16: [1, 2],
  BF16: [1, 2],
  Q4_0: [32, 18],
  Q4_1: [32, 20],
  Q5_0: [32, 22],
  Q5_1: [32, 24],
  Q8_0: [32, 34],
  IQ4_NL: [32, 18],
  MXFP4: [32, 17],
  Q2_K: [256, 84],
  Q3_K: [256, 110],
  Q4_K: [256, 144],
  Q5_K: [256, 176],
  Q6_K: [256, 210],
  IQ4_XS: [256, 136],
};
/** No type takes less than a bit a weight. The engine catches a shorter cut when it loads the file. */
const SMALLEST_BLOCK: [number, number] = [8, 1];

export function weightCount({ shape }: GGUFTensorInfo): number {
  return shape.reduce((count, length) => count * Number(length), 1);
}

function endOf(tensor: GGUFTensorInfo): number {
  const [weights, bytes] = BLOCKS[GGMLQuantizationType[tensor.dtype]] ?? SMALLEST_BLOCK;
  return Number(tensor.offset) + (weightCount(tensor) / weights) * bytes;
}

/** Says what a file is, given that it is no GGUF. */
function notGguf(name: string, start: string): string {
  if (start === '') return 'is empty. Download it again.';
  const safetensors = /^[^]{4}\0{4}\s*\{/.test(start);
  if ((safetensors && /lora_(A|B|up|down)/.test(start)) || /^adapter_(model|config)\./.test(name)) {
    return `is a LoRA adapter, which must be merged into its base model. ${CONVERT}`;
  }
  if (safetensors) return `holds safetensors, not GGUF. ${CONVERT}`;
  if (/\.(bin|pth?|ckpt|onnx)$/i.test(name)) return `is a checkpoint in another format than GGUF. ${CONVERT}`;
  if (/^\s*</.test(start)) return 'is a web page, not a model. Use the download link of a .gguf file.';
  if (start.startsWith('version https://git-lfs'))
    return 'is a Git LFS pointer. Run `git lfs pull` to get the model.';
  return 'is not a GGUF file. Choose a .gguf file.';
}

async function readPart(source: ByteSource): Promise<Header> {
  const refuse = (reason: string): InputError => new InputError(`${quote(source.name)} ${reason}`);
  const start = await firstBytes(source);
  if (!start.startsWith('GGUF')) throw refuse(notGguf(source.name, start));

  const ranged: typeof fetch = async (_, init) => {
    const [from = 0, to = 0] = new Headers(init?.headers).get('Range')?.match(/\d+/g)?.map(Number) ?? [];
    return new Response(await source.read(from, to + 1));
  };
  const parsed = await gguf('http://unused.invalid', { fetch: ranged }).catch((thrown: unknown) => {
    throw thrown instanceof EngineError ? thrown : refuse('is truncated or damaged. Download it again.');
  });
  const { metadata, tensorInfos: tensors, tensorDataOffset, tensorInfoByteRange } = parsed;
  const needed = tensors.reduce(
    (end, tensor) => Math.max(end, Number(tensorDataOffset) + endOf(tensor)),
    tensorInfoByteRange[1],
  );
  if (source.size < needed) {
    throw refuse(
      `is truncated: it has ${source.size} bytes and needs at least ${needed}. Download it again.`,
    );
  }
  if (needed > LARGEST_PART) {
    throw refuse('is over 2 GiB. Split it with `llama-gguf-split --split-max-size 1G`, and add the parts.');
  }
  return { metadata, tensors, bytes: Number.isFinite(source.size) ? source.size : needed } as Header;
}

/** One character a byte, so that binary offsets hold. */
async function firstBytes(source: ByteSource): Promise<string> {
  return String.fromCharCode(...(await source.read(0, 4096))).replace(/^\xEF\xBB\xBF/, '');
}

/** Reads and checks a whole model, or a split one's parts in any order. Returns the parts in their order. */
export async function readHeader<Source extends ByteSource>(
  sources: readonly Source[],
): Promise<Header & { parts: Source[] }> {
  const parts: (Header & { source: Source; place: number })[] = [];
  for (const source of sources) {
    const header = await readPart(source);
    parts.push({ ...header, source, place: Number(header.metadata['split.no'] ?? 0) });
  }
  const [first] = parts.sort((a, b) => a.place - b.place);
  if (!first) throw new InputError('No file was chosen. Choose a .gguf file.');
  const { metadata } = first;
  const name = quote(first.source.name);
  const count = Number(metadata['split.count'] ?? 1) || 1;
  const tensors = parts.flatMap((part) => part.tensors);
  if (count === 1 && parts.length > 1) {
    throw new InputError('These files are not the parts of one model. Add one model at a time.');
  }
  if (
    parts.length !== count ||
    parts.some(({ place }, index) => place !== index) ||
    tensors.length !== Number(metadata['split.tensors.count'] ?? tensors.length)
  ) {
    throw new InputError(
      `${name} is one of ${count} parts. Choose all ${count} together, and no other file.`,
    );
  }
  if (metadata['general.type'] === 'adapter') {
    throw new InputError(`${name} is a LoRA adapter, which must be merged into its base model. ${CONVERT}`);
  }
  if (!Array.isArray(metadata['tokenizer.ggml.tokens']) || tensors.length === 0) {
    throw new InputError(`${name} lacks a tokenizer or weights. Choose the language model's own .gguf file.`);
  }
  const bytes = parts.reduce((sum, part) => sum + part.bytes, 0);
  return { metadata, tensors, bytes, parts: parts.map((part) => part.source) };
}
