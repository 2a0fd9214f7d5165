import { expect, it, onTestFinished } from 'vitest';
import { mockServer } from '../tests/support/mock-server.ts';
import { realLength } from '../tests/tasks/tokenizers.ts';
import { generateProblem } from './core/tasks/sample.ts';
import { defineTask, generate, InputError, report, run, score } from './index.ts';

const QUESTION = 'How many jars are on the shelf?';
const taskOf = (draft, more = {}) => ({
  id: 'mine/stock-2',
  generate(request) {
    const count = request.random.int(10, 99);
    const usual = { context: `The shelf holds ${count} jars.`, question: QUESTION, target: String(count) };
    return { ...usual, ...draft?.(request, count) };
  },
  ...more,
});
const stock = taskOf();
const first = (draft, options = {}) => generate(taskOf(draft), options)[0];

it('pads to a length, with the same content at each, and keeps its text', async () => {
  const [bare, short, long] = [undefined, 512, 8192].map((tokens) => generate(stock, { tokens, count: 5 }));
  for (const padded of [short, long]) {
    expect(padded.map(({ target }) => target)).toEqual(bare.map(({ target }) => target));
    for (const { input, target, metadata } of padded) {
      expect(input.slice(...metadata.evidence[0])).toBe(`The shelf holds ${target} jars.`);
      expect((await realLength(input)) / metadata.tokens).toSatisfy((share) => share > 0.8 && share < 0.97);
    }
  }
  expect(generate(stock, { seed: 1, count: 5 }).map(({ input }) => input)).not.toContain(bare[0].input);
  // A module's hash does not cover our padding, so a release must not change it.
  expect(generate(stock, { tokens: 64 })[0].input).toMatchInlineSnapshot(`
    "On most evenings, most visitors repaired the north road.
    The shelf holds 12 jars.
    After the flood, the builders told stories about the boat house, though few remember why.

    How many jars are on the shelf? Answer with the number only."
  `);
});

it('spreads a list in order, places it on request, and pads with no possible answer', () => {
  const draft = () => ({ context: ['One.', 'Two.'], target: 'mill', choices: ['mill', 'church'] });
  expect(first(draft, { tokens: 2048 }).input).toMatch(/One\.\n[^]{99,}Two\.[^]*with church or mill only\.$/);
  const { input } = first(draft, { tokens: 2048, settings: { position: 'start' } });
  expect(input).toMatch(/^One\.\nTwo\.\n/);
  expect(input.match(/mill|church/g)).toHaveLength(2);
  const own = first(() => ({ pad: ({ int }) => `Crate ${int(1, 999)}.` }), { tokens: 256 });
  expect(own.input).toMatch(/^((Crate \d+|The shelf holds \d+ jars)\.\n){20,}\n/);
});

it('lets a task fill its own length, and names the least for one that overfills it', () => {
  const filling = (share) => (request) => ({ context: 'the '.repeat(share * request.tokens).trim() });
  expect(first(filling(0.95), { tokens: 1000 }).input).toMatch(/^(the\s+)+How/);
  expect(() => first(filling(2), { tokens: 1000 })).toThrow(/needs at least \d+ tokens, not 1000/);
});

it('lists options, and takes the target by its text', () => {
  const { id, input, target } = first(() => ({ kind: 'option', choices: [7, 12, 30], target: 12 }));
  expect([input, target]).toEqual([expect.stringContaining('\nA. 7\nB. 12\nC. 30\n'), 'B']);
  expect(score({ id, reply: 'B' }).outcome).toBe('correct');
  expect(generateProblem(id).completion).toMatch(/Answer:$/);
});

it.each([
  ['many numbers', undefined, 1 / 90],
  ['two open targets', (_, n) => ({ target: n % 2 ? 'open' : 'shut' }), 0.5],
  ['three choices', (_, n) => ({ target: 'xyz'[n % 3], choices: [...'xyz'] }), 1 / 3],
  ['a favourite', (_, n) => ({ target: n < 91 ? 'no' : 'yes', choices: ['yes', 'no'] }), 0.9],
  ['one that is stated', () => ({ chance: 0.2 }), 0.2],
])('finds the chance of %s', (_, draft, chance) => {
  expect(first(draft).metadata.chance / chance).toBeCloseTo(1, 0.5);
});

let calls = 0;
it.each([
  [() => ({ target: undefined }), /"target" must be a text or a number/],
  [() => ({ target: NaN }), /"target" must be/],
  [() => ({ target: String(undefined) }), /target is "undefined"/],
  [() => ({ question: ' ' }), /"question" must not be empty/],
  [() => ({ context: [3] }), /"context" must be/],
  [() => ({ kind: 'essay' }), /"kind" must be one of/],
  [() => ({ kind: 'number', target: 'many' }), /does not suit the kind number/],
  [() => ({ kind: 'label' }), /needs "choices"/],
  [() => ({ choices: ['a', 'b'] }), /one of its "choices"/],
  [() => ({ chance: 25 }), /"chance" must be under 1/],
  [() => ({ pad: () => 5 }), /"pad" returned must be text/],
  [({ random }) => random.int(5, 1), /"generate" threw: random.int takes two whole numbers/],
  [() => ({ context: `Call ${calls++}.` }), /not deterministic/],
  [() => (Math.random() < 0.5 ? { context: 'Heads.' } : {}), /not deterministic/],
])('names the task and the sample of a fault: %#', (draft, cause) => {
  const make = () => first(draft, { tokens: 256 });
  expect(make).toThrow(InputError);
  expect(make).toThrow(new RegExp(`^The task mine/stock-2, sample mine/stock-2@1:\\S+: .*${cause.source}`));
});

it.each([
  [{ id: 'Mine Stock' }, /"id" must be lower-case/],
  [{ id: 'recall/mine' }, /starts like a built-in one/],
  [{ id: 'dataset' }, /starts like a built-in one/],
  [{ generate: 'x' }, /"generate" must be a function/],
  [{ version: 1.5 }, /"version" must be a whole number/],
  [{ settings: { seed: { default: 1, range: [1, 2] } } }, /named seed/],
  [{ settings: { steps: 4 } }, /"settings.steps" must be \{default, range\}/],
  [{ settings: { steps: { default: 9, range: [1, 4] } } }, /steps cannot be "9"/],
  [{ difficulty: 'steps' }, /"difficulty"/],
])('refuses the definition %j', (more, cause) => {
  expect(() => defineTask(taskOf(undefined, more))).toThrow(cause);
});

it('refuses an async task, and options that it does not know', async () => {
  expect(() => generate({ id: 'mine/late', generate: () => Promise.reject(1) })).toThrow(/must not be async/);
  expect(() => generate(stock, { count: -1 })).toThrow(/"count" must be a whole number/);
  await expect(run({ model: 'm', task: stock })).rejects.toThrow(/cannot hold "task"/);
  await expect(run({ model: 'm' })).rejects.toThrow(/either "suite", or "tasks"/);
});

it('keeps apart two tasks of one id, though they differ only in a closure', () => {
  const [a, b] = [1, 2].map((more) => generate(taskOf((_, count) => ({ target: count + more })))[0]);
  expect([a, b].map(({ id }) => score({ id, reply: a.target }).outcome)).toEqual(['correct', 'wrong']);
});

it('runs and reports with lengths, chance and an effective length, and charges no fault to the model', async () => {
  const server = await mockServer(({ prompt, say }) =>
    say({ text: prompt.length < 6000 ? /holds (\d+)/.exec(prompt)?.[1] : '5' }),
  );
  onTestFinished(server.close);
  const unlucky = Number(generate(stock, { count: 4 })[3].target);
  const task = taskOf((_, count) => {
    if (count === unlucky) throw new Error('No jars');
  });
  const result = await run({
    model: 'm',
    endpoint: server.url,
    tasks: [task],
    tokens: [256, 512, 2048],
    count: 30,
  });
  const failed = result.trials.filter(({ outcome }) => outcome === 'error');
  expect(failed[0].error.message).toContain(`${failed[0].id}: "generate" threw: No jars.`);

  const { cells, effectiveLengths } = report(result);
  const scored = 30 - failed.length / 3;
  expect(cells.map((cell) => [cell.tokens, cell.scored, cell.correct])).toEqual([
    [256, scored, scored],
    [512, scored, scored],
    [2048, scored, 0],
  ]);
  expect(cells[0].chance).toBeCloseTo(1 / 90, 2);
  expect(effectiveLengths).toMatchObject([{ task: 'mine/stock-2', tokens: 512 }]);
  expect(report(result.file)).toEqual(report(result));
});
