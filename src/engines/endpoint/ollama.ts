import { z } from 'zod';
import { quote } from '../../core/input-error.ts';
import { EngineError } from '../engine-error.ts';
import { type Dialect, type Fields, LLAMA_SERVER } from './dialects.ts';

// Ollama's OpenAI route cuts a long prompt, drops its start during a reply, puts temperature and top-p at 1 where
// none is sent, and passes over top-k and the repeat penalty. Its own routes do none of that.
export const OLLAMA_CHAT = '../api/chat';
export const OLLAMA_GENERATE = '../api/generate';
export const WHOLE_PROMPT = { truncate: false, shift: false };

/** What OpenAI's form has at the top, and Ollama's has in `options`. */
const OPTION = /^(temperature|seed|stop|top_[pk]|min_p|(presence|frequency|repeat)_penalty)$/;
const OTHER_FIELD = /^(options|think|format|keep_alive|(top_)?logprobs)$/;
/** A trial records these from the set-up's own fields. */
const RECORDED_OPTION = /^(temperature|seed|top_[pk]|num_predict)$/;

export function ollamaDialect(canThink: boolean): Dialect {
  return {
    thinking: (on) => (on && !canThink ? {} : { think: on }),
    obeysSwitch: true,
    overflow: 'refuses',
    showsTemplate: true,
    greedy: LLAMA_SERVER.greedy,
    ignores: (name) => !OPTION.test(name) && !OTHER_FIELD.test(name),
  };
}

/** A chat request in OpenAI's form, put in Ollama's. */
export function toOllama(body: Fields): Fields {
  const own = Object.keys(Object(body.options)).find((name) => RECORDED_OPTION.test(name));
  if (own) {
    throw new EngineError(
      'unsupported',
      `Longtrack sets ${quote(own)} itself, so it cannot be in "options".`,
    );
  }
  const pick = (names: RegExp): Fields =>
    Object.fromEntries(Object.entries(body).filter(([name]) => names.test(name)));
  return {
    model: body.model,
    messages: body.messages,
    ...pick(OTHER_FIELD),
    ...WHOLE_PROMPT,
    options: {
      ...pick(OPTION),
      num_predict: body.max_tokens ?? body.max_completion_tokens,
      ...Object(body.options),
    },
  };
}

const responseSchema = z.object({
  message: z.object({ content: z.string().optional(), thinking: z.string().optional() }).optional(),
  done: z.boolean(),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().optional(),
  eval_count: z.number().optional(),
  logprobs: z.unknown().optional(),
});

/** One of Ollama's responses, put in OpenAI's form. */
export function fromOllama(value: unknown): unknown {
  const response = responseSchema.safeParse(value).data;
  if (!response) return undefined;
  const { message, done, done_reason, prompt_eval_count, eval_count, logprobs } = response;
  const delta = { content: message?.content, reasoning: message?.thinking };
  return {
    choices: [{ delta, finish_reason: done_reason, logprobs: { content: logprobs } }],
    usage: done ? { prompt_tokens: prompt_eval_count, completion_tokens: eval_count } : null,
  };
}
