import { passagesOf, repeatsThinking } from '../thinking-marks.ts';

/** What some formats put around the answer, with or without their special tokens. */
const FRAME =
  /<\|(?:open|close)\|> ?(?:response|message) ?<\|sep\|>|<\|(?:start|end)_(?:response|text)\|>|<\|(?:return|end_message|message_model|eot)\|>|<\|start\|>assistant(?=\s*$)|<turn\|>|\[END FINAL RESPONSE\]|responsemessage$/gi;
/** gpt-oss answering at once, on a server that drops special tokens. */
const BARE_FINAL = /^\s*final(?=[A-Z\d*]|(?!ly|i[sz]|ity|es?\b|s\b)[a-z])/;
const GEMMA_LABEL = /^\s*thought\n/;
/** A sentence's end with no space after it. One inside a number, a path or "e.g." is none. */
const SEAM = /(?<=(?:^|\s)[^\s/.]{2,40}|\s\d)[.!?](?=[^\s.)"',])(?!(?<=\d\.)\d|[a-z]{1,4}[`,.)]?\s)/g;

/** What the model said aloud. A chat template may have opened the thinking, and a budget may have cut it off. */
export function dropThinking(text: string, cutOff = false): string {
  if (hasUnmarkedEnd(text)) return cutOff ? '' : afterSeam(text.replace(GEMMA_LABEL, ''));
  const passages = passagesOf(text.replace(BARE_FINAL, ''));
  return passages
    .filter(({ text, isThinking, isEnded }, index) => {
      const before = passages[index - 1];
      const isRepeat = (cutOff || isEnded) && before?.isThinking && repeatsThinking(before.text, text);
      return !isThinking && !isRepeat;
    })
    .map(({ text }) => text.replace(FRAME, ''))
    .join('\n');
}

/** Without its special tokens, Gemma's thinking keeps its label, but nothing shows where it ends. */
export function hasUnmarkedEnd(text: string): boolean {
  return GEMMA_LABEL.test(text) && passagesOf(text).length === 1;
}

/** The answer is often written straight onto the last sentence of the thinking. */
function afterSeam(text: string): string {
  const doubled = /[ $](\d{1,15})\.\1$/.exec(text.slice(-40))?.[1];
  const seam = [...text.matchAll(SEAM)].at(-1);
  return doubled ?? text.slice(seam && !text.includes('\n\n', seam.index) ? seam.index + 1 : 0);
}
