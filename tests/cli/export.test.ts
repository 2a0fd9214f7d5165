import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import type { RunRecord } from '../../src/core/records/run.ts';
import { datasetCell } from '../../src/core/tasks/imported.ts';
import { generateSample } from '../../src/core/tasks/sample.ts';
import { cellKey } from '../../src/core/tasks/sample-id.ts';
import { writeRunFile } from '../../src/formats/run-file.ts';
import { read } from '../support/datasets.ts';
import { makeCellTrials, makeRun, makeTrial, recordOf } from '../support/trials.ts';
import { BUILT, expectRefusal, longtrack } from './longtrack.ts';

const folder = mkdtempSync(join(tmpdir(), 'longtrack-export-'));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (...names: string[]) => join(folder, ...names);
const textAt = (...names: string[]) => readFileSync(at(...names), 'utf8');
const fileOf = (record: RunRecord) => [...writeRunFile(record)].join('');

const { id, target } = generateSample(makeTrial().id);
const stale = makeTrial({ scorer: 0, outcome: 'no_answer', reply: target });
const RUN = fileOf(recordOf([stale]));
writeFileSync(at('run.jsonl'), RUN);
const exportTo = (format: string, out: string) =>
  longtrack(['export', at('run.jsonl'), '--format', format, '--out', out]);

test('a stale grade is made again, from standard input to standard output', () => {
  const { stdout, stderr } = longtrack(['export', '-', '--format', 'csv', '--out', '-'], RUN);
  expect(stdout).toContain(`${id},${target},${target},${target},correct,1`);
  expect(stderr).toMatch(/^longtrack: A shortcut beats chance[^\n]*\n$/);
});

test('a folder is made, and a second export replaces the first', () => {
  for (let time = 0; time < 2; time++) expect(exportTo('eee', at('new', 'eee')).status).toBe(0);
  expect(readdirSync(at('new', 'eee')).sort().join(' ')).toMatch(/^([\da-f-]{36})\.json \1_samples\.jsonl$/);
});

test('no run file is overwritten, under any name', () => {
  symlinkSync(at('run.jsonl'), at('link.csv'));
  copyFileSync(at('run.jsonl'), at('other.csv'));
  expectRefusal(exportTo('csv', at('link.csv')), /would replace an input/);
  expectRefusal(exportTo('csv', at('other.csv')), /is a run file/);
  expect([textAt('run.jsonl'), textAt('other.csv')]).toEqual([RUN, RUN]);
});

test('a path that does not suit the format is refused', () => {
  expectRefusal(exportTo('csv', folder), /it is a folder/);
  expectRefusal(exportTo('inspect', '-'), /is a folder/);
  expectRefusal(exportTo('pdf', at('x')), /csv, inspect, eee, html/);
});

test("--dataset brings a dataset's prompts", async () => {
  const table = 'question,answer,context\nWho signed?,Ada,Ada signed the lease.\n';
  writeFileSync(at('table.csv'), table);
  const cell = datasetCell((await read(table)).id);
  const run = makeRun({ suite: { name: 'dataset', version: 1, cells: [cell], count: 1 } });
  const file = fileOf({ run, trials: makeCellTrials(cellKey(cell), 'c', { sample: { target: 'Ada' } }) });
  const args = ['export', '-', '--format', 'inspect', '--out', at('logs')];
  expect(longtrack(args, file).stderr).toMatch(/could not be made again.*give --dataset/s);
  expect(longtrack([...args, '--dataset', at('table.csv')], file).status).toBe(0);
  expect(textAt('logs', readdirSync(at('logs'))[0]!)).toContain('Ada signed the lease.');
});

const inShell = (rest: string, input = '') =>
  spawnSync('sh', ['-c', `"$0" "$1" export ${rest}`, process.execPath, BUILT], {
    cwd: folder,
    input,
    encoding: 'utf8',
  });

test('no input is written over, by any name or through standard input', async () => {
  const table = 'question,answer,file\nWho signed?,Ada,lease.txt\n';
  mkdirSync(at('papers'));
  writeFileSync(at('papers', 'lease.txt'), 'Ada signed.');
  writeFileSync(at('mine.csv'), table);
  linkSync(at('mine.csv'), at('twin.csv'));
  const cells = [datasetCell((await read(table, { 'lease.txt': 'Ada signed.' })).id)];
  writeFileSync(
    at('mine.jsonl'),
    fileOf({ run: makeRun({ suite: { name: 'dataset', version: 1, cells, count: 1 } }), trials: [] }),
  );
  for (const rest of [
    'mine.csv --out twin.csv',
    'mine.csv --out papers/../papers/lease.txt',
    '- --out mine.csv < mine.csv',
    'mine.csv --out - >> mine.csv',
  ])
    expectRefusal(inShell(`mine.jsonl --format csv --documents papers --dataset ${rest}`), /input, /);
  expect([textAt('mine.csv'), textAt('papers', 'lease.txt')]).toEqual([table, 'Ada signed.']);
});

test.skipIf(process.platform === 'win32')(
  "a reply's escapes are spelt out on the way to a terminal, and kept in a file",
  () => {
    const reply = '\x1B]0;title\x07\x9B2J\rx';
    writeFileSync(at('escapes.jsonl'), fileOf({ run: makeRun(), trials: [{ ...stale, reply }] }));
    for (const out of ['-', '/dev/stdout'])
      expect(inShell(`escapes.jsonl --format csv --out ${out} | cat`).stdout).toContain(
        String.raw`\u001b]0;title\u0007\u009b2J\u000dx`,
      );
    inShell('escapes.jsonl --format csv --out /dev/stdout > escapes.csv');
    expect(textAt('escapes.csv')).toContain(reply);
    const { stdout } = longtrack(
      ['score', '-'],
      JSON.stringify({ kind: 'text', target: 'a', freeForm: true, reply: 'b\x9B2J' }),
    );
    expect([stdout.includes('\x9B'), JSON.parse(stdout).answer]).toEqual([false, 'b\x9B2J']);
  },
);

test("a grade that was changed in the file is not exported as the scorer's", () => {
  const forged = makeTrial({ reply: 'No idea.', sample: { target } });
  const { stdout, stderr } = longtrack(
    ['export', '-', '--format', 'csv', '--out', '-'],
    fileOf({ run: makeRun(), trials: [forged] }),
  );
  expect([stdout, stderr]).toEqual([
    expect.stringContaining(',no_answer,0,'),
    expect.stringContaining('were corrected: 1'),
  ]);
});

test('generate writes a task for lm-evaluation-harness beside its sample lines', () => {
  const args = ['generate', 'ladder/soluble', '--set', 'steps=4', '--format', 'lm-eval'];
  const task = 'longtrack_ladder_soluble_v2_steps_4';
  expect(longtrack([...args, '--out', at('a: "task"')])).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(textAt('a: "task"', `${task}.jsonl`)).toBe(
    `${JSON.stringify(generateSample('ladder/soluble@2:steps=4:seed=0:index=0'))}\n`,
  );
  expect(textAt('a: "task"', `${task}.yaml`)).toContain(
    `test: ${JSON.stringify(at('a: "task"', `${task}.jsonl`))}`,
  );
  expect(textAt('a: "task"', 'longtrack_metric.py')).toContain('def process_results');
  expectRefusal(longtrack(args), /Give --out DIR/);
});
