import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkedReferences, LIST } from '../scripts/references.ts';

const references = checkedReferences();

test('every reference result is made again here, and the list is current (npx tsx scripts/references.ts)', () => {
  expect(references.length).toBeGreaterThanOrEqual(3);
  expect(JSON.parse(readFileSync(LIST, 'utf8'))).toEqual(references);
});

test('a file with a grade that its reply does not earn is refused', () => {
  const lines = readFileSync(`public/${references[0].address}`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const trial = lines.find(({ outcome }) => outcome === 'wrong');
  const flattered = {
    ...trial,
    outcome: 'correct',
    score: 1,
    answer: trial.sample.target,
    diagnosis: undefined,
  };
  const folder = mkdtempSync(join(tmpdir(), 'longtrack-'));
  writeFileSync(
    join(folder, 'a.longtrack.jsonl'),
    [lines[0], flattered].map((line) => `${JSON.stringify(line)}\n`).join(''),
  );
  writeFileSync(join(folder, 'a.txt'), 'Edited.');
  expect(() => checkedReferences(folder)).toThrow(`a.longtrack.jsonl: ${trial.id} is wrong`);
});
