import { holdsMark, startsInThinking } from '../../core/thinking-marks.ts';
import type { CallOptions, Engine, FindEnd, GenerateRequest, TimeRequest } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import { type Chat, onlyWaits } from './chat.ts';
import type { ChatRequest } from './chat-body.ts';
import { type Count, createCutCheck } from './cut-prompt.ts';
import { findPrefill, once, type Prefill, wholeReply } from './probes.ts';
import { isVoid, type Reply, voidReply } from './reply.ts';
import type { Server } from './server.ts';

/** For the lead-in that a model writes when its reply is not started for it. */
const LEAD_IN_TOKENS = 128;
/** Hosted APIs refuse a smaller budget. */
export const FEWEST_TOKENS = 16;
/** Anthropic's models think only with a budget above 1,024. */
const PROBE_TOKENS = 1100;

interface GenerateOptions {
  server: Server;
  /** Without a system message. */
  prefill: Prefill | undefined;
  findEnd?: FindEnd;
  /** The room for thinking that was not asked for and cannot be switched off. */
  thinkingTokens: number;
}

export function generateOn(
  chat: Chat,
  { server, prefill: plainPrefill, findEnd, thinkingTokens }: GenerateOptions,
): Engine['generate'] {
  const { dialect, window } = server;
  const checkWhole = createCutCheck();
  const systemPrefill = once((call) => findPrefill(chat, server, true, call));
  const directProbe = once((call) => wholeReply(chat, false, PROBE_TOKENS, call));
  const thinkingProbe = once((call) => wholeReply(chat, true, PROBE_TOKENS, call));
  const probe = (think: boolean, call: CallOptions): Promise<Reply> =>
    (think ? thinkingProbe : directProbe)(call);
  let alwaysThinks = false;

  function fitted(request: GenerateRequest, prefill: Prefill | undefined): ChatRequest {
    const { think, maxTokens, expects, answerPrefix } = request;
    if (think) return request;
    if (alwaysThinks || !prefill) {
      const room = alwaysThinks ? thinkingTokens : LEAD_IN_TOKENS;
      return { ...request, answerPrefix: undefined, maxTokens: maxTokens + room };
    }
    // Only a reply that was started for the model is known not to be thinking that its template opened.
    if (!answerPrefix) return request;
    const started = { ...request, emptyThinking: prefill.emptyThinking };
    if (!findEnd || !expects) return started;
    const endOf = (text: string): number | undefined => {
      const echo = echoIn(text, answerPrefix, prefill);
      const end = findEnd(request, text.slice(echo));
      return end === undefined ? undefined : echo + end;
    };
    return { ...started, endOf };
  }

  async function checkNothingCut(
    asked: ChatRequest,
    { text, usage }: Reply,
    call: CallOptions,
  ): Promise<void> {
    const { system } = asked;
    // Where a server drops the prompt's start to go on writing, the prompt and the reply must fit together.
    const mayShift = dialect.overflow === 'cuts' && window === null;
    const prompt = asked.prompt + (mayShift ? text : '');
    const tokens = usage.promptTokens + (mayShift ? usage.replyTokens : 0);
    // A server that cuts a prompt to make room for the reply must be asked for the same room again.
    const maxTokens = dialect.overflow === 'cuts' ? FEWEST_TOKENS : asked.maxTokens;
    const count: Count = async (opening, ending) => {
      const longer =
        system === undefined
          ? { prompt: opening + prompt + ending }
          : { system: opening + system, prompt: prompt + ending };
      return (
        await chat({ ...asked, ...longer, maxTokens, skipsCache: false, endOf: () => 0 }, onlyWaits(call))
      ).usage.promptTokens;
    };
    await checkWhole((system ?? '') + prompt, tokens, count);
  }

  /** Thinking that the template opened and the budget cut off has no mark, and would be read as an answer. */
  async function withOpener<R extends Reply>(reply: R, asked: ChatRequest, call: CallOptions): Promise<R> {
    const { text, finish, thought } = reply;
    if (finish !== 'length' || thought || text === '' || asked.answerPrefix || holdsMark(text)) return reply;
    const isOpen = startsInThinking((await probe(asked.think, call)).text);
    return isOpen ? { ...reply, text: `<think>${text}`, thought: true } : reply;
  }

  async function ask(
    request: GenerateRequest,
    prefill: Prefill | undefined,
    options: CallOptions,
  ): ReturnType<Chat> {
    const hadRoom = alwaysThinks;
    const asked = fitted(request, prefill);
    const reply = await chat({ ...asked, isScored: true }, options);
    // The whole budget must fit, or only the short replies to such prompts would be scored. A last token is never read.
    const replyTokens = Math.max(request.maxTokens, reply.usage.replyTokens - 1);
    checkFitsWindow({ ...reply.usage, replyTokens }, window);
    await checkNothingCut(asked, reply, options);
    checkHadItsBudget(reply, asked.maxTokens, window);
    const marked = await withOpener(reply, asked, options);
    const lackedRoom = reply.finish === 'length' && (marked.thought || reply.text === '');
    if (request.think || hadRoom || !lackedRoom) return marked;
    alwaysThinks = true;
    return ask(request, prefill, options);
  }

  return async (request, options = {}) => {
    const prefill = request.system === undefined ? plainPrefill : await systemPrefill(options);
    const reply = await ask(request, prefill, options);
    const { text, finish, usage, thought, onlyThought, sent } = reply;
    if (isVoid(reply)) throw voidReply();
    // Where the server does pass on the answer to an easy question, it was the model that gave none.
    if (onlyThought && finish === 'stop' && (await probe(request.think, options)).onlyThought) {
      throw new EngineError(
        'failed',
        'The server gave the whole reply as reasoning, and no answer. Check its reasoning parser.',
      );
    }
    return {
      text: text.slice(echoIn(text, sent.answerPrefix ?? '', prefill)),
      finish,
      usage,
      sent: { ...sent, think: sent.think || thought },
    };
  };
}

function echoIn(text: string, answerPrefix: string, prefill: Prefill | undefined): number {
  return prefill?.repeats && text.startsWith(answerPrefix) ? answerPrefix.length : 0;
}

/** A server gets past its window only by dropping the prompt's start. */
export function checkFitsWindow({ promptTokens, replyTokens }: TimeRequest, window: number | null): void {
  if (window === null || promptTokens + replyTokens <= window) return;
  throw new EngineError(
    'too_long',
    `The prompt and its reply's budget take ${promptTokens + replyTokens} tokens, and the server's window holds ${window}. Give it a larger one.`,
  );
}

/** A server also says `length` when its own window or its own limit on replies ends one early. */
function checkHadItsBudget({ finish, usage }: Reply, maxTokens: number, window: number | null): void {
  const { promptTokens, replyTokens } = usage;
  if (finish !== 'length' || promptTokens === 0 || replyTokens >= maxTokens) return;
  const total = promptTokens + replyTokens;
  if (window === null ? isWindowSize(total) : total >= window - 2) {
    throw new EngineError(
      'too_long',
      `The reply ran into the end of the server's window, at ${total} tokens.`,
    );
  }
  // Where thinking goes uncounted, a reply that used its whole budget looks short too.
  if (replyTokens > 0 && (window !== null || replyTokens % 64 === 0 || replyTokens % 100 === 0)) {
    throw new EngineError(
      'failed',
      `The server ended the reply at ${replyTokens} of its ${maxTokens} tokens. Raise the server's limit, or lower the budget.`,
    );
  }
}

/** Windows are multiples of 512 or of 500, give or take the few tokens that a server keeps for itself. */
function isWindowSize(tokens: number): boolean {
  const isNear = (step: number, slack: number): boolean =>
    tokens >= step - slack && Math.abs(tokens - step * Math.round(tokens / step)) <= slack;
  return isNear(512, 6) || isNear(500, 1);
}
