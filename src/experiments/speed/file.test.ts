import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { makeSpeed } from '../../../tests/support/speeds.ts';
import { writeSpeedCsv } from './csv.ts';
import { readSpeedFile, speedFileName, writeSpeedFile } from './file.ts';
import { summarizeSpeed } from './summary.ts';

const record = makeSpeed(undefined, { machine: { name: '=Zoë’s "PC"', powerMode: 'quiet' } });
const text = writeSpeedFile({ ...record, imported: true });

it('reads back what it wrote, however it was saved since', () => {
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
  ]) {
    expect(readSpeedFile(bytes)).toEqual(record);
  }
  expect(speedFileName(record)).toBe('2026-01-02-030405-zoe-s-pc-qwen2-5-0-5b.longtrack-speed.json');
});

it('reads a file of version 1, from a real measurement', () => {
  const real = readSpeedFile(readFileSync('tests/fixtures/stored/version-1.longtrack-speed.json'));
  expect(summarizeSpeed(real)).toMatchObject({ repeats: 3, isHeadline: false, longest: 256 });
});

it.each([
  ['', 'is empty'],
  ['[1]', 'not a Longtrack speed result'],
  ['GGUF\0\0', 'not a Longtrack speed result'],
  ['{"format":"longtrack-run","version":1}\n{}', 'on the Results page'],
  [text.slice(0, 400), 'cut short'],
  [text.replace('"version": 1', '"version": 2'), 'is version 2, and this release reads version 1'],
  [text.replace('"wallMs": ', '"wallMs": -'), 'Field "passes.0.wallMs"'],
])('refuses bad file %#', (content, message) => {
  expect(() => readSpeedFile(Buffer.from(content))).toThrow(message);
});

it('writes a row a pass, in which a name stays text', () => {
  const { data } = Papa.parse(writeSpeedCsv(record), { header: true, skipEmptyLines: true });
  expect(data).toHaveLength(15);
  expect(data[2]).toMatchObject({
    machine: `'=Zoë’s "PC"`,
    depth: '4096',
    prefill_tokens_per_s: '500',
    hidden: 'false',
  });
});
