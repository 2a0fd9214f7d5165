import { z } from 'zod';
import { quote } from '../../core/input-error.ts';
import type { Decoding, GenerateRequest } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import type { Dialect, Fields } from './dialects.ts';

export interface ChatRequest extends GenerateRequest {
  /** Asks for the whole budget and no cache, of a server that is known to understand. */
  timed?: boolean;
  /** Thinking is switched on only so that the template writes its empty block before the prefix. */
  emptyThinking?: boolean;
  /** The reply will be scored, so one with no content and no tokens is asked for again. */
  isScored?: boolean;
  /** The length to keep of a reply that needs no more. */
  endOf?: (text: string) => number | undefined;
}

export interface ChatBody {
  body: Fields;
  /** The fields that we chose, and may give up. */
  ours: string[];
  /** Those of them that switch thinking. */
  switches: string[];
  /** The fields that the user set, which are never given up. */
  users: string[];
  sent: Decoding;
}

/** These hold unrelated settings, so the user's are added to ours. */
const MERGED = ['chat_template_kwargs', 'stream_options', 'provider', 'options'];

/** A request in OpenAI's form, without those of our own fields that are `omitted`. */
export function chatBody(
  request: ChatRequest,
  dialect: Dialect,
  extra: Fields,
  omitted: ReadonlySet<string>,
): ChatBody {
  const { system, prompt, answerPrefix, maxTokens, sampling, emptyThinking = false } = request;
  const { temperature, topP, topK, presencePenalty } = sampling ?? {};
  const users = kept({ temperature, top_p: topP, top_k: topK, presence_penalty: presencePenalty, ...extra });
  const ignored = Object.keys(users).find((name) => dialect.ignores?.(name, users[name]));
  if (ignored !== undefined) {
    const cause = `This server would take ${quote(ignored)} and not act on it as given`;
    throw new EngineError('unsupported', `${cause}. Leave it out, or use a field that the server reads.`);
  }
  const usable = (fields: Fields): Fields =>
    kept(fields, (name) => !omitted.has(name) && !dialect.ignores?.(name, fields[name]));

  const switches = usable(dialect.thinking(thinkingIn(extra) ?? (request.think || emptyThinking), maxTokens));
  const drawing = usable(sampling ? { seed: request.seed } : { temperature: 0, ...dialect.greedy });
  const streaming = omitted.has('stream')
    ? {}
    : merged({ stream: true, stream_options: { include_usage: true } }, request.endOf && dialect.counting);
  const ours = merged(
    { [omitted.has('max_tokens') ? 'max_completion_tokens' : 'max_tokens']: maxTokens },
    kept(streaming, (name) => !omitted.has(name)),
    drawing,
    switches,
  );
  const fields = merged(
    switches,
    dialect.always,
    Object.keys(users).length > 0 ? dialect.strict : undefined,
    extra,
  );
  const messages = [
    ...(system === undefined ? [] : [{ role: 'system', content: system }]),
    { role: 'user', content: prompt },
    ...(answerPrefix ? [{ role: 'assistant', content: answerPrefix }] : []),
  ];
  const asked = merged(
    ours,
    answerPrefix ? dialect.continuing : undefined,
    request.timed ? dialect.timed : undefined,
    request.timed || request.skipsCache ? dialect.uncached : undefined,
  );
  return {
    body: { messages, ...asked, ...users, ...fields },
    ours: Object.keys(ours).filter((name) => MERGED.includes(name) || !(name in users)),
    switches: Object.keys(switches),
    users: [...Object.keys(users), ...(system === undefined ? [] : ['system'])],
    sent: {
      ...sampling,
      temperature: temperature ?? ('temperature' in drawing ? 0 : null),
      ...('seed' in drawing && { seed: request.seed }),
      maxTokens,
      think: dialect.obeysSwitch === true && !emptyThinking && thinkingIn(fields) === true,
      answerPrefix,
      ...(Object.keys(fields).length > 0 && { fields }),
    },
  };
}

function kept(fields: Fields, keeps: (name: string) => boolean = () => true): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => value !== undefined && keeps(name)),
  );
}

/** The later wins. */
function merged(...all: (Fields | undefined)[]): Fields {
  const result: Fields = {};
  for (const [name, value] of all.flatMap((fields) => Object.entries(fields ?? {}))) {
    const before = result[name];
    if (Array.isArray(before) && Array.isArray(value)) result[name] = [...before, ...value];
    else if (MERGED.includes(name) && value?.constructor === Object)
      result[name] = { ...Object(before), ...value };
    else result[name] = value;
  }
  return result;
}

const effort = z.string().transform((level) => level !== 'none');
const switchSchema = z.union([
  z.object({ think: z.union([z.boolean(), effort]) }).transform(({ think }) => think),
  z.object({ thinking: z.object({ type: z.string() }) }).transform(({ thinking }) => {
    return thinking.type === 'enabled' || thinking.type === 'adaptive';
  }),
  z
    .object({ reasoning: z.object({ enabled: z.boolean().optional(), effort: effort.optional() }) })
    .transform(({ reasoning }) => reasoning.enabled ?? reasoning.effort ?? true),
  z
    .object({ chat_template_kwargs: z.object({ enable_thinking: z.boolean() }) })
    .transform((fields) => fields.chat_template_kwargs.enable_thinking),
  z
    .object({ chat_template_kwargs: z.object({ thinking: z.boolean() }) })
    .transform((fields) => fields.chat_template_kwargs.thinking),
  z.object({ reasoning_effort: effort }).transform((fields) => fields.reasoning_effort),
]);

/** Whether these fields switch thinking on or off, in any server's words. Undefined if they say nothing of it. */
const thinkingIn = (fields: Fields): boolean | undefined => switchSchema.safeParse(fields).data;
