import { mkdtemp, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { playDemo, record } from '../scripts/record-demo.ts';
import { replay, requestKey } from '../src/demo/recording.ts';
import { readRecordingFile, storedRecording } from '../src/demo/recording-file.ts';
import { mockServer } from './support/mock-server.ts';

test('the stored recording holds all that the demo asks and no more; if not, run scripts/record-demo.ts', async () => {
  const recording = await storedRecording();
  const stored = replay(recording, { wordMs: 0 });
  const asked = new Set<string>();
  await playDemo({ ...stored, ask: (request) => (asked.add(requestKey(request)), stored.ask(request)) });
  expect(asked).toEqual(new Set(Object.keys(recording.results)));
});

const asking =
  (...prompts: string[]) =>
  async (responder) => {
    for (const prompt of prompts) await responder.ask({ prompt, think: true, maxTokens: 16 });
  };

test('the script resumes after a fault, drops what is not asked for, and keeps to one model', async () => {
  let broken = 'two';
  const server = await mockServer(({ prompt, say, fail }) =>
    prompt === broken ? fail(400, 'Not today') : say({ text: `re ${prompt}` }),
  );
  onTestFinished(server.close);
  const out = join(await mkdtemp(join(tmpdir(), 'longtrack-')), 'replies.jsonl');
  const options = { endpoint: server.url, model: 'm', out, report() {} };
  const replies = async () =>
    Object.values(readRecordingFile(await readFile(out, 'utf8')).results).map(({ text }) => text);

  await expect(record(asking('one', 'two'), options)).rejects.toThrow('Not today');
  expect(await replies()).toEqual(['re one']);
  broken = '';
  await record(asking('one', 'two'), options);
  expect(await replies()).toEqual(['re one', 're two']);
  expect(server.calls.filter(({ prompt }) => prompt === 'one')).toHaveLength(1);
  await record(asking('two'), options);
  expect(await replies()).toEqual(['re two']);
  expect(await readFile(out, 'utf8')).not.toContain('127.0.0.1');
  await expect(record(asking('two'), { ...options, model: 'other' })).rejects.toThrow('holds replies of "m"');
});
