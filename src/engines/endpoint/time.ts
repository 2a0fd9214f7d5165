import type { CallOptions, Engine, Usage } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import { fillerBy } from '../filler.ts';
import { type Chat, onlyWaits } from './chat.ts';
import { freshOpening } from './cut-prompt.ts';
import { checkFitsWindow, FEWEST_TOKENS } from './generate.ts';

/** Keeps a model writing on a server that cannot be told to pass over the end token. */
const ORDER = '\nCount from 1 to 5000.';
/** Counts are further apart than this only when the server has cut the prompt. */
const WHOLE = 0.9;

export function timeOn(chat: Chat, window: number | null): Engine['time'] {
  let onProgress: CallOptions['onProgress'];

  async function usageOf(text: string, maxTokens: number, options: CallOptions): Promise<Usage> {
    const prompt = freshOpening() + text + ORDER;
    const { usage } = await chat({ prompt, think: false, maxTokens, timed: true }, options);
    if (usage.promptTokens > 0) return usage;
    throw new EngineError('server', 'This server gives no token counts, so its speed cannot be measured.');
  }
  const filler = fillerBy(
    async (text, signal) =>
      (await usageOf(text, FEWEST_TOKENS, onlyWaits({ signal, onProgress }))).promptTokens,
  );

  return async ({ promptTokens, replyTokens }, options = {}) => {
    ({ onProgress } = options);
    checkFitsWindow({ promptTokens, replyTokens }, window);
    const usage = await usageOf(await filler(promptTokens, options.signal), replyTokens, options);
    if (usage.replyTokens > 1 && usage.decodeMs === 0) {
      const cause = 'This server sends its reply in one piece and gives no timings';
      throw new EngineError('server', `${cause}, so reading cannot be told from writing. Let it stream.`);
    }
    if (usage.promptTokens >= WHOLE * promptTokens) return usage;
    throw new EngineError(
      'too_long',
      `The server read ${usage.promptTokens} of ${promptTokens} tokens. Give it a larger window.`,
    );
  };
}
