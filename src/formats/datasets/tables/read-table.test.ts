import { gzipSync, brotliCompressSync } from 'node:zlib';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { jsonLines, read } from '../../../../tests/support/datasets.ts';

const CLEAN = 'question,answer,context\nHow deep?,3.5,"Café well:\n3.5 m, ""dry"""\nWho?,Zoë,Zoë dug it.\n';
const RECORDS = [
  { question: 'How deep?', answer: '3.5', context: 'Café well:\n3.5 m, "dry"' },
  { question: 'Who?', answer: 'Zoë', context: 'Zoë dug it.' },
];
const GERMAN =
  'Frage;Antwort;Kontext\r\nHow deep?;3,50;"Café well:\n3.5 m, ""dry"""\r\nWho?;Zoë;Zoë dug it.\r\n;;\r\n';

function parquet(codec: 'SNAPPY' | 'GZIP' | 'BROTLI') {
  const columnData = (['question', 'answer', 'context'] as const).map((name) => ({
    name,
    data: RECORDS.map((record) => record[name]),
  }));
  const compressors = {
    GZIP: (bytes: Uint8Array) => gzipSync(bytes),
    BROTLI: (bytes: Uint8Array) => brotliCompressSync(bytes),
  };
  return new Uint8Array(parquetWriteBuffer({ columnData, codec, compressors, rowGroupSize: 1 }));
}

test.each(
  Object.entries({
    'a byte order mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    'CR alone': CLEAN.replaceAll('\n', '\r'),
    'decomposed accents': CLEAN.normalize('NFD'),
    'German Excel': Buffer.from(GERMAN, 'latin1'),
    'Unicode text': Buffer.from(`\ufeff${GERMAN.replaceAll(';', '\t')}`, 'utf16le'),
    'a separator line': `sep=;\n${GERMAN}`,
    'titles and empty rows': `Questions, answers, and more,,\n,,\n${CLEAN}\n,,\n`,
    'other headings': CLEAN.replace('question,answer,context', ' QUERY ,Correct Answer,Passage (text)'),
    'a header repeated': CLEAN.replace('Who?', 'question,answer,context\nWho?'),
    'JSON lines': jsonLines(...RECORDS),
    'a code fence': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
    'no-break spaces': CLEAN.replaceAll(' ', '\u00a0'),
    "a comment and Python's NaN": `# Made today\n${jsonLines(...RECORDS).replace('{', '{"score": NaN, ')}`,
    'a JSON list': JSON.stringify(RECORDS, null, 2),
    'a wrapped list': JSON.stringify({ version: 1, data: RECORDS }),
    'indented objects': RECORDS.map((record) => JSON.stringify(record, null, 2)).join('\n'),
    'Parquet with Snappy': parquet('SNAPPY'),
    'Parquet with gzip': parquet('GZIP'),
    'Parquet with Brotli': parquet('BROTLI'),
  }),
)('%s reads as the clean file does', async (_, content) => {
  expect((await read(content)).source).toEqual((await read(CLEAN)).source);
});

test.each([
  ['Title\nquestion,answer\nWho?,Ada\nWhen?,"May\n', /Row 4: A quoted cell/],
  ['question,answer\n\nWho, then?,Ada\n', /Row 3 has 3 cells, and the header 2/],
  ['question,answer\nWhen was it?,45444\n', /Row 2: .* number for 2024-06-01/],
  ['question,answer\nWho?,\n', /Row 2: It has no answer/],
  ['question,Answer,answer\nWho?,Ada,Bo\n', /Two columns are named "answer"/],
  ['question,answer,expected\nWho?,Ada,Bo\n', /"answer" and "expected" could each be the answer/],
  [`${jsonLines(RECORDS[0]!)}\n{"question": "Who`, /Line 3 does not start a whole JSON object/],
  [`${jsonLines(RECORDS[0]!)}7`, /Line 2 is not an object/],
  ['[\n{"question": "a"\n"answer": "b"}]', /not valid JSON at line 3/],
  ['{"question": "Which?", "answer": 12345678901234567890}', /too long to be read exactly/],
  [parquet('SNAPPY').slice(0, -20), /Parquet file is damaged/],
  [Buffer.from('question,answer\nWho?,\xcf\xf3\xf8\xea\xe8\xed\n', 'latin1'), /Save it as UTF-8/],
  [Buffer.concat([Buffer.from(CLEAN), Buffer.from('Where?,Café,x', 'latin1')]), /Save it as UTF-8/],
  [Buffer.from(CLEAN, 'utf16le'), /save it as UTF-8/],
  [gzipSync(CLEAN), /Unpack it first/],
])('a broken table is refused with the place or the cause: %#', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});
