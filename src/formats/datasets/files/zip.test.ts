import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { filesOf } from '../../../../tests/support/datasets.ts';
import { unzipAll } from './content.ts';
import { spellingsOf } from './documents.ts';
import { listZip } from './zip.ts';

const TEXT = Buffer.from('The tide came in. '.repeat(5000));
const zipOf = (name: string, level: 0 | 6 = 6) => Buffer.from(zipSync({ [name]: TEXT }, { level }));
const entryAt = (zip: Buffer) => zip.lastIndexOf('PK\x01\x02');
const unpacked = async (zip: Buffer) => Buffer.from(await (await listZip('a.zip', zip))[0]!.bytes());

test.each([0, 6] as const)('unpacks at level %i, and notices one changed byte', async (level) => {
  const zip = zipOf('a.txt', level);
  expect((await unpacked(zip)).equals(TEXT)).toBe(true);
  zip[60]! ^= 1;
  await expect(unpacked(zip)).rejects.toThrow('"a.zip" is damaged');
});

test('refuses a zip that is cut short, has a password, or unpacks past the limit', async () => {
  const zip = zipOf('a.txt');
  await expect(listZip('a.zip', zip.subarray(0, -30))).rejects.toThrow('damaged or incomplete');
  zip.writeUInt16LE(1, entryAt(zip) + 8);
  zip.writeUInt16LE(1, 6);
  await expect(unpacked(zip)).rejects.toThrow('password');
  zip.writeUInt32LE(2 ** 30, entryAt(zip) + 24);
  await expect(unzipAll(filesOf({ 'a.zip': zip }), new Set())).rejects.toThrow(
    'is 1,024 MiB, past the limit of 512 MiB',
  );
});

test('does not unpack more than an entry states', async () => {
  const zip = zipOf('a.txt');
  zip.writeUInt32LE(10, entryAt(zip) + 24);
  await expect(unpacked(zip)).rejects.toThrow('damaged');
});

test('reads UTF-8 names that are not marked as such, and DOS names', async () => {
  const zip = zipOf('Başev.txt');
  zip.writeUInt16LE(0, entryAt(zip) + 8);
  expect((await listZip('a.zip', zip))[0]!.path).toBe('Başev.txt');
  const dos = zipOf('cafX.txt');
  dos[dos.lastIndexOf('X.txt')] = 0x82;
  expect((await listZip('a.zip', dos))[0]!.path).toBe('café.txt');
});

test.each(['EUΓÇÖs Act', 'EUâ€™s Act', 'EUâ\x80\x99s Act'])('repairs the name %j', (name) => {
  expect(spellingsOf(name)).toContain('EU’s Act');
});
