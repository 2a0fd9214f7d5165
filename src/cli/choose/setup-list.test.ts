import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { readSetupList } from './setup-list.ts';

const folder = await mkdtemp(join(tmpdir(), 'longtrack-setups-'));
afterAll(() => (vi.unstubAllEnvs(), rm(folder, { recursive: true })));

test("one key never goes to two other people's servers", async () => {
  vi.stubEnv('OPENAI_API_KEY', 'sk-usual');
  vi.stubEnv('OTHER_KEY', 'sk-other');
  const keysOf = async (...entries) => {
    const path = join(folder, 'setups.json');
    await writeFile(
      path,
      JSON.stringify(entries.map((entry, at) => ({ label: `s${at}`, model: 'm', ...entry }))),
    );
    return (await readSetupList(path, 'direct')).map(({ key }) => key);
  };
  const [local, one, two] = ['localhost:8080', 'https://one.test/v1', 'https://two.test/v1'].map(
    (endpoint) => ({ endpoint }),
  );
  expect(await keysOf(one, one, local, {})).toEqual(['sk-usual', 'sk-usual', 'sk-usual', '']);
  expect(await keysOf(one, two, { ...two, keyVariable: 'OTHER_KEY' })).toEqual(['', '', 'sk-other']);
});

test('a folder gives its GGUF models, largest first, and a split one once', async () => {
  const sizes = {
    'small.gguf': 1,
    'big-00001-of-00002.gguf': 2,
    'big-00002-of-00002.gguf': 2,
    'mid.GGUF': 3,
    'mmproj-big.gguf': 9,
    '._mid.gguf': 9,
  };
  for (const [name, size] of Object.entries(sizes)) await writeFile(join(folder, name), 'x'.repeat(size));
  expect((await readSetupList(folder, 'direct')).map(({ label }) => label)).toEqual(['big', 'mid', 'small']);
});
