import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { createEndpointEngine, describeServedModel } from '../../src/engines/endpoint/engine.ts';
import { readRunFile } from '../../src/formats/run-file.ts';
import { addCells, exportedRun, finish, start, test as base, visit } from '../support/app.ts';
import { findLlamaServer, LLAMA_REMEDY, startLlamaServer } from '../support/llama-server.ts';
import { need } from '../support/optional.ts';
import { addServedModel } from '../support/served-model.ts';
import { testModel } from '../support/test-model.ts';

const KEY = 'a-key-for-tests';
const WINDOW = 512;

const test = base.extend<{ url: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  url: async ({}, use) => {
    const server = await startLlamaServer(
      need(findLlamaServer(), LLAMA_REMEDY),
      await testModel(),
      WINDOW,
      KEY,
    );
    await use(server.url);
    await server.stop();
  },
});

test(
  'a real server continues a prefix, gives logprobs, and owns up to its window',
  { tag: '@release' },
  async ({ url }) => {
    await expect(describeServedModel(url, 'm', { key: 'wrong' })).rejects.toThrow(/refused the API key/);
    const model = await describeServedModel(url, 'm', { key: KEY });
    const engine = createEndpointEngine({ key: KEY });
    expect(model.trainedLength).toBe(8192);
    expect(await engine.load({ model, window: 0 })).toMatchObject({ window: WINDOW });

    const counting = {
      prompt: 'Count from 1 to 1000.',
      answerPrefix: '1, 2, 3, 4,',
      think: false,
      maxTokens: 6,
    };
    expect(await engine.generate(counting)).toMatchObject({
      text: ' 5, 6,',
      finish: 'length',
      sent: { answerPrefix: counting.answerPrefix },
    });
    const { logprobs } = await engine.likelihood({ prompt: '1, 2, 3, 4,', candidates: [...'0123456789'] });
    expect(Math.exp(logprobs['5']!)).toBeGreaterThan(0.5);
    await expect(engine.generate({ ...counting, prompt: '7 '.repeat(WINDOW) })).rejects.toMatchObject({
      kind: 'too_long',
    });
  },
);

test(
  'the command line and the page get the same replies from a real server',
  { tag: '@release' },
  async ({ url, page }, info) => {
    const out = info.outputPath('run.longtrack.jsonl');
    const flags = `--model m --endpoint ${url} --task ladder/aperiodic --set steps=1 --count 2 --out`.split(
      ' ',
    );
    const { status, stderr } = spawnSync(process.execPath, ['dist-cli/longtrack.js', 'run', ...flags, out], {
      env: { ...process.env, OPENAI_API_KEY: KEY },
      encoding: 'utf8',
    });
    expect(status, stderr).toBe(0);
    const { trials } = readRunFile(await readFile(out)).record;
    expect(trials.map(({ answer }) => answer)).toEqual(Array(2).fill(expect.stringMatching(/^\d+$/)));

    await addServedModel(page, url, KEY);
    await visit(page, 'Run it.');
    await addCells(page, 'ladder/aperiodic', { steps: '1' });
    await start(page, 2);
    await finish(page);
    expect((await exportedRun(page)).trials).toMatchObject(
      trials.map(({ id, answer, decoding }) => ({ id, answer, decoding })),
    );
  },
);
