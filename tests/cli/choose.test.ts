import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readRunFile } from '../../src/formats/run-file.ts';
import { freePort } from '../support/llama-server.ts';
import { type Call, mockServer } from '../support/mock-server.ts';
import { solveLadder } from '../tasks/kits/ladder-solver.ts';
import { expectRefusal, startLongtrack } from './longtrack.ts';

const TASK = ['--task', 'ladder/aperiodic', '--set', 'steps=2', '--max-loss', '20'];

const solves = (ms: number) => async (call: Call) => {
  if (!call.body.messages) return call.fail(404, 'Not found');
  await sleep(ms);
  call.say({ text: call.prompt.includes('```') ? solveLadder(call.prompt) : 'yes' });
};

async function place() {
  const folder = await mkdtemp(join(tmpdir(), 'longtrack-choose-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [file, out] = [join(folder, 'setups.json'), join(folder, 'out')];
  async function start(setups: unknown, args = TASK, key = '') {
    await writeFile(file, typeof setups === 'string' ? setups : JSON.stringify(setups));
    return startLongtrack(['choose', file, '--out', out, '--json', ...args], key);
  }
  return { folder, out, start, choose: async (...args) => (await start(...args)).ended };
}

async function served(label: string, answer) {
  const server = await mockServer(answer);
  onTestFinished(server.close);
  return { ...server, entry: { label, model: 'm', endpoint: server.url } };
}

test('choose picks the quickest that is as good, names what fails, and resumes without asking again', async () => {
  const servers = [
    await served('Full', solves(25)),
    await served('hangs', () => undefined),
    await served('quick', solves(0)),
    await served('wrong', ({ say }) => say({ text: '77' })),
  ];
  const dead = { label: 'dead', model: 'm', endpoint: `http://127.0.0.1:${await freePort()}/v1` };
  const setups = [...servers.map(({ entry }) => entry), dead];
  const { choose, out } = await place();
  const { status, stdout, stderr } = await choose(setups, [...TASK, '--timeout', '1']);
  const answer = JSON.parse(stdout);
  expect([status, answer.pick]).toEqual([0, 'quick']);
  expect(answer.setups).toMatchObject([
    { label: 'Full', status: 'reference', accuracy: 1, loss: 0, secondsPerAnswer: expect.closeTo(0.03, 0) },
    { status: 'undecided', scored: 0, loss: null, fault: { kind: 'hangs' } },
    { status: 'as_good', accuracy: 1, loss: 0, high: expect.closeTo(0.17, 1) },
    { status: 'worse', accuracy: 0, loss: 1 },
    { status: 'undecided', secondsPerAnswer: null, fault: { kind: 'failed' } },
  ]);
  expect(stderr).toMatch(/hangs: hangs\..*dead: failed\./s);
  expect(await readFile(join(out, 'choice.md'), 'utf8')).toMatch(/^## Run quick/);
  expect(await readFile(join(out, 'choice.html'), 'utf8')).toContain('<svg');

  const asked = servers.map(({ calls }) => calls.length);
  const rest = [0, 2, 3].map((at) => setups[at]);
  expect(JSON.parse((await choose(rest)).stdout).pick).toBe('quick');
  expect(servers.map(({ calls }) => calls.length)).toEqual(asked);
  expectRefusal(await choose(rest, [...TASK, '--seed', '4']), /differs in its seed/);
  expectRefusal(
    await choose([rest[0], { ...rest[1], system: 'Be brief.' }]),
    /another set-up with the label "quick"/,
  );
}, 60_000);

/** A server of its own process, which says as llama-server does what it has allocated. */
const SERVER = `
require('node:http').createServer(async (request, response) => {
  const target = process.argv[2] + request.url;
  const body = request.method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
  const answer = await fetch(target, { method: request.method, body });
  response.writeHead(answer.status, { 'Content-Type': answer.headers.get('Content-Type') }).end(await answer.text());
}).listen(process.argv[1], '127.0.0.1');
console.error('load_tensors: CPU_Mapped model buffer size = 100.00 MiB ' + process.argv[3]);`;

test('a command starts a server with no shell, its memory is read, and a kill leaves no server and loses no trial', async () => {
  const { start, choose, out, folder } = await place();
  const [slow, quick] = [await served('slow', solves(20)), await served('quick', solves(0))];
  const port = await freePort();
  const endpoint = `http://127.0.0.1:${port}/v1`;
  const setups = [slow, quick].map(({ entry, url }) => ({
    ...entry,
    endpoint,
    command: [process.execPath, '-e', SERVER, String(port), new URL(url).origin, `; touch ${folder}/shell`],
  }));
  setups.push({ label: 'absent', model: 'm', endpoint, command: ['no-such-program-here'] });

  const { child, ended } = await start(setups);
  await vi.waitUntil(() => slow.calls.length > 20, { timeout: 30_000 });
  child.kill('SIGKILL');
  await ended;
  await vi.waitUntil(
    () =>
      fetch(`${endpoint}/models`).then(
        () => false,
        () => true,
      ),
    { timeout: 10_000 },
  );
  const trialsOf = async () => readRunFile(await readFile(join(out, 'slow.longtrack.jsonl'))).record.trials;
  const before = await trialsOf();

  const answer = JSON.parse((await choose(setups)).stdout);
  expect(answer.pick).toBe('quick');
  expect(answer.setups[1].memory).toEqual({ bytes: 100 * 2 ** 20, source: 'engine' });
  expect(answer.setups[2].fault.message).toContain('ENOENT');
  expect(await trialsOf()).toEqual(expect.arrayContaining(before));
  expect((await readdir(folder)).sort()).toEqual(['out', 'setups.json']);
  expect(await readFile(join(out, 'state.longtrack-choice.json'), 'utf8')).not.toContain('createServer');
}, 90_000);

test('a server that is there already is not scored in place of the one that a command would start', async () => {
  const { entry } = await served('a', solves(0));
  const { choose } = await place();
  const { stdout } = await choose(
    [entry, { ...entry, label: 'b', command: [process.execPath, '-v'] }],
    [...TASK, '--count', '2'],
  );
  expect(JSON.parse(stdout).setups[1]).toMatchObject({
    scored: 0,
    fault: { message: expect.stringContaining('already answers') },
  });
});

test('a bad list is refused in one line, before anything is run', async () => {
  const { choose, folder } = await place();
  const [a, b] = ['a', 'b'].map((label) => ({ label, model: 'm', endpoint: 'http://127.0.0.1:9/v1' }));
  const cases = [
    ['[{"label": "a",}]', /not valid JSON/],
    [{ setups: [a, b] }, /holds no list/],
    [[a], /from 2 to 12 set-ups, not 1/],
    [[a, a], /Two set-ups have the label "a"/],
    [[a, { ...b, kv_cache: 'q4_0' }], /Set-up 2 has no field "kv_cache"/],
    [[a, { ...b, command: 'llama-server -m b.gguf' }], /"command" to be a list of arguments/],
    [[a, { ...b, kvCache: 'q4_0' }], /"b": A server's KV cache is set when it starts/],
  ];
  for (const [setups, message] of cases) expectRefusal(await choose(setups), message);
  await mkdir(join(folder, 'models'));
  expectRefusal(
    await startLongtrack(['choose', join(folder, 'models'), ...TASK, '--out', folder]).ended,
    /GGUF files, not 0/,
  );
  expect((await readdir(folder)).sort()).toEqual(['models', 'setups.json']);
}, 60_000);
