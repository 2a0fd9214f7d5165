import { Template } from '@huggingface/jinja';
import { messageOf } from '../core/input-error.ts';
import { thinkingLeftOpen } from '../core/thinking-marks.ts';
import type { GenerateRequest } from './engine.ts';
import { EngineError } from './engine-error.ts';

export interface ChatFormat {
  /** The model's Jinja chat template, or null for a base model. */
  template: string | null;
  bosToken: string;
  eosToken: string;
}

export interface PromptText {
  /** What the model is fed. It holds the template's own BOS token, if the template writes one. */
  text: string;
  /** What the raw reply starts with: a mark such as `<think>`, when the template has opened the thinking for the model. */
  opening: string;
}

/** Some templates print today's date. A fixed one keeps a trial repeatable. */
const FIXED_DATE = '1 January 2025';
const PROBE = 'Is this question kept?';

/** Both engines render prompts here, so that a model gets the same text from each. */
export function promptWriter({
  template,
  bosToken,
  eosToken,
}: ChatFormat): (request: GenerateRequest) => PromptText {
  if (template === null) {
    return ({ system, prompt, answerPrefix = '' }) => {
      if (system !== undefined) throw noSystem('has no chat template');
      return { text: `${prompt}\n\n${answerPrefix}`, opening: '' };
    };
  }
  const compiled = explained(
    () => new Template(template.replace(/strftime_now\([^)]*\)/g, `"${FIXED_DATE}"`)),
  );
  const render = (prompt: string, think: boolean, system?: string): string =>
    explained(() =>
      compiled.render({
        messages: [
          ...(system === undefined ? [] : [{ role: 'system', content: system }]),
          { role: 'user', content: prompt },
        ],
        add_generation_prompt: true,
        enable_thinking: think,
        bos_token: bosToken,
        eos_token: eosToken,
      }),
    );
  // Such a model would be scored on a question that it never saw.
  if (!render(PROBE, false).includes(PROBE)) throw unusable("it leaves out the user's message.");
  const takesSystem = (): boolean => {
    try {
      return render('', false, PROBE).includes(PROBE);
    } catch {
      return false;
    }
  };
  return ({ system, prompt, answerPrefix = '', think }) => {
    if (system !== undefined && !takesSystem()) throw noSystem('has a chat template with no place for one');
    const text = render(prompt, think, system);
    const leftOpen = thinkingLeftOpen(text);
    if (!leftOpen) return { text: text + answerPrefix, opening: '' };
    const [opener, closer] = leftOpen;
    // A template with no switch always opens the thinking; a direct answer needs it closed.
    return think ? { text, opening: opener } : { text: text + closer + answerPrefix, opening: '' };
  };
}

function noSystem(cause: string): EngineError {
  return new EngineError('unsupported', `This model cannot take a system prompt: it ${cause}. Leave it out.`);
}

function unusable(cause: string): EngineError {
  return new EngineError('bad_model', `The model's chat template cannot be used: ${cause}`);
}

function explained<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw unusable(messageOf(thrown));
  }
}
