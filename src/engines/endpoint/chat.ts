import { quote } from '../../core/input-error.ts';
import type { CallOptions, Decoding } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import { type ChatBody, chatBody, type ChatRequest } from './chat-body.ts';
import type { Client, Reader } from './client.ts';
import type { Fields } from './dialects.ts';
import { Rejection } from './faults.ts';
import { fromOllama, OLLAMA_CHAT, toOllama } from './ollama.ts';
import { isVoid, type Reply, replyReader, voidReply } from './reply.ts';
import type { Server } from './server.ts';

/** One exchange, in whatever form the server takes. An `answerPrefix` is sent, whatever the server makes of it. */
export type Chat = (request: ChatRequest, options?: CallOptions) => Promise<Reply & { sent: Decoding }>;

/** Servers that are not built for them may reject these without saying which. */
const UNUSUAL = ['chat_template_kwargs', 'stream_options', 'seed'];
const NAMED_MODELS = 8;

/** For a request that we make for our own ends, whose reply the user is not to see. */
export const onlyWaits = ({ signal, onProgress }: CallOptions): CallOptions => ({
  signal,
  onProgress: (progress) => progress.phase === 'waiting' && onProgress?.(progress),
});

export function createChat(client: Client, model: string, server: Server, extra: Fields = {}): Chat {
  /** A field may be rejected for its value, and values differ by mode. A mode is here once it has had a reply. */
  const unwantedByMode = new Map<boolean, ReadonlySet<string>>();
  let mayCountUnstreamed = true;

  function send(body: Fields, { endOf, isScored }: ChatRequest, options: CallOptions): Promise<Reply> {
    const reader = (): Reader<Reply> => {
      const plain = replyReader(options.onProgress, endOf, server.ollamaApi ? fromOllama : undefined);
      const result = (): Reply => {
        const reply = plain.result();
        const mayYetBeCounted = reply.usage.promptTokens === 0 && body.stream && mayCountUnstreamed;
        if (isScored && reply.finish === 'stop' && isVoid(reply) && !mayYetBeCounted) throw voidReply();
        return reply;
      };
      return { ...plain, result };
    };
    return server.ollamaApi
      ? client.request(OLLAMA_CHAT, toOllama({ model, ...body }), reader, options)
      : client.request('chat/completions', { model, ...body }, reader, options);
  }

  async function negotiate(
    request: ChatRequest,
    options: CallOptions,
    omitted: ReadonlySet<string>,
  ): ReturnType<Chat> {
    const built = chatBody(request, server.dialect, extra, omitted);
    try {
      const reply = await send(built.body, request, options);
      const forGood = [...omitted].filter((name) => name !== 'stream' || reply.usage.promptTokens > 0);
      unwantedByMode.set(request.think, new Set([...(unwantedByMode.get(request.think) ?? []), ...forGood]));
      return { ...reply, text: client.withoutKey(reply.text), sent: built.sent };
    } catch (thrown) {
      if (!(thrown instanceof Rejection)) throw thrown;
      if (thrown.kind === 'server') throw withModels(thrown, server);
      const isFirst = !unwantedByMode.has(request.think);
      const suspects = toGiveUp(thrown, built, request.think, isFirst);
      if (suspects.length > 0) return negotiate(request, options, new Set([...omitted, ...suspects]));
      if (built.users.length === 0) throw thrown;
      // If a harmless prompt is rejected too, the cause is what the user set.
      const harmless = { ...request, prompt: 'Say yes.', answerPrefix: undefined };
      const { body } = chatBody(harmless, server.dialect, extra, omitted);
      await send(body, harmless, onlyWaits(options)).catch((again: unknown) => {
        throw again instanceof Rejection ? refusal(built.users, again) : again;
      });
      throw thrown;
    }
  }

  return async (request, options = {}) => {
    const unwanted = (): ReadonlySet<string> => unwantedByMode.get(request.think) ?? new Set();
    const reply = await negotiate(request, options, unwanted());
    if (reply.usage.promptTokens > 0 || !mayCountUnstreamed) return reply;
    // Without a token count a cut prompt would pass unseen, and some servers give one only when they do not stream.
    const whole = await negotiate(request, options, new Set([...unwanted(), 'stream'])).catch((thrown) => {
      if (thrown instanceof Rejection) return reply;
      throw thrown;
    });
    mayCountUnstreamed = whole.usage.promptTokens > 0;
    return whole;
  };
}

/** Which of our fields to leave out next. None, if the server objects to one of the user's. */
function toGiveUp(rejection: Rejection, built: ChatBody, think: boolean, isFirst: boolean): string[] {
  const { ours, switches, users, sent } = built;
  const isNamed = (name: string): boolean => names(rejection, name);
  const among = (some: string[]): string[] => some.filter((name) => ours.includes(name));
  // A complaint may name two fields that do not go together. Thinking is the last to go, if it was asked for.
  const cheap = among(think ? UNUSUAL : [...UNUSUAL, ...switches]);
  const dear = among(['max_tokens', 'temperature', ...switches, 'stream']);
  if (!cheap.some(isNamed) && users.some(isNamed)) return [];
  const named = [...cheap, ...dear].find(isNamed);
  if (named) return [named];
  if (!isFirst) return [];
  return cheap.length > 0 || (users.length > 0 && sent.think) ? cheap : among(switches);
}

const names = ({ complaint }: Rejection, field: string): boolean =>
  complaint.toLowerCase().split(/\W+/).includes(field.toLowerCase());

function refusal(users: string[], rejection: Rejection): EngineError {
  const named = users.filter((name) => names(rejection, name));
  const fields = (named.length > 0 ? named : users).map(quote).join(' or ');
  return new EngineError('unsupported', `The server does not take ${fields} as set. ${rejection.message}`);
}

function withModels(refusal: Rejection, { models }: Server): EngineError {
  if (models.length === 0) return refusal;
  const listed = models.slice(0, NAMED_MODELS).map(quote).join(', ');
  return new EngineError(
    'server',
    `${refusal.message} (Its models${models.length > NAMED_MODELS ? ' include' : ':'} ${listed}.)`,
  );
}
