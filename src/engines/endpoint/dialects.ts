import { EngineError } from '../engine-error.ts';

/** Fields of a request's body. */
export type Fields = Record<string, unknown>;

export type Software =
  'llama-server' | 'vLLM' | 'SGLang' | 'Ollama' | 'LM Studio' | 'OpenAI' | 'Anthropic' | 'OpenRouter';

/** How one kind of server is asked, by its own docs or source. Every kind is "OpenAI-compatible", and no two agree. */
export interface Dialect {
  /** What switches thinking on or off. */
  thinking(on: boolean, maxTokens: number): Fields;
  /** It is known to obey that switch unless it rejects it. */
  obeysSwitch?: boolean;
  /** What it does with a prompt past its window, if that is known. */
  overflow?: 'refuses' | 'cuts';
  /** It applies the model's own chat template, and its counts show what that made of a prefix or a system message. */
  showsTemplate?: boolean;
  /** For every request. */
  always?: Fields;
  /** Switches off the penalties that it would take from the model's files. */
  greedy?: Fields;
  /** Makes it continue a started reply. */
  continuing?: Fields;
  /** Makes it give its counts with every token. */
  counting?: Fields;
  /** Makes it write the whole budget. */
  timed?: Fields;
  /** Makes it compute a prompt that it has in its cache. */
  uncached?: Fields;
  /** Makes it reject a field that it would pass over. */
  strict?: Fields;
  /** Whether it would accept this field, and not act on it as given. */
  ignores?(name: string, value: unknown): boolean;
}

const templateSwitch = (on: boolean): Fields => ({
  chat_template_kwargs: { enable_thinking: on, thinking: on },
  ...(!on && { reasoning_effort: 'none' }),
});
const effortSwitch = (on: boolean): Fields => ({ reasoning_effort: on ? 'medium' : 'none' });
const NO_PENALTIES = { presence_penalty: 0, frequency_penalty: 0 };

export const UNKNOWN: Dialect = { thinking: (on) => ({ ...templateSwitch(on), ...effortSwitch(on) }) };

export const LLAMA_SERVER: Dialect = {
  thinking: templateSwitch,
  obeysSwitch: true,
  overflow: 'refuses',
  showsTemplate: true,
  greedy: { ...NO_PENALTIES, repeat_penalty: 1 },
  counting: { timings_per_token: true },
  timed: { ignore_eos: true },
  uncached: { cache_prompt: false },
};

/** SGLang takes the same fields. */
export const VLLM: Dialect = {
  ...LLAMA_SERVER,
  greedy: { ...NO_PENALTIES, repetition_penalty: 1 },
  continuing: { continue_final_message: true, add_generation_prompt: false },
  counting: { stream_options: { continuous_usage_stats: true } },
  timed: { ignore_eos: true },
};

export const LM_STUDIO: Dialect = { ...UNKNOWN, greedy: LLAMA_SERVER.greedy };

export const OPENAI: Dialect = { thinking: effortSwitch, obeysSwitch: true, overflow: 'refuses' };

/** Anthropic's least `budget_tokens`, which `max_tokens` must exceed. As many are kept for the answer. */
const LEAST_THINKING = 1024;
const ANTHROPIC_IGNORES =
  /^(seed|top_k|(presence|frequency)_penalty|reasoning_effort|(top_)?logprobs|logit_bias|response_format|prediction|service_tier|chat_template_kwargs)$/;

export const ANTHROPIC: Dialect = {
  thinking(on, maxTokens) {
    if (!on) return { thinking: { type: 'disabled' } };
    if (maxTokens <= LEAST_THINKING) {
      const cause = `Anthropic's models think only with a budget above ${LEAST_THINKING} tokens`;
      throw new EngineError('failed', `${cause}. Raise the budget.`);
    }
    const budget = Math.max(LEAST_THINKING, maxTokens - LEAST_THINKING);
    return { thinking: { type: 'enabled', budget_tokens: budget } };
  },
  obeysSwitch: true,
  overflow: 'refuses',
  ignores: (name, value) => ANTHROPIC_IGNORES.test(name) || (name === 'temperature' && Number(value) > 1),
};

const OPENROUTER_PARAMETER =
  /^(temperature|seed|top_[pka]|min_p|\w+_penalty|reasoning|logit_bias|response_format|stop)$/;

/** `supported` is what its list of models gives for this one. It passes over any other parameter. */
export function openRouter(supported: readonly string[] | undefined): Dialect {
  return {
    thinking: (on) => ({ reasoning: { enabled: on } }),
    obeysSwitch: supported !== undefined,
    always: { plugins: [{ id: 'context-compression', enabled: false }] },
    strict: { provider: { require_parameters: true } },
    ignores: (name) => OPENROUTER_PARAMETER.test(name) && supported?.includes(name) === false,
  };
}

/** Ollama's OpenAI route, for when its own cannot be used. It reads only these fields. */
const OLLAMA_V1_READS =
  /^(seed|stop|temperature|top_p|(presence|frequency)_penalty|response_format|reasoning(_effort)?|(top_)?logprobs)$/;

export const OLLAMA_V1: Dialect = {
  thinking: effortSwitch,
  obeysSwitch: true,
  overflow: 'cuts',
  showsTemplate: true,
  greedy: NO_PENALTIES,
  ignores: (name) => !OLLAMA_V1_READS.test(name),
};
