import { Tokenizer } from '@huggingface/tokenizers';
import { messageOf } from '../../core/input-error.ts';
import { isMarkToken } from '../../core/thinking-marks.ts';
import { EngineError } from '../engine-error.ts';
import type { ChatFormat } from '../prompt-text.ts';
import type { ChatConfig, TokenizerConfig } from './configs.ts';

export interface Vocabulary {
  format: ChatFormat;
  /** Adds no token of its own. */
  encode(text: string): number[];
  /** For text that no chat template has written: it starts with BOS, if the model expects one. */
  encodePlain(text: string): number[];
  /** The text that these tokens add to what came before them. */
  decode(ids: readonly number[]): string;
  stopIds: ReadonlySet<number>;
}

/** A chat model often ends its turn with a token other than the one named as its EOS. */
const END_OF_TURN = [
  '<|im_end|>',
  '<|endoftext|>',
  '<|end|>',
  '<|eot_id|>',
  '<|eom_id|>',
  '<|end_of_text|>',
  '<end_of_turn>',
];

export function readVocabulary(
  tokenizerJson: string,
  settings: TokenizerConfig,
  config: ChatConfig,
): Vocabulary {
  const tokenizer = parseTokenizer(tokenizerJson);
  const encode = (text: string): number[] => tokenizer.encode(text, { add_special_tokens: false }).ids;
  const decode = (ids: number[]): string => tokenizer.decode(ids, { clean_up_tokenization_spaces: false });
  const added = [...tokenizer.get_added_tokens_decoder().values()];

  // Some published configs hold another vocabulary's ids, which here are ordinary words.
  const listed = [...config.conv_template.stop_token_ids, ...config.eos_token_id];
  const names = [settings.eos_token, ...config.conv_template.stop_str, ...END_OF_TURN];
  const stops = added.filter(
    ({ id, content, special }) => names.includes(content) || (special && listed.includes(id)),
  );
  const stopIds = new Set(stops.map(({ id }) => id));
  const hidden = new Set(
    added
      .filter(({ id, content, special }) => special && (stopIds.has(id) || !isMarkToken(content)))
      .map(({ id }) => id),
  );

  const word = encode('a');
  const framed = tokenizer.encode('a').ids;
  const opening = framed.slice(0, Math.max(0, framed.indexOf(word[0] ?? -1)));
  const tokenText = (id: number): string => tokenizer.id_to_token(id) ?? '';

  return {
    format: {
      template: settings.chat_template || conversationTemplate(config.conv_template, tokenText),
      bosToken: settings.bos_token,
      eosToken: settings.eos_token,
    },
    encode,
    encodePlain: (text) => opening.concat(encode(text)),
    // SentencePiece drops the space that a text starts with, so a word goes first.
    decode: (ids) =>
      decode(word.concat(ids.filter((id) => tokenText(id) && !hidden.has(id)))).slice(decode(word).length),
    stopIds,
  };
}

function parseTokenizer(json: string): Tokenizer {
  try {
    return new Tokenizer(JSON.parse(json), {});
  } catch (thrown) {
    throw new EngineError('bad_model', `The model's tokenizer cannot be used: ${messageOf(thrown)}`);
  }
}

/** What MLC calls the formats of base models. */
const PLAIN = ['LM', 'gpt2'];

/**
 * A Jinja template for one user message, from MLC's own description of the chat format; null for a base model.
 * It is for a folder that has lost the publisher's template, so that a chat model is never run without one.
 */
function conversationTemplate(
  format: ChatConfig['conv_template'],
  tokenText: (id: number) => string,
): string | null {
  const { roles } = format;
  if (PLAIN.includes(format.name ?? '') || roles.assistant === '') return null;
  const system = format.system_template.split('{system_message}').join(format.system_message);
  const role = system && !format.add_role_after_system_message ? '' : roles.user + format.role_content_sep;
  const [open = '', close = ''] = (format.role_templates?.user ?? '').split('{user_message}');
  const before = format.system_prefix_token_ids.map(tokenText).join('') + system + role + open;
  const after = close + (format.seps[0] ?? '') + roles.assistant + format.role_empty_sep;
  return `{{ ${JSON.stringify(before)} + messages[0].content + ${JSON.stringify(after)} }}`;
}
