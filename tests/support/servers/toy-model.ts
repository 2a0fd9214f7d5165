/** The one model that every mock serves. It thinks a little if told to, and then writes digits for as long as it is let. */
export const WINDOW = 2048;
export const THOUGHTS = 3;

export type Body = Record<string, unknown> & {
  model: string;
  messages?: { role: string; content: string }[];
  prompt?: string;
  stream?: boolean;
  stream_options?: Record<string, boolean>;
  max_tokens?: number;
  max_completion_tokens?: number;
  temperature?: number;
  seed?: number;
  chat_template_kwargs?: { enable_thinking?: boolean };
};

const count = (text: string) => text.match(/<[|/\w]+>|\w{1,5}|\S/g)?.length ?? 0;

/** Like Qwen's template, it writes an empty block when thinking is off. */
export function promptTokens({ messages, prompt = '' }: Body, { thinks = false, continues = false } = {}) {
  if (!messages) return count(prompt);
  const open = continues && messages.at(-1)?.role === 'assistant' ? messages.at(-1) : undefined;
  const turns = messages
    .filter((one) => one !== open)
    .map(({ role, content }) => `<|${role}|>${content}<|end|>`);
  const block = thinks && !open ? '<think>' : '<think></think>';
  return count(`${turns.join('')}<|assistant|>${block}${open?.content ?? ''}`);
}

export interface Token {
  text: string;
  isThought: boolean;
}

export function write(length: number, thinks: boolean, temperature = 1, seed?: number): Token[] {
  let state = temperature === 0 ? 1 : 2 + (seed ?? Math.floor(1e6 * Math.random()));
  return Array.from({ length }, (_, at) => {
    state = (state * 48271) % 2147483647;
    return { text: ` ${state % 10}`, isThought: thinks && at < THOUGHTS };
  });
}

export const NEXT_TOKENS = [
  { token: ' 3', logprob: Math.log(0.7) },
  { token: ' 4', logprob: Math.log(0.2) },
];
