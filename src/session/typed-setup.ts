import { InputError } from '../core/input-error.ts';
import { type Setup, setupSchema } from '../core/records/setup.ts';
import { type KvCache, type Sampling, samplingSchema } from '../engines/sampling.ts';

/** A set-up as flags or a form give it. Blank text is not set. */
export interface TypedSetup extends Partial<Record<keyof Sampling, number | null>> {
  label?: string;
  system?: string;
  kvCache?: KvCache;
  /** A JSON object. */
  extraBody?: string;
  quantization?: string;
}

const RANGES: Record<keyof Sampling, string> = {
  temperature: 'The temperature must be a number from 0 to 2.',
  topP: 'Top-p must be a number above 0, and at most 1.',
  topK: 'Top-k must be a whole number, 1 or more.',
  presencePenalty: 'The presence penalty must be a number from 0 to 2.',
};

/** Throws an `InputError` that names the field at fault. */
export function readSetup(typed: TypedSetup): Omit<Setup, 'model'> {
  const given = Object.entries(typed).filter(([name, value]) => name in RANGES && value != null);
  const { data: sampling, error } = samplingSchema.safeParse(Object.fromEntries(given));
  if (error) throw new InputError(RANGES[error.issues[0]?.path[0] as keyof Sampling]);
  const quantization = typed.quantization?.trim();
  return {
    label: typed.label?.trim() || undefined,
    system: typed.system?.trim() ? typed.system : undefined,
    sampling: given.length > 0 ? sampling : undefined,
    kvCache: typed.kvCache,
    extraBody: typed.extraBody?.trim() ? readFields(typed.extraBody) : undefined,
    declared: quantization ? { quantization } : undefined,
  };
}

/** The text is never quoted, since it may hold a key. */
function readFields(text: string): Setup['extraBody'] {
  try {
    const fields = setupSchema.shape.extraBody.parse(JSON.parse(text));
    return Object.keys(fields ?? {}).length > 0 ? fields : undefined;
  } catch {
    throw new InputError('Extra request fields must be one JSON object, such as {"min_p": 0.05}.');
  }
}
