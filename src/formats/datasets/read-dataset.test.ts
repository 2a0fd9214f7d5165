import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { filesOf, jsonLines, read } from '../../../tests/support/datasets.ts';
import { InputError } from '../../core/input-error.ts';
import { SOURCE_ID } from '../../core/tasks/source.ts';
import { readDataset } from './read-dataset.ts';
import { readOwnText } from './read-text.ts';

const TABLE = 'question,answer,document,notes\nWho?,Ada,a.txt,\n';

test('the table is found among its documents, loose or zipped, by its content', async () => {
  const files = {
    'a.txt': 'Ada did.',
    'questions.txt': TABLE,
    'settings.json': '{"x": 1}',
    '.DS_Store': '\0',
  };
  const zipped = zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
  );
  const loose = await readDataset(filesOf(files));
  expect(loose.source).toMatchObject({ name: 'questions', id: expect.stringMatching(SOURCE_ID) });
  expect(loose.notices).toContain('Files that no question uses: 1 of 2.');
  expect(loose.columns.map(({ role }) => role)).toEqual(['question', 'answer', 'documents', undefined]);
  expect((await readDataset(filesOf({ 'all.zip': zipped }))).source).toEqual(loose.source);
});

test.each([
  [{ 'a.csv': TABLE, 'b.csv': TABLE }, /Both "a.csv" and "b.csv" hold questions/],
  [{ 'a.txt': 'Ada', 'b.txt': 'Bo' }, /None of the files is a table/],
  [{ 'a.txt': 'Ada', 'b.csv': 'x,y\n1,2' }, /^"b.csv": No row names the columns/],
  [{ 'a.csv': TABLE }, /No question has all its documents: row 2 needs "a.txt"/],
  [{ 'a.csv': 'question,answer\n' }, /holds no questions/],
  [{ 'a.csv': ' \n' }, /It is empty/],
  [{ 'a.jsonl': '{"x": 1, "y": 2}' }, /Its fields are "x, y"/],
  [{ 'a.xlsx': zipSync({ '[Content_Types].xml': Buffer.from('<x/>') }) }, /Save a table as .xlsx or CSV/],
])('refuses files that are no dataset: %#', async (files, message) => {
  await expect(readDataset(filesOf(files))).rejects.toThrow(message);
});

test('ids are pinned, and follow the documents and the key but not the names', async () => {
  const { id } = await read(TABLE, { 'a.txt': 'Ada did.' });
  expect(id).toMatchInlineSnapshot(`"sha-d8e60b63809e459031dcaf66"`);
  expect((await read(TABLE.replace('a.txt', 'b'), { 'b.md': 'Ada did.\r\n' })).id).toBe(id);
  expect((await read(TABLE, { 'a.txt': 'Bo did.' })).id).not.toBe(id);
  expect((await read(TABLE.replace('Ada', 'Bo'), { 'a.txt': 'Ada did.' })).id).not.toBe(id);
  const { source } = await readOwnText(filesOf({ '10.txt': 'Ten.', '2.md': 'Two.' }));
  expect(source).toMatchObject({ kind: 'text', name: '2 and 1 more', text: 'Two.\n\nTen.' });
  expect(source.id).toMatchInlineSnapshot(`"sha-351ae84de96b363303c83b4a"`);
});

test('a file past the limit is refused unread', async () => {
  const file = { path: 'big.csv', size: 600 * 2 ** 20, bytes: () => expect.unreachable() };
  await expect(readDataset([file])).rejects.toThrow('"big.csv" is 600 MiB, past the limit of 512 MiB');
});

test('a reading reports progress, and stops when it is cancelled', async () => {
  const stopper = new AbortController();
  const steps: string[] = [];
  const reading = readDataset(filesOf({ table: TABLE }), {
    signal: stopper.signal,
    onProgress({ step }) {
      if (steps.push(step) === 2) stopper.abort();
    },
  });
  await expect(reading).rejects.toMatchObject({ name: 'AbortError' });
  expect(steps).toEqual(['Opening the files', 'Reading the file']);
});

test('whatever the fields hold, it is read or refused in one line', async () => {
  const names =
    'input target question answer answers outputs context dataset choices metadata document A B id files';
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('A', '7', 'a.txt', ['x', 'y'], { kind: 'state' }),
  );
  const row = fc.dictionary(fc.constantFrom(...names.split(' ')), value, { minKeys: 4, maxKeys: 6 });
  await fc.assert(
    fc.asyncProperty(row, async (fields) => {
      const outcome = await read(jsonLines(fields)).catch((thrown) => thrown);
      if (!(outcome instanceof Error)) return void expect(outcome.questions).toHaveLength(1);
      expect(outcome).toBeInstanceOf(InputError);
      expect(outcome.message).not.toContain('\n');
    }),
    { numRuns: 400 },
  );
});
