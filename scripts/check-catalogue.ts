import { Command } from 'commander';
import { z } from 'zod';
import { messageOf } from '../src/core/input-error.ts';
import { CATALOGUE } from '../src/engines/catalogue/catalogue.ts';
import { parseMirror, withMirrors, type Mirrors } from '../src/engines/catalogue/mirror.ts';
import { atRevision, type Model } from '../src/engines/model.ts';

const TIMEOUT_MS = 30_000;
/** The sizes of WebLLM builds are computed from parameter counts. Those of GGUF files are exact. */
const COMPUTED_SIZE_TOLERANCE = 0.05;

const shardList = z.object({
  records: z.array(z.object({ dataPath: z.string(), nbytes: z.number() })).min(1),
});

async function request(method: 'GET' | 'HEAD', url: string): Promise<Response> {
  const options = {
    method,
    headers: { 'Accept-Encoding': 'identity' },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const response = await fetch(url, options).catch((cause: Error) => {
    throw new Error(`${url} did not answer: ${messageOf(cause.cause ?? cause)}`, { cause });
  });
  if (!response.ok) throw new Error(`${url} answered HTTP ${response.status}`);
  return response;
}

async function sizeOfFile(url: string): Promise<number> {
  const length = (await request('HEAD', url)).headers.get('Content-Length');
  if (length === null) throw new Error(`${url} did not give its size`);
  return Number(length);
}

async function sizeOfWeights(folder: string): Promise<number> {
  const listUrl = `${folder}/tensor-cache.json`;
  const list = shardList.safeParse(await (await request('GET', listUrl)).json().catch(() => null));
  if (!list.success) throw new Error(`${listUrl} is not a list of shards`);
  const { records } = list.data;
  const files = ['mlc-chat-config.json', 'tokenizer.json', 'tokenizer_config.json'];
  for (const file of [...files, ...records.map(({ dataPath }) => dataPath)]) {
    await request('HEAD', `${folder}/${file}`);
  }
  return records.reduce((sum, { nbytes }) => sum + nbytes, 0);
}

async function check({ source, downloadBytes }: Model): Promise<void> {
  const expectSize = (served: number, tolerance: number): void => {
    if (Math.abs(served - downloadBytes) <= tolerance * downloadBytes) return;
    throw new Error(`listed as ${downloadBytes} bytes, served as ${served}`);
  };
  if (source.kind === 'url') expectSize(await sizeOfFile(atRevision(source.url, source.revision)), 0);
  if (source.kind === 'mlc') {
    await request('HEAD', atRevision(source.library, source.libraryRevision));
    expectSize(
      await sizeOfWeights(`${source.weights}/resolve/${source.revision ?? 'main'}`),
      COMPUTED_SIZE_TOLERANCE,
    );
  }
}

async function checkAll(mirrors: Mirrors): Promise<void> {
  let failed = 0;
  for (const model of CATALOGUE) {
    try {
      await check(withMirrors(model, mirrors));
      console.log(`ok    ${model.id}`);
    } catch (thrown) {
      failed++;
      console.log(`FAIL  ${model.id}: ${messageOf(thrown)}`);
    }
  }
  console.log(`${CATALOGUE.length - failed} of ${CATALOGUE.length} builds are as listed.`);
  process.exitCode = failed === 0 ? 0 : 1;
}

const program = new Command('check-catalogue')
  .description('Checks every address and size in the catalogue, without downloading weights.')
  .option('--models <url>', 'a mirror of the model hub', parseMirror, '')
  .option('--libraries <url>', "a mirror of WebLLM's compiled libraries", parseMirror, '')
  .action(checkAll);

await program.parseAsync().catch((thrown: unknown) => program.error(messageOf(thrown), { exitCode: 2 }));
