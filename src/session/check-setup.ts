import { InputError, quote } from '../core/input-error.ts';
import { samplingOf, type Setup } from '../core/records/setup.ts';
import type { Mode } from '../core/tasks/task.ts';

/** Longtrack sets these itself, and a trial's record of them would be false. */
const OWN_FIELDS =
  /^(model|messages|prompt|n|stream|stream_options|max_tokens|max_completion_tokens|temperature|top_p|top_k|seed)$/;
const SECRET_FIELD = /"([^"]*(?:api.?key|secret|password|authorization|(?:access|auth).?token)[^"]*)":/i;

/** A model need not have been found yet. */
type Checked = Omit<Setup, 'model'> & { model: Pick<Setup['model'], 'engine' | 'name' | 'quantization'> };

/** Throws an `InputError` for a field that this engine or these modes cannot honour. */
export function checkSetup(setup: Checked, modes: readonly Mode[]): void {
  const cause = againstEngine(setup) ?? againstFields(setup) ?? againstModes(setup, modes);
  if (cause) throw new InputError(cause);
}

function againstEngine({ model, kvCache, extraBody, declared }: Checked): string | undefined {
  if (model.engine === 'endpoint') {
    return (
      kvCache &&
      "A server's KV cache is set when it starts, and not by a request. Set it there, and name it in a label."
    );
  }
  if (extraBody) return 'Extra request fields belong to a server. Leave them out.';
  if (declared) return `The quantisation of ${model.name} is known, so it cannot be declared. Leave it out.`;
  const own = /f32/.test(model.quantization) ? 'f32' : 'f16';
  return model.engine === 'webllm' && kvCache && kvCache !== own
    ? `This WebLLM build keeps its KV cache in ${own}, and not in ${kvCache}. Choose a GGUF build.`
    : undefined;
}

function againstFields({ extraBody = {} }: Checked): string | undefined {
  const own = Object.keys(extraBody).find((name) => OWN_FIELDS.test(name));
  if (own) return `Longtrack sets ${quote(own)} itself, so it cannot be an extra request field.`;
  const secret = SECRET_FIELD.exec(JSON.stringify(extraBody))?.[1];
  return secret && `Extra request fields are stored with the run, so they cannot hold ${quote(secret)}.`;
}

function againstModes(setup: Checked, modes: readonly Mode[]): string | undefined {
  const { system, sampling, extraBody } = setup;
  if (modes.includes('likelihood') && (system !== undefined || extraBody)) {
    const what = extraBody ? 'extra request fields' : 'a system prompt';
    return `Likelihood mode reads plain text, with no chat to take ${what}. Use another mode.`;
  }
  const writing = modes.filter((mode) => mode !== 'likelihood');
  if (sampling && writing.length === 0) return 'Likelihood mode draws no reply, so it takes no sampling.';
  const isGreedy = writing.every((mode) => !samplingOf(setup, mode === 'reasoning'));
  return isGreedy && (sampling?.topP ?? sampling?.topK ?? sampling?.presencePenalty) !== undefined
    ? 'Top-p, top-k and penalties do nothing to a greedy reply. Give a temperature above 0 too.'
    : undefined;
}
