import { describe, expect, it } from 'vitest';
import { DIRECT, mockEngine } from '../../../tests/support/mock-engine.ts';
import type { Call } from '../../../tests/support/mock-server.ts';
import { scoreReply } from '../../core/scoring/score.ts';

const REASONING = { prompt: 'What is a?', think: true, maxTokens: 1000 };

describe('parameters', () => {
  it('are greedy, and switch thinking as the mode asks', async () => {
    const { engine, calls } = await mockEngine(({ say, number }) =>
      say({ reasoning: number ? 'Hm.' : undefined }),
    );
    await engine.generate(DIRECT);
    expect((await engine.generate(REASONING)).text).toBe('<think>Hm.</think>7');
    expect(calls.map(({ body }) => body)).toMatchObject([
      {
        temperature: 0,
        stream: true,
        reasoning_effort: 'none',
        chat_template_kwargs: { enable_thinking: false },
      },
      { max_tokens: 1000, reasoning_effort: 'medium', chat_template_kwargs: { enable_thinking: true } },
    ]);
  });

  it('that a server rejects are given up for good, and the trial says so', async () => {
    const rejected = ['max_tokens', 'temperature', 'stream_options', 'chat_template_kwargs'];
    const { engine, calls } = await mockEngine(({ body, say, fail }) => {
      const name = rejected.find((one) => one in body);
      return name ? fail(400, `Unsupported parameter: '${name}'.`) : say();
    });
    const { sent, usage } = await engine.generate(REASONING);
    expect(sent).toMatchObject({ temperature: null, maxTokens: 1000 });
    expect(usage.promptTokens).toBeGreaterThan(0);
    const before = calls.length;
    await engine.generate(REASONING);
    expect(calls.slice(before).map(({ body }) => body.max_completion_tokens)).toEqual([1000]);
  });

  it('are found out though the server names none, without giving up the temperature', async () => {
    const { engine } = await mockEngine(({ body, say, fail }) =>
      body.reasoning_effort ? fail(422, 'No.') : say(),
    );
    expect((await engine.generate(DIRECT)).sent?.temperature).toBe(0);
  });
});

describe('the answer prefix', () => {
  const server =
    (closingTokens: number, echoes: boolean) =>
    ({ body, say }: Call) => {
      const prefix = body.messages![1]?.content ?? '';
      say({
        text: `${echoes ? prefix : ''} 7`,
        usage: { prompt_tokens: 20 + (prefix ? prefix.length + closingTokens : 0) },
      });
    };

  it.each([false, true])('is sent to a server that continues it (echo: %s)', async (echoes) => {
    const { engine, calls } = await mockEngine(server(0, echoes), { owner: 'vllm' });
    expect(await engine.generate(DIRECT)).toMatchObject({
      text: ' 7',
      sent: { answerPrefix: 'a is', maxTokens: 32 },
    });
    expect(calls.at(-1)!.body).toMatchObject({ continue_final_message: true, repetition_penalty: 1 });
  });

  it.each([
    ['closes the turn', 'vllm', 5],
    ['is unknown', 'someone', 0],
  ])('gives way to room for a lead-in where the server %s', async (_, owner, closingTokens) => {
    const { engine, calls } = await mockEngine(server(closingTokens, false), { owner });
    expect((await engine.generate(DIRECT)).sent).toEqual({
      temperature: 0,
      think: false,
      maxTokens: 160,
      fields: expect.anything(),
    });
    expect(calls.at(-1)!.body.messages).toHaveLength(1);
  });
});

describe('a model that cannot stop thinking', () => {
  const hidden = { completion_tokens_details: { reasoning_tokens: 160 } };
  it.each([
    ['in a field', { text: '', reasoning: 'Hm' }, { reasoning: 'Hm.' }],
    ['in the text', { text: '<think>Hm' }, { text: '<think>Hm.</think>7' }],
    ['opened by its template', { text: 'Hm, 3' }, { text: 'Hm, 3.\n</think>7' }],
    ['out of sight', { text: '', usage: hidden }, { usage: hidden }],
  ])('%s gets room to finish', async (_, cut, whole) => {
    const { engine } = await mockEngine(({ body, say }) =>
      say(Number(body.max_tokens) < 500 ? { ...cut, finish: 'length' } : whole),
    );
    expect(await engine.generate(DIRECT)).toMatchObject({
      text: expect.stringMatching(/7$/),
      finish: 'stop',
      sent: { think: true, maxTokens: 32 + 4096 },
    });
  });

  it.each([
    ['in a field', { text: '', reasoning: 'The answer is 7. Hm' }],
    ['in a field and again as content', { text: 'The answer is 7. Hm', reasoning: 'The answer is 7. Hm' }],
    ['in the text', { text: '<|channel>thought\nThe answer is 7. Hm' }],
    ['without its special tokens', { text: 'analysisThe answer is 7. Hm' }],
    ['opened by its template', { text: 'The answer is 7. Hm' }],
    ['out of sight', { text: '', usage: hidden }],
  ])('%s is out of budget if it never finishes, in either mode', async (_, cut) => {
    const { engine } = await mockEngine(({ prompt, say }) =>
      say(prompt === DIRECT.prompt ? { ...cut, finish: 'length' } : { text: 'Easy.</mm:think>5' }),
    );
    for (const request of [DIRECT, REASONING]) {
      const reply = await engine.generate(request);
      const mode = request.think ? 'reasoning' : 'direct';
      expect(reply.sent?.think).toBe(true);
      expect(scoreReply({ kind: 'number', target: '7' }, { ...reply, mode }).outcome).toBe('out_of_budget');
    }
  });

  it('is not one that reasons aloud until it is cut off', async () => {
    const { engine } = await mockEngine(({ prompt, say }) =>
      say(prompt === DIRECT.prompt ? { text: 'Answer: 7. To check', finish: 'length' } : { text: '5' }),
    );
    expect((await engine.generate(REASONING)).text).toBe('Answer: 7. To check');
  });

  it('gave no answer if it ends in its thinking, unless the server passes on no answer at all', async () => {
    const onlyThinks = { text: '', reasoning: 'Hm' };
    const sound = await mockEngine(({ prompt, say }) => say(prompt === DIRECT.prompt ? onlyThinks : {}));
    expect(await sound.engine.generate(REASONING)).toMatchObject({ text: '<think>Hm', finish: 'stop' });
    const broken = await mockEngine(({ say }) => say(onlyThinks));
    await expect(broken.engine.generate(REASONING)).rejects.toThrow(/reasoning parser/);
  });

  it('is not one that rambles after an empty block', async () => {
    const { engine } = await mockEngine(({ say }) =>
      say({ text: '<think>\n\n</think>Well', finish: 'length' }),
    );
    expect(await engine.generate(DIRECT)).toMatchObject({
      finish: 'length',
      sent: { think: false, maxTokens: 160 },
    });
  });
});

it.each([
  ['window', { prompt_tokens: 3999, completion_tokens: 97 }, 'too_long'],
  ['limit on replies', { completion_tokens: 256 }, 'failed'],
])("does not charge a reply that the server's %s ended", async (_, usage, kind) => {
  const { engine } = await mockEngine(({ say }) => say({ finish: 'length', usage }));
  await expect(engine.generate(REASONING)).rejects.toMatchObject({ kind });
});

describe('an empty reply', () => {
  const noTokens = { text: '', usage: { completion_tokens: 0 } };

  it('with no tokens is asked for again', async () => {
    const { engine } = await mockEngine(({ number, say }) => say(number < 2 ? noTokens : {}));
    expect((await engine.generate(DIRECT)).text).toBe('7');
  });

  it.each([noTokens, { text: '', usage: null }, { ...noTokens, finish: 'length' }])(
    'is an error in the end: %j',
    async (said) => {
      const { engine } = await mockEngine(({ say }) => say(said));
      await expect(engine.generate(DIRECT)).rejects.toThrow(/no content and no tokens/);
    },
  );

  it("is the model's own if it wrote its end token, also where only a whole reply is counted", async () => {
    for (const countsStreams of [true, false]) {
      const { engine } = await mockEngine(({ body, say }) =>
        say({ text: '', usage: body.stream && !countsStreams ? null : { completion_tokens: 1 } }),
      );
      expect(await engine.generate(DIRECT)).toMatchObject({ text: '', finish: 'stop' });
    }
  });
});
