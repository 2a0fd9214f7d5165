import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { BUILT, expectRefusal, linesOf, longtrack } from './longtrack.ts';

const jsonLines = (lines: object[]) => lines.map((line) => JSON.stringify(line)).join('\n');

test('is a script that a shell can run', () => {
  expect(readFileSync(BUILT, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
});

test.each(['serve', 'tasks', 'generate', 'score', 'classify'])('%s has help', (command) => {
  expect(longtrack([command, '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: longtrack ${command}`),
  });
});

test('tasks lists the tasks, as JSON or for reading', () => {
  const [tasks] = linesOf(['tasks', '--json']);
  expect(tasks).toContainEqual({
    id: 'ladder/soluble',
    summary: expect.any(String),
    settings: expect.objectContaining({ steps: expect.objectContaining({ default: 16 }) }),
  });
  expect(longtrack(['tasks']).stdout).toMatch(/^ladder\/soluble\n.*steps=16/ms);
});

describe('generate', () => {
  test('prints samples that their ids bring back, and that score grades', () => {
    const samples = linesOf(
      'generate ladder/aperiodic --tokens 1k --count 2 --seed 5 --set steps=4 --set values=9'.split(' '),
    );
    const { id, target, metadata } = samples[1];
    expect(samples).toHaveLength(2);
    expect(id).toBe('ladder/aperiodic@2:steps=4:values=9:tokens=1024:seed=5:index=1');
    expect(metadata).toMatchObject({ task: 'ladder/aperiodic', tokens: 1024, kind: 'number' });
    expect(linesOf(['generate', '--id', id])).toEqual([samples[1]]);

    const replies = [
      { id, reply: `${metadata.answerPrefix} ${target}.` },
      { id, reply: '4242' },
      { id, mode: 'likelihood', logprobs: { [target]: -1, the: -0.5 } },
      { id, reply: 'First,', mode: 'reasoning', finish: 'length' },
    ];
    expect(linesOf(['score', '-'], jsonLines(replies))).toEqual([
      { outcome: 'correct', score: 1, answer: target },
      {
        outcome: 'wrong',
        score: 0,
        answer: '4242',
        diagnosis: expect.objectContaining({ kind: 'unexplained' }),
      },
      { outcome: 'correct', score: 1, answer: target },
      { outcome: 'out_of_budget', score: 0, answer: null },
    ]);
  });

  test("says a task's caveat once, apart from the data", () => {
    const { status, stdout, stderr } = longtrack(
      'generate ladder/general-finite --set variables=4 --count 2'.split(' '),
    );
    expect(status).toBe(0);
    expect(stderr).toMatch(/^longtrack: .*sol(uble|vable).*\n$/);
    expect(stdout).toMatch(/^(\{.*\}\n){2}$/);
  });

  test('stops quietly when its reader does', async () => {
    const child = spawn(process.execPath, [BUILT, 'generate', 'ladder/soluble', '--count', '1000000']);
    const [stderr, exit] = [text(child.stderr), once(child, 'exit')];
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await exit).toEqual([0, null]);
    expect(await stderr).toBe('');
  });
});

describe('score', () => {
  const file = 'src/core/scoring/fixtures/replies.jsonl';
  const content = readFileSync(file, 'utf8');

  test('gives one verdict a line, however the file was saved', () => {
    const verdicts = linesOf(['score', file]);
    const expected = content
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).expect);
    expect(verdicts.map(({ outcome }) => outcome)).toEqual(expected);
    const windows = Buffer.from(`\ufeff${content.replaceAll('\n', '\r\n\r\n')}`, 'utf16le');
    expect(linesOf(['score', '-'], windows)).toEqual(verdicts);
  });

  test('names the first bad line, after the verdicts before it', () => {
    const result = longtrack(
      ['score', '-'],
      '{"kind": "number", "target": "7", "reply": "7"}\n\n{"id": "x", "reply": ""}',
    );
    expectRefusal(result, /Line 3: "x" is not a sample id/);
    expect(JSON.parse(result.stdout).outcome).toBe('correct');
  });
});

test('classify prints the level and size, and the reason if asked', () => {
  const machine = '{"states": 2, "moves": {"flip": [1, 0]}}';
  expect(linesOf(['classify', '-'], machine)).toEqual([{ level: 'soluble', size: 2 }]);
  expect(linesOf(['classify', '--reason', '-'], machine)[0].reason).toContain('"flip"');
});

test.each([
  ['', /Give a command: serve, .*tasks/],
  ['scroe', /Unknown command 'scroe'.*Did you mean score/],
  ['tasks --jsn', /Unknown option '--jsn'.*longtrack tasks --help/],
  ['generate', /either a task or --id/],
  ['generate ladder/none', /no task "ladder\/none"/],
  ['generate ladder/soluble --count 0', /--count cannot be "0"/],
  ['generate ladder/soluble --tokens 17M', /limit of 16M/],
  ['generate ladder/soluble --set steps', /name=value/],
  ['generate ladder/general-finite --set variables=4 --tokens 8', /\d+/],
  ['generate --id x --seed 1', /cannot be used with/],
  ['score', /Missing required argument 'file'/],
  ['score absent.jsonl', /no such file/],
  ['classify src', /it is a folder/],
  ['classify -', /empty/],
  ['serve --port 70000', /from 0 to 65535/],
])('refuses "longtrack %s" in one line', (command, message) => {
  const result = longtrack(command.split(' ').filter(Boolean));
  expectRefusal(result, message);
  expect(result.stdout).toBe('');
});
