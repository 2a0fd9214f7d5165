import { expect, it } from 'vitest';
import { DIRECT, mockEngine } from '../../../tests/support/mock-engine.ts';
import { tokensIn } from '../../../tests/support/mock-server.ts';

/** Five tokens a line. */
const lines = (count: number) => 'The box is red.\n'.repeat(count);

async function counting(count: (prompt: string, number: number) => number, owner?: string) {
  const { engine, calls } = await mockEngine(
    ({ prompt, number, say }) => say({ usage: { prompt_tokens: Math.round(count(prompt, number)) } }),
    { owner },
  );
  const outcomeOf = (prompt: string) =>
    engine.generate({ ...DIRECT, prompt }).then(
      () => 'read',
      ({ kind }) => kind,
    );
  return { outcomeOf, calls };
}

it.each([
  ['a little, to a usual window', 4096, 830, undefined],
  ['a lot, to any window', 777, 400, undefined],
  ['a little, to any window, by Ollama', 3333, 680, 'library'],
])('catches a prompt cut %s', async (_, window, count, owner) => {
  const { outcomeOf } = await counting((prompt) => Math.min(tokensIn(prompt), window), owner);
  expect(await outcomeOf(lines(count))).toBe('too_long');
  expect(await outcomeOf(lines(100))).toBe('read');
});

it.each([undefined, 'vllm', 'llamacpp', 'library'])(
  'catches a cut to any count at the first prompt that has it, however mild, on %s',
  async (owner) => {
    for (const kept of [3700, 6700, 1237]) {
      const { outcomeOf } = await counting((prompt) => Math.min(tokensIn(prompt), kept), owner);
      const fitting = Math.floor(kept / 5);
      const counts = [fitting - 40, fitting - 3, fitting + 1, fitting + 30, fitting - 5, 2 * fitting];
      const outcomes = [];
      for (const count of counts) outcomes.push(await outcomeOf(lines(count)));
      expect(outcomes).toEqual(counts.map((count) => (count > fitting ? 'too_long' : 'read')));
    }
  },
);

it('catches a cut to a count below that of a prompt that was whole', async () => {
  const { outcomeOf } = await counting((prompt) => (tokensIn(prompt) > 4000 ? 3700 : tokensIn(prompt)));
  expect([await outcomeOf(lines(790)), await outcomeOf(lines(805))]).toEqual(['read', 'too_long']);
});

it('catches a cut behind a cache, and one to half of the window', async () => {
  const cached = await counting((_, number) => (number === 0 ? 12 : 2048));
  expect(await cached.outcomeOf(lines(500))).toBe('too_long');
  const halving = await counting((prompt) => (tokensIn(prompt) > 4096 ? 2050 : tokensIn(prompt)));
  expect(await halving.outcomeOf(lines(830))).toBe('too_long');
});

it.each<[string, string, (prompt: string, number: number) => number]>([
  ['a count that happens to be round', lines(819), tokensIn],
  ['a compact tokenizer', lines(2000), (prompt) => tokensIn(prompt) / 2],
  [
    'a count that leaves out the cache',
    lines(2000),
    (prompt, number) => (number === 0 ? 1 : tokensIn(prompt)),
  ],
  ['Chinese', '我们今天在这里讨论这个问题。'.repeat(500), (prompt) => prompt.length / 2.5],
  ['Russian', 'Правительство рассмотрело предложение. '.repeat(500), (prompt) => prompt.length / 9],
  [
    'a table ruled with dashes',
    `| a | b |\n${'-'.repeat(120)}\n`.repeat(200),
    (prompt) => prompt.length / 18,
  ],
])('raises no false alarm for %s', async (_, prompt, count) => {
  expect(await (await counting(count)).outcomeOf(prompt)).toBe('read');
});

it('counts the system message as part of the prompt', async () => {
  const { engine } = await mockEngine(({ body, say }) => {
    const whole = tokensIn(body.messages!.map(({ content }) => content).join(' '));
    say({ usage: { prompt_tokens: Math.min(whole, 777) } });
  });
  await engine.generate({ ...DIRECT, system: lines(100) });
  await expect(engine.generate({ ...DIRECT, system: lines(400) })).rejects.toMatchObject({
    kind: 'too_long',
  });
});

it('checks a round count once, and still catches a cut just past it', async () => {
  const { outcomeOf, calls } = await counting((prompt) => Math.min(tokensIn(prompt), 4096));
  expect([await outcomeOf(lines(818)), await outcomeOf(lines(819))]).toEqual(['read', 'read']);
  expect(calls).toHaveLength(3);
  expect(await outcomeOf(lines(820))).toBe('too_long');
});

it.each([0.5, 1])('checks prompts of one length once, at %d tokens a piece', async (share) => {
  const { outcomeOf, calls } = await counting((prompt) => share * tokensIn(prompt));
  for (const count of [350, 330, 340, 349]) await outcomeOf(lines(count));
  expect(calls).toHaveLength(5);
});
