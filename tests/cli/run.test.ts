import { appendFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { sendEvents, tokensIn } from '../support/mock-server.ts';
import { expectRefusal } from './longtrack.ts';
import { bench } from './served.ts';

const TASK = ['--task', 'ladder/aperiodic'];
const PATIENCE = { timeout: 60_000 };

it('runs a grid in two modes, and extends it without running a trial twice', async () => {
  const { run, record, calls, folder } = await bench();
  const grid = [...TASK, '--set', 'steps=1,2', '--mode', 'direct,reasoning', '--concurrency', '4'];
  expect(await run([...grid, '--tokens', '300', '--count', '2'])).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('8/8 trials'),
  });
  await run([...grid, '--tokens', '300,400', '--count', '3']);
  await run([...grid, '--tokens', '300']);
  const { run: header, trials } = await record();
  expect(header.suite.count).toBe(3);
  // The first 8 are asked again, to see that the model is the same, and one longer prompt that none is cut.
  expect([trials.length, calls.length, new Set(calls.map(({ prompt }) => prompt)).size]).toEqual([
    24,
    24 + 8 + 1,
    24 + 1,
  ]);
  expect(await readdir(folder)).toHaveLength(1);
});

it('keeps out a second writer, and resumes after a kill with nothing lost or doubled', async () => {
  let hangs = true;
  const { start, run, out, lines, record, calls } = await bench(
    ({ number, say }) => (number < 3 || !hangs) && say(),
  );
  const args = [...TASK, '--count', '8', '--concurrency', '2'];
  const first = start(args);
  onTestFinished(() => void first.child.kill('SIGKILL'));
  await vi.waitFor(() => expect(calls).toHaveLength(5), PATIENCE);
  expectRefusal(await run(args), /Another process/);
  first.child.kill('SIGKILL');
  await first.ended;
  const before = await lines();
  expect(before).toHaveLength(4);
  await appendFile(out, '{"id":"ladder/aper');
  hangs = false;

  expect(await run(args)).toMatchObject({ status: 0, stderr: expect.stringContaining('cut short') });
  expect((await lines()).slice(0, 4).map((line) => JSON.parse(line))).toEqual(
    before.map((line) => JSON.parse(line)),
  );
  // The three finished samples are asked again, to see that the model is the same.
  expect([(await lines()).length, (await record()).trials.length, calls.length]).toEqual([9, 8, 10 + 3]);
});

it('exits 1 with errors left, retries only those, and writes the key nowhere', async () => {
  const { run, record, lines, calls } = await bench(
    ({ number, headers, say, fail }) =>
      number === 1
        ? fail(400, `Odd: ${headers.authorization}`)
        : number === 2
          ? fail(400, 'context_length_exceeded')
          : say(),
    { key: 'sk-secret-123' },
  );
  const args = [...TASK, '--count', '3'];
  const { status, stderr } = await run(args);
  expect(status).toBe(1);
  expect((await record()).trials.map(({ outcome }) => outcome).slice(1)).toEqual(['error', 'too_long']);
  expect(stderr + (await lines())).not.toContain('secret');
  expect((await run(args)).status).toBe(0);
  // The first is the check that the model is the same. This server tells no window, so it may have been raised.
  expect(calls.slice(3).map(({ prompt }) => prompt)).toEqual(calls.slice(0, 3).map(({ prompt }) => prompt));
});

it('leaves untouched a file that holds another run, or none', async () => {
  const { run, out } = await bench();
  await run([...TASK, '--count', '1']);
  const before = await readFile(out);
  for (const [flag, value] of [
    ['model', 'other'],
    ['seed', '1'],
    ['mode', 'reasoning'],
  ] as const) {
    expectRefusal(await run([...TASK, '--count', '2', `--${flag}`, value]), new RegExp(`whose ${flag} is`));
  }
  expect(await readFile(out)).toEqual(before);
  await writeFile(out, 'My notes');
  expectRefusal(await run(TASK), /not a Longtrack run file/);
  expect(await readFile(out, 'utf8')).toBe('My notes');
});

it('stops at a refused key or an unknown model, and leaves no file', async () => {
  const { run, folder, calls } = await bench(({ fail }) => fail(404, 'model "m" not found'), {
    key: 'right-key',
  });
  expectRefusal(await run(TASK, 'wrong-key'), /refused the API key(?!.*wrong-key)/);
  expectRefusal(await run(TASK), /no such model/);
  expect(calls).toHaveLength(1);
  expect(await readdir(folder)).toEqual([]);
});

it.each([
  ['--api-key=SECRET of any shape', /Unknown option '--api-key'.*OPENAI_API_KEY/],
  ['-kSECRET', /Unknown option '-k'/],
  ['--count=sk-SECRET0123456789', /--count cannot be "\[key\]"/],
  ['--seed=SECRET-in-the-environment', /--seed cannot be/],
  ['--model=sk-SECRET0123456789', /holds the API key/],
])('does not echo the key in %s', async (argument, message) => {
  const { run } = await bench();
  const ended = await run([...TASK, argument], 'SECRET-in-the-environment');
  expectRefusal(ended, message);
  expect(ended.stderr).not.toContain('SECRET');
});

it('calls an address with a token in its path, and resumes, with the token stored nowhere', async () => {
  const path = '/Zk93SECRETq7Lp2x/v1';
  const { run, lines } = await bench(
    ({ number, say, fail }) => (number === 1 ? fail(400, `Odd: ${path}`) : say()),
    { path },
  );
  const first = await run([...TASK, '--count', '2']);
  const before = await lines();
  expect([first.status, (await run([...TASK, '--count', '2'])).status]).toEqual([1, 0]);
  expect(before.join()).toContain('Odd: ');
  expect(first.stderr + before + (await lines())).not.toContain('SECRET');
});

it('exits 2 for a server that was never reached', async () => {
  const { run, close } = await bench();
  await close();
  expectRefusal(await run(TASK), /Cannot reach the server at http:\/\/127/);
});

it('runs a dataset, and records it as the source', async () => {
  const { run, record, folder } = await bench();
  const table = join(folder, 'sums.csv');
  await writeFile(
    table,
    'context,question,answer\nAnn has 7 figs.,How many figs?,7\nBo has 2 figs.,How many figs?,2\n',
  );
  expect((await run(['--dataset', table])).status).toBe(0);
  const { run: header, trials } = await record();
  expect(header.sources).toEqual([
    { id: expect.stringMatching(/^sha-/), name: expect.stringContaining('sums'), outline: {} },
  ]);
  expect(trials.map(({ outcome }) => outcome)).toEqual(['correct', 'wrong']);
});

it('hangs up on a server once the answer is settled', async () => {
  // Like llama-server, it continues a started reply and gives its counts with every token.
  const { run, record } = await bench(
    (call) => {
      const usage = { prompt_tokens: tokensIn(call.prompt) + 8 + call.body.messages!.length };
      sendEvents(call, { choices: [], usage: { ...usage, completion_tokens: 1 } });
      call.say({ text: ' 3.\nQuestion: what is the reason?', usage });
    },
    { owner: 'llamacpp' },
  );
  expect((await run([...TASK, '--count', '1'])).status).toBe(0);
  expect((await record()).trials).toMatchObject([{ answer: '3', reply: ' 3.' }]);
});
