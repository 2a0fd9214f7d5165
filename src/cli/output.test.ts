import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeFile, writeFolder } from './output.ts';

let folder: string;
const at = (name: string) => join(folder, name);
const contents = () =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(at(name), 'utf8')]));
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'longtrack-output-'));
  writeFileSync(at('a'), 'earlier');
});
afterEach(() => rmSync(folder, { recursive: true }));

function* breaksOff() {
  yield 'half';
  throw new Error('Broke off.');
}

test('a file that fails midway leaves the earlier one', async () => {
  await expect(writeFile(at('a'), breaksOff())).rejects.toThrow('Broke off.');
  expect(contents()).toEqual({ a: 'earlier' });
});

test('a folder whose last file fails is left as it was', async () => {
  const files = [
    { name: 'a', content: ['new'] },
    { name: 'b', content: breaksOff() },
  ];
  await expect(writeFolder(folder, files)).rejects.toThrow('Broke off.');
  expect(contents()).toEqual({ a: 'earlier' });
});

test('content that fails at once leaves no draft, however the failure and the disk race', async () => {
  for (let attempt = 0; attempt < 300; attempt++)
    await expect(writeFile(at('a'), breaksOff())).rejects.toThrow('Broke off.');
  expect(contents()).toEqual({ a: 'earlier' });
});

test('a link stays a link, and a private file private', async () => {
  chmodSync(at('a'), 0o600);
  symlinkSync(at('a'), at('link'));
  await writeFile(at('link'), ['new']);
  expect(contents()).toEqual({ a: 'new', link: 'new' });
  expect([lstatSync(at('link')).isSymbolicLink(), statSync(at('a')).mode & 0o777]).toEqual([true, 0o600]);
});
