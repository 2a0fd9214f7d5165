// What ten times the file costs, for each reader. Each reading has a process of its own, so that its peak memory is its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { outlineOf } from '../src/experiments/suite/outline.ts';
import { readDataset } from '../src/formats/datasets/read-dataset.ts';
import { filesOf } from '../tests/support/datasets.ts';
import { docxOf, paragraph, xlsxOf } from '../tests/support/office.ts';

const USUAL = 5000;
const HEADER = ['id', 'question', 'answer', 'context', 'topic', 'tokens'];

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
const prose = (index: number): string =>
  `Well ${index} was dug in the spring and is ${index % 90} m deep. `.repeat(4);
const row = (index: number): (string | number)[] => [
  `q${index}`,
  'How deep is it?',
  index % 90,
  prose(index),
  `t${index % 9}`,
  1024 << (index % 4),
];

/** By file name: so many rows or paragraphs, or a tenth as many files. */
const FILES: Record<string, (count: number) => string | Uint8Array> = {
  'table.csv': (count) => [HEADER, ...times(count, row)].join('\n'),
  'table.jsonl': (count) =>
    times(count, (index) =>
      JSON.stringify(Object.fromEntries(row(index).map((cell, at) => [HEADER[at], cell]))),
    ).join('\n'),
  'table.xlsx': (count) => xlsxOf({ rows: [HEADER, ...times(count, row)] }),
  'document.docx': (count) => docxOf(times(count, (index) => paragraph(prose(index))).join('')),
  'document.html': (count) => times(count, (index) => `<p>${prose(index)}</p>`).join(''),
  'document-table.html': (count) =>
    `<table>${times(count, (index) => `<tr><td>${row(index).join('<td>')}`).join('')}</table>`,
  'documents.zip': (count) =>
    zipSync(
      Object.fromEntries(times(count / 10, (index) => [`${index}.txt`, strToU8(prose(index).repeat(10))])),
    ),
};

interface Cost {
  seconds: number;
  mebibytes: number;
}

async function readOnce(path: string): Promise<Cost> {
  const name = basename(path);
  const table: Record<string, string> = name.startsWith('table')
    ? {}
    : { 'q.csv': 'question,answer\nHow deep?,3' };
  const files = filesOf({ ...table, [name]: readFileSync(path) });
  const before = process.cpuUsage();
  outlineOf((await readDataset(files)).source.questions);
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, mebibytes: process.resourceUsage().maxRSS / 1024 };
}

function compare(folder: string): void {
  const rows = Object.entries(FILES).map(([file, make]) => {
    const [usual, large] = [USUAL, 10 * USUAL].map((count): Cost => {
      writeFileSync(join(folder, file), make(count));
      const args = [...process.execArgv, process.argv[1] ?? '', join(folder, file)];
      return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
    }) as [Cost, Cost];
    const [time, memory] = [large.seconds / usual.seconds, large.mebibytes / usual.mebibytes];
    if (Math.max(time, memory) > 10) process.exitCode = 1;
    return {
      file,
      'CPU seconds': `${usual.seconds.toFixed(2)} to ${large.seconds.toFixed(2)}`,
      'time ratio': time.toFixed(1),
      'peak MiB': `${usual.mebibytes.toFixed(0)} to ${large.mebibytes.toFixed(0)}`,
      'memory ratio': memory.toFixed(1),
    };
  });
  console.table(rows);
}

if (process.argv[2]) console.log(JSON.stringify(await readOnce(process.argv[2])));
else {
  const folder = mkdtempSync(join(tmpdir(), 'longtrack-'));
  try {
    compare(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
