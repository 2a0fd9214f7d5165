import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readSpeedFile } from '../../src/experiments/speed/file.ts';
import { summarizeSpeed } from '../../src/experiments/speed/summary.ts';
import { startMirror } from '../support/mirror.ts';
import { mockServer } from '../support/mock-server.ts';
import { tinyModel } from '../support/tiny-model.ts';
import { headless, PATIENCE } from './headless.ts';
import { expectRefusal, longtrack, startLongtrack } from './longtrack.ts';

vi.setConfig({ testTimeout: 600_000 });

const SHORT = ['--depths', '128,256', '--repeats', '2', '--reply-tokens', '4'];
const HEADLINE_PATH = '/Qwen/Qwen2.5-0.5B-Instruct-GGUF/resolve/main/qwen2.5-0.5b-instruct-q8_0.gguf';

const resultIn = async (path: string) => readSpeedFile(await readFile(path));

it('measures the headline model by default, and calls no other file at its address the headline', async () => {
  const { run, out } = await headless('speed');
  const mirror = await startMirror({ [HEADLINE_PATH]: await tinyModel({ trainedLength: 1024 }) });
  onTestFinished(mirror.close);
  const { status, stdout, stderr } = await run([
    ...[...SHORT, '--mirror', mirror.url, '--machine', 'Rack 3', '--power-mode', 'quiet'],
    ...['--cpu', '--climb', '--sustained', '1', '--json'],
  ]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('Back end: wasm') });

  const record = await resultIn(out);
  expect(record).toMatchObject({
    status: 'done',
    model: { id: 'qwen2.5-0.5b-q8_0' },
    machine: { name: 'Rack 3', powerMode: 'quiet' },
    settings: { cpuOnly: true, threads: 1, sustainedSeconds: 1 },
    engine: { backend: 'wasm', threads: 1 },
  });
  expect(new Set(record.passes.map(({ stage }) => stage))).toEqual(
    new Set(['warm-up', 'repeat', 'sustained', 'climb']),
  );
  for (const { depth, usage, firstTokenMs, charging } of record.passes) {
    expect(usage).toMatchObject({ promptTokens: depth, cachedTokens: 0, replyTokens: 4 });
    expect([typeof firstTokenMs, typeof charging]).toEqual(['number', 'boolean']);
  }
  expect(record.answers).toHaveLength(4);
  expect(JSON.parse(stdout)).toMatchObject({
    machine: 'Rack 3',
    backend: 'wasm',
    headline: false,
    score: summarizeSpeed(record).score,
    standardSuiteSeconds: expect.any(Number),
    flags: expect.arrayContaining([{ kind: 'build', message: expect.any(String) }]),
  });
});

it('measures a server, and keeps a finished result beside one that is stopped', async () => {
  const { out, folder } = await headless('speed');
  let hangsAfter = Infinity;
  const server = await mockServer(({ number, say }) => number < hangsAfter && say());
  onTestFinished(server.close);
  const start = () =>
    startLongtrack([
      'speed',
      '--model',
      'm',
      '--endpoint',
      server.url,
      '--out',
      out,
      ...SHORT,
      '--no-answers',
    ]);

  const { status, stdout } = await start().ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Score with m .*! Non-default settings.*Back end +Server.*\n128 .*\n256 /s);
  const finished = await resultIn(out);
  expect(finished).toMatchObject({ status: 'done', answers: [] });

  hangsAfter = 2 * server.calls.length - 1;
  const second = start();
  await vi.waitFor(() => expect(server.calls.length).toBeGreaterThan(hangsAfter), PATIENCE);
  second.child.kill('SIGINT');
  expect(await second.ended).toMatchObject({
    status: 130,
    stderr: expect.stringContaining('unfinished.json'),
  });
  expect(await resultIn(out)).toEqual(finished);
  const stopped = await resultIn(join(folder, 'out.unfinished.json'));
  expect([stopped.status, summarizeSpeed(stopped).repeats]).toEqual(['stopped', 1]);

  hangsAfter = Infinity;
  await start().ended;
  expect((await resultIn(out)).id).not.toBe(finished.id);
  expect(await readdir(folder)).toEqual(['out.json']);
});

it('refuses bad input before it measures, and replaces no other kind of file', async () => {
  const { run, out, folder } = await headless('speed');
  expectRefusal(longtrack(['speed', '--endpoint', 'http://127.0.0.1:1', '--out', out]), /Give --model/);
  expectRefusal(await run(['--depths', '512,deep']), /--depths cannot be "deep"/);
  expectRefusal(await run(['--out', folder]), /Give a file/);
  await writeFile(out, 'My notes');
  expectRefusal(await run([]), /not a speed result/);
  expectRefusal(await run(['--out', join(out, 'below.json')]), /Cannot write/);
  expect(await readFile(out, 'utf8')).toBe('My notes');
});
