import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { pdfOf } from '../support/pdf.ts';
import { expectRefusal, linesOf, longtrack } from './longtrack.ts';

const folder = mkdtempSync(join(tmpdir(), 'longtrack-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a table reads its documents from the folder that it lies in', () => {
  mkdirSync(join(folder, 'papers'));
  writeFileSync(join(folder, 'papers/well.pdf'), pdfOf([['It is 3 m deep.']]));
  writeFileSync(join(folder, 'table.csv'), 'question,answer\nHow deep?,3\n');
  const { status, stdout, stderr } = longtrack(['dataset', join(folder, 'table.csv'), '--documents', folder]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^longtrack: No column names documents[^\n]*\n$/),
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    id: expect.stringMatching(/^dataset@1:source=sha-\w{24}:seed=0:index=0$/),
    input: 'It is 3 m deep.\n\nHow deep? Answer with the number only.',
    target: '3',
    metadata: { task: 'dataset', kind: 'number' },
  });
});

test('bad input prints one line and no samples', () => {
  const broken = longtrack(['dataset', '-'], 'question,answer\nWho?,Ada\nWhen?,\n');
  expectRefusal(broken, /Row 3: It has no answer/);
  expect(broken.stdout).toBe('');
  expectRefusal(longtrack(['dataset', join(folder, 'absent.csv')]), /no such file/);
});

test('unclear answers are refused with the flag that settles them', () => {
  const table = 'question,answer\nWhere is notice dealt with?,4.10\n';
  expectRefusal(
    longtrack(['dataset', '-'], table),
    /Row 2: .*"4.10".* --answers text .* or --answers values/,
  );
  const [{ target, metadata }] = longtrack(['dataset', '-', '--answers', 'text'], table)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const replies = ['4.10', '4.1'].map((reply) => JSON.stringify({ ...metadata, target, reply }));
  expect(linesOf(['score', '-'], replies.join('\n')).map(({ outcome }) => outcome)).toEqual([
    'correct',
    'unjudged',
  ]);
});

const PUBLIC = fileURLToPath(new URL('../../../shared/data/', import.meta.url));

describe.skipIf(!existsSync(PUBLIC))('public files (skipped without ../shared/data)', () => {
  test('RULER, in both layouts', () => {
    for (const { input, metadata } of linesOf(['dataset', `${PUBLIC}ruler-needles.jsonl`])) {
      expect([input.at(-1), metadata.answerPrefix]).toEqual([
        '?',
        expect.stringMatching(/^The special magic .* is$/),
      ]);
    }
    const [{ target, metadata }] = linesOf(['dataset', `${PUBLIC}ruler-variables.jsonl`]);
    expect(target).toHaveLength(5);
    expect(metadata).toMatchObject({
      match: 'all',
      answerPrefix: expect.stringMatching(/^Answer: .* they are:$/),
    });
  });

  test('LongBench in Chinese', () => {
    const lines = linesOf(['dataset', `${PUBLIC}longbench-zh.jsonl`]);
    expect(lines.map(({ target, metadata }) => [target, metadata.chance])).toEqual([
      [['段落27', '27'], 1 / 30],
      [['段落2', '2'], 1 / 30],
      [['段落15', '15'], 1 / 30],
    ]);
  });

  test('AA-LCR with the documents of one set', () => {
    const { stdout, stderr } = longtrack([
      'dataset',
      `${PUBLIC}aa-lcr/AA-LCR_Dataset.csv`,
      '--documents',
      `${PUBLIC}aa-lcr`,
    ]);
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ target }) => target)).toEqual(['5597456', 'Nasdaq', '2537553', '91366']);
    expect(new Set(lines.map(({ metadata }) => metadata.context)).size).toBe(1);
    expect(lines[0].input.length).toBeGreaterThan(200_000);
    expect(stderr.match(/is left out/g)).toHaveLength(96);
  });
});

test('score takes an array, and charges no model for a null reply', () => {
  const replies = ['7', null].map((reply) => ({ kind: 'number', target: 7, reply }));
  expect(linesOf(['score', '-'], JSON.stringify(replies, null, 2))).toMatchObject([
    { outcome: 'correct', score: 1 },
    { outcome: 'error', score: null },
  ]);
});

test('a broken link in a folder leaves out only the question that needs it', () => {
  const papers = mkdtempSync(join(folder, 'links-'));
  writeFileSync(join(papers, 'a.txt'), 'Ada did.');
  symlinkSync(join(papers, 'gone'), join(papers, 'b.txt'));
  const table = 'question,answer,document\nWho?,Ada,a.txt\nWhy?,So,b.txt\n';
  const { status, stdout, stderr } = longtrack(['dataset', '-', '--documents', papers], table);
  expect([status, JSON.parse(stdout).target]).toEqual([0, 'Ada']);
  expect(stderr).toMatch(/Row 3, "Why\?", is left out. Cannot read .*b.txt/);
});
