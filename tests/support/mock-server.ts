import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Body {
  messages?: { role: string; content: string }[];
  prompt?: string;
  [parameter: string]: unknown;
}

export interface Said {
  text?: string;
  reasoning?: string;
  /** Null ends the stream without a reason. */
  finish?: string | null;
  /** Null leaves the counts out. */
  usage?: object | null;
}

export interface Call {
  body: Body;
  /** The user message, or the plain prompt. */
  prompt: string;
  headers: IncomingHttpHeaders;
  /** How many came before it. */
  number: number;
  response: ServerResponse;
  say(said?: Said): void;
  json(value: object, status?: number, headers?: Record<string, string>): void;
  fail(status: number, message: string, headers?: Record<string, string>): void;
}

export interface MockOptions {
  /** The owner of its models, which is how servers are told apart. */
  owner?: string;
  /** Default: `m` alone. */
  models?: string[];
  key?: string;
  cors?: boolean;
  /** Default: `/v1`. */
  path?: string;
}

/** A stand-in for a tokenizer. */
export const tokensIn = (text: string) => text.match(/\w{1,5}|\S/g)?.length ?? 0;

/** An OpenAI-compatible server on loopback, whose every completion is scripted. */
export async function mockServer(
  answer: (call: Call) => unknown = ({ say }) => say(),
  options: MockOptions = {},
) {
  const { owner = 'mock', models = ['m'], key, cors = true, path = '/v1' } = options;
  const calls: Call[] = [];
  const server = createServer(async (request, response) => {
    const json: Call['json'] = (value, status = 200, headers = {}) =>
      void response
        .writeHead(status, { 'Content-Type': 'application/json', ...headers })
        .end(JSON.stringify(value));
    const fail: Call['fail'] = (status, message, headers) => json({ error: { message } }, status, headers);
    if (cors) {
      response.setHeader('Access-Control-Allow-Origin', '*');
      response.setHeader('Access-Control-Allow-Headers', 'Authorization, Content-Type');
    }
    const { headers, method, url = '' } = request;
    if (method === 'OPTIONS') return void response.end();
    if (key && headers.authorization !== `Bearer ${key}`)
      return fail(401, `Wrong key: ${headers.authorization}`);
    if (url === `${path}/models`) return json({ data: models.map((id) => ({ id, owned_by: owner })) });
    if (url !== `${path}/completions` && url !== `${path}/chat/completions`) return fail(404, 'Not found');

    const body: Body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const prompt = body.prompt ?? body.messages!.find(({ role }) => role === 'user')!.content;
    const say = (said: Said = {}) => (body.stream ? stream : whole)(call, said);
    const call: Call = { body, prompt, headers, number: calls.length, response, say, json, fail };
    calls.push(call);
    await answer(call);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    calls,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

function usageFor({ prompt, body }: Call, { usage }: Said) {
  const system = body.messages?.find(({ role }) => role === 'system')?.content ?? '';
  return usage === null
    ? null
    : { prompt_tokens: tokensIn(system) + tokensIn(prompt) + 8, completion_tokens: 1, ...usage };
}

function whole(call: Call, said: Said) {
  const { text = '7', reasoning, finish = 'stop' } = said;
  const message = { content: text, reasoning_content: reasoning };
  call.json({ choices: [{ message, finish_reason: finish }], usage: usageFor(call, said) });
}

export function sendEvents({ response }: Call, ...events: object[]) {
  if (!response.headersSent) response.writeHead(200, { 'Content-Type': 'text/event-stream' });
  for (const event of events) response.write(`data: ${JSON.stringify(event)}\r\n\r\n`);
}

export const delta = (fields: object, finish: string | null = null) => ({
  choices: [{ delta: fields, finish_reason: finish }],
});

function stream(call: Call, said: Said) {
  const { text = '7', reasoning, finish = 'stop' } = said;
  sendEvents(
    call,
    delta({ role: 'assistant', reasoning_content: reasoning }),
    ...[...text].map((content) => delta({ content })),
    delta({}, finish),
    { choices: [], usage: call.body.stream_options ? usageFor(call, said) : null },
  );
  call.response.end('data: [DONE]\n\n');
}
