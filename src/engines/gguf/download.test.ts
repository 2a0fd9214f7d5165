import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { download, type Draft } from './download.ts';
import { remoteSource } from './remote.ts';

const FILE = 'abcdefghij';
const VERSION = '10 "one"';
const firstWaitMs = 0;

async function serve(respond: RequestListener): Promise<string> {
  const server = createServer(respond);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/m.gguf`;
}

/** Knows ranges, and hangs up after `most` bytes of each answer. */
const ranged =
  (most = Infinity): RequestListener =>
  ({ headers }, response) => {
    const start = Number(/\d+/.exec(headers.range ?? '0'));
    if (start >= FILE.length) return response.writeHead(416).end();
    const range = headers.range && { 'Content-Range': `bytes ${start}-9/10` };
    response.writeHead(range ? 206 : 200, { ETag: '"one"', 'Content-Length': 10 - start, ...range });
    if (start + most >= FILE.length) return response.end(FILE.slice(start));
    response.write(FILE.slice(start, start + most));
    setTimeout(() => response.destroy(), 50);
  };

function draftOf(text = '', version = ''): Draft & { text(): string } {
  return {
    text: () => text,
    size: () => text.length,
    version: () => version,
    restart: (next) => void ([text, version] = ['', next]),
    append: (bytes) => void (text += Buffer.from(bytes).toString()),
  };
}

test('keeps trying for as long as each attempt gets further', async () => {
  const draft = draftOf();
  await download(await serve(ranged(3)), draft, { firstWaitMs });
  expect(draft.text()).toBe(FILE);
});

test.each([
  ['a start of the same file', 'abcd', VERSION],
  ['all of it', FILE, VERSION],
  ['a start of an older file', 'WXYZ', '10 "zero"'],
  ['an older, longer file', 'X'.repeat(20), '20 "zero"'],
  ['bytes of unknown origin', 'WXYZ', ''],
])('ends with the right bytes when it already holds %s', async (_, text, version) => {
  const draft = draftOf(text, version);
  await download(await serve(ranged()), draft, { firstWaitMs });
  expect(draft.text()).toBe(FILE);
});

test('starts again on a server that knows no ranges, and reads a header from one', async () => {
  const url = await serve((_, response) => response.setHeader('ETag', '"one"').end(FILE));
  const draft = draftOf('abcd', VERSION);
  await download(url, draft, { firstWaitMs });
  expect(draft.text()).toBe(FILE);
  const source = await remoteSource(url);
  expect([source.size, Buffer.from(await source.read(2, 5)).toString()]).toEqual([10, 'cde']);
});

test('gives up on a download that is always cut at the same place', async () => {
  await expect(download(await serve(ranged(1)), draftOf(), { firstWaitMs })).rejects.toMatchObject({
    kind: 'download',
  });
});

test.each([
  [503, 5, /HTTP 503/],
  [404, 1, /HTTP 404. Check the address/],
  [401, 1, /gated/],
])('HTTP %i is asked %i times', async (status, times, message) => {
  let asked = 0;
  const url = await serve((_, response) => (asked++, response.writeHead(status).end()));
  await expect(download(url, draftOf(), { firstWaitMs })).rejects.toThrow(message);
  expect(asked).toBe(times);
});

test('Stop ends a download that has stalled', async () => {
  const stop = new AbortController();
  const url = await serve((_, response) => response.write('a'));
  const call = download(url, draftOf(), { signal: stop.signal, onProgress: (done) => done && stop.abort() });
  await expect(call).rejects.toMatchObject({ kind: 'stopped' });
});
