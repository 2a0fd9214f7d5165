/** How models set their thinking apart from their answer. The engines and the scorer share this one list. */

const raw = String.raw;

/** `<think>`, `<mm:think>`, `<seed:think>`, `<ifm|think_fast>`, `<think:opensource>` and the like. */
const TAG_NAME = raw`(?:\w{1,12}[:|])?(?:think(?:[:_]\w{1,16})?|thinking|thought|reasoning)`;

/** What opens the thinking and what closes it, as the chat templates write them. */
const PAIRS: Readonly<Record<string, readonly [opener: string, closer: string]>> = {
  Gemma: ['<|channel>thought', '<channel|>'],
  'gpt-oss': ['<|channel|>analysis<|message|>', '<|end|><|start|>assistant<|channel|>final<|message|>'],
  'Kimi-VL': ['◁think▷', '◁/think▷'],
  'Kimi K3': ['<|open|>think<|sep|>', '<|close|>think<|sep|><|open|>response<|sep|>'],
  Mistral: ['[THINK]', '[/THINK]'],
  Command: ['<|START_THINKING|>', '<|END_THINKING|>'],
  OpenThinker: ['<|begin_of_thought|>', '<|end_of_thought|>'],
  Apertus: ['<|inner_prefix|>', '<|inner_suffix|>'],
  Inkling: ['<|content_thinking|>', '<|end_message|><|message_model|><|content_text|>'],
  Muse: ['to=self<|message|>', '<|eom|><|start|>assistant to=user<|message|>'],
  PLaMo: ['<|plamo:begin_think:plamo|>', '<|plamo:end_think:plamo|>'],
  Apriel: ['Here are my reasoning steps:', '[BEGIN FINAL RESPONSE]'],
  Granite: ['Here is my thought process:', 'Here is my response:'],
};

/** Some servers put spaces around special tokens. */
function spelling(mark: string): string {
  return mark
    .split(/(?<=\|>)|(?=<\|)/)
    .map((part) => part.replace(/[|[\]]/g, '\\$&'))
    .join(' ?');
}

/** Plain words are a mark only where the reply starts with them, or once it has. */
const isWords = (mark: string): boolean => /^[\w ]+:$/.test(mark);
const openers = Object.values(PAIRS).map(([opener]) => opener);
const closers = Object.values(PAIRS).map(([, closer]) => closer);

/** This and `CLOSER` are sources of patterns, which the metric for lm-evaluation-harness also reads, in Python. */
export const OPENER = [
  `<${TAG_NAME}>`,
  ...openers.filter((mark) => !isWords(mark)).map(spelling),
  raw`<\|channel\|> ?analysis`,
].join('|');

export const CLOSER = [
  `</${TAG_NAME}>`,
  ...closers.filter((mark) => !isWords(mark)).map(spelling),
  // Parts of the longer closers, and what is left of them where a server drops special tokens.
  raw`<\|channel\|> ?final ?(?:<\|constrain\|> ?\w{1,12} ?)?<\|message\|>`,
  raw`<\|close\|> ?think ?<\|sep\|>|<\|content_text\|>|to=user<\|message\|>`,
  'assistantfinal|assistant to=user|thinkresponse',
].join('|');

/** What gpt-oss, Gemma and Muse start their thinking with, once its special tokens are dropped. */
const BARE_OPENER = raw`(?:assistant)?analysis(?=[A-Za-z\d"*]| [A-Z])|thought\n|to=self`;
const STARTS_IN_WORDS = new RegExp(raw`^\s*(?:${BARE_OPENER}|${openers.filter(isWords).join('|')})`);
const MARK = new RegExp(`(${OPENER})|${CLOSER}`, 'gi');
const MARK_OR_WORDS = new RegExp(`${MARK.source}|${closers.filter(isWords).join('|')}|assistant final`, 'gi');

export interface Passage {
  text: string;
  isThinking: boolean;
  /** A mark follows it. */
  isEnded: boolean;
}

/** A reply, split at its marks. What comes before a closer is thinking, though a chat template wrote the opener. */
export function passagesOf(reply: string): Passage[] {
  const start = STARTS_IN_WORDS.exec(reply)?.[0].length ?? 0;
  const text = reply.slice(start);
  const passages: Passage[] = [];
  let isThinking = start > 0;
  let from = 0;
  for (const mark of text.matchAll(start > 0 ? MARK_OR_WORDS : MARK)) {
    const opens = mark[1] !== undefined;
    isThinking ||= from === 0 && !opens;
    passages.push({ text: text.slice(from, mark.index), isThinking, isEnded: true });
    isThinking = opens;
    from = mark.index + mark[0].length;
  }
  passages.push({ text: text.slice(from), isThinking, isEnded: false });
  return passages;
}

/** An empty block is what a model writes when its thinking is off. */
export function showsThinking(reply: string): boolean {
  return passagesOf(reply).some(({ text, isThinking }) => isThinking && text.trim() !== '');
}

/** Whether the reply closes thinking that it did not open, so that its chat template must have. */
export function startsInThinking(reply: string): boolean {
  const [first] = passagesOf(reply);
  return !STARTS_IN_WORDS.test(reply) && first?.isThinking === true && first.text.trim() !== '';
}

/** Some servers give thinking that was cut off twice: as reasoning, and again as content. */
export function repeatsThinking(thinking: string, content: string): boolean {
  const bare = (text: string): string => text.replace(MARK, '').trim();
  return bare(thinking) !== '' && bare(content) === bare(thinking);
}

export function holdsMark(text: string): boolean {
  return text.search(MARK) >= 0;
}

/** Whether a special token is a mark or a part of one, and so must stay in a reply. */
export function isMarkToken(token: string): boolean {
  return holdsMark(token) || [...openers, ...closers].some((mark) => mark.includes(token));
}

const LAST_TAG = new RegExp(`<(${TAG_NAME})>$`, 'i');

/** The marks of the thinking that a rendered prompt ends by opening. */
export function thinkingLeftOpen(prompt: string): readonly [opener: string, closer: string] | undefined {
  const end = prompt.slice(-64).trimEnd();
  const [tag, name] = LAST_TAG.exec(end) ?? [];
  return tag ? [tag, `\n</${name}>\n\n`] : Object.values(PAIRS).find(([opener]) => end.endsWith(opener));
}
