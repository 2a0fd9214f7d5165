import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { expectRefusal, startLongtrack } from './longtrack.ts';
import { bench } from './served.ts';

const STOCK = `import { defineTask, generate, score, run, report } from 'longtrack';

export default [
  defineTask({
    id: 'mine/stock-2',
    version: 1,
    generate({ random, tokens }) {
      const count = random.int(10, 99);
      return { context: \`The shelf holds \${count} jars.\`, question: 'How many jars are on the shelf?', kind: 'number', target: String(count) };
    },
  }),
];
`;
const inGenerate = (code: string) => STOCK.replace('return {', `${code}; return {`);
const longtrack = (...args: string[]) => startLongtrack(args).ended;

/** A folder with no package in it, and a server that reads the shelf. */
async function withModule(source = STOCK) {
  const served = await bench(({ prompt, say }) => say({ text: /holds (\d+)/.exec(prompt)?.[1] }));
  const at = (name: string) => join(served.folder, name);
  await writeFile(at('package.json'), '{"type": "commonjs"}');
  await writeFile(at('mine.js'), source);
  return { ...served, at, tasks: ['--tasks', at('mine.js')] };
}

it('runs a module, reads the run without it, and keeps a changed one apart', async () => {
  const { at, tasks, run, out, calls } = await withModule();
  const cells = [...tasks, '--tokens', '256,512', '--count', '10'];
  expect(await run(cells)).toMatchObject({ status: 0, stderr: expect.stringContaining('20 correct') });
  const before = await readFile(out, 'utf8');
  expect(before.split('\n')[0]).toMatch(/"module":"js-[\da-f]{12}"/);

  const inspect = (name: string, ...more: string[]) =>
    longtrack('export', out, '--format', 'inspect', '--out', at(name), ...more);
  expect(await inspect('with', ...tasks)).toMatchObject({ status: 0, stderr: '' });
  expect(await inspect('without')).toMatchObject({ status: 0, stderr: expect.stringContaining('--tasks') });

  await writeFile(at('mine.js'), `${STOCK}// Edited.\n`);
  const asked = calls.length;
  expectRefusal(await run(cells), /mine\.js" has changed/);
  expect([await readFile(out, 'utf8'), calls.length]).toEqual([before, asked]);
  await run([...cells, '--out', at('b.jsonl')]);
  expectRefusal(await longtrack('gate', at('b.jsonl'), '--baseline', out), /module of mine\/stock-2 changed/);
  const report = JSON.parse(
    (await longtrack('report', out, at('b.jsonl'), '--label', 'one', '--json')).stdout,
  );
  expect(report.cells.map(({ scored, accuracy }) => [scored, accuracy])).toEqual(Array(4).fill([10, 1]));
  expect(report.effectiveLengths).toMatchObject(Array(2).fill({ status: 'at_least', tokens: 512 }));
});

it('takes a plain object, keeps its logs off the output, and hashes what it imports and reads', async () => {
  const { at, tasks } = await withModule(`import { readFileSync } from 'node:fs';
    import { question } from './words.js';
    const context = readFileSync(new URL('context.txt', import.meta.url), 'utf8');
    console.log('Loaded');
    export default [{ id: 'plain', generate: ({ random }) => ({ context, question, target: random.int(1, 9) }) }];`);
  const idWith = async (question: string, context: string) => {
    await writeFile(at('words.js'), `export const question = '${question}';`);
    await writeFile(at('context.txt'), context);
    return JSON.parse((await longtrack('generate', 'plain', ...tasks)).stdout).id;
  };
  const ids = [
    await idWith('A?', 'a'),
    await idWith('B?', 'a'),
    await idWith('A?', 'b'),
    await idWith('A?', 'a'),
  ];
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 1, 2, 0]);
});

it('chooses between set-ups on an own task', async () => {
  const { at, tasks, url } = await withModule();
  const setups = ['a', 'b'].map((label) => ({ label, model: 'm', endpoint: url }));
  await writeFile(at('setups.json'), JSON.stringify(setups));
  const args = ['--tokens', '256', '--count', '12', '--out', at('choice'), '--json'];
  const { stdout } = await longtrack('choose', at('setups.json'), ...tasks, ...args);
  expect(JSON.parse(stdout).setups).toMatchObject(Array(2).fill({ scored: 12, accuracy: 1 }));
  expect(JSON.parse(stdout).basis).toMatch(/^On “Stock 2”, at 256 tokens/);
});

it('searches the limits of an own task, and leaves a length at which it throws', async () => {
  const { tasks, url, out, record } = await withModule(
    inGenerate("if (tokens > 1024) throw Error('Too long')"),
  );
  const args = ['--model', 'm', '--endpoint', url, '--minutes', '0.05', '--to', '2k', '--out', out, '--json'];
  const { stdout, stderr } = await longtrack('limits', ...tasks, ...args);
  const { trials } = await record();
  expect(JSON.parse(stdout).limits).toMatchObject([{ name: 'mine/stock-2', first: 256 }]);
  expect(trials.filter(({ outcome }) => outcome !== 'correct' && outcome !== 'error')).toEqual([]);
  const errors = trials.filter(({ outcome }) => outcome === 'error').length;
  expect([errors <= 18, stderr.includes('threw: Too long')]).toEqual([true, errors > 0]);
});

it('stops a run at a sample that hangs, and keeps the trials before it', async () => {
  const { tasks, url, out, record } = await withModule(inGenerate('while (count === 10 && tokens > 2048)'));
  const args = [
    'run',
    ...tasks,
    '--tokens',
    '2100',
    '--count',
    '999',
    '--model',
    'm',
    '--endpoint',
    url,
    '--out',
    out,
  ];
  const { status, stderr } = await startLongtrack(args, '', { LONGTRACK_TASK_SECONDS: '3' }).ended;
  const { trials } = await record();
  expect([status, new Set(trials.map(({ outcome }) => outcome))]).toEqual([2, new Set(['correct'])]);
  expect(stderr).toContain(`tokens=2100:seed=0:index=${trials.length}: The module did not finish`);
});

const SAMPLE = String.raw`mine\.js", sample mine/stock-2@1:\S+index=\d+: `;

it.each([
  ['throws', inGenerate('null.jars'), `${SAMPLE}"generate" threw: .* See line 9`],
  ['exits', inGenerate('process.exit(0)'), `${SAMPLE}The module ended`],
  [
    'draws as it loads',
    `const n = Math.random();\n${STOCK.replace('jars.', '${n}')}`,
    `${SAMPLE}.*not deterministic`,
  ],
  ['counts its calls', `let n = 0;\n${STOCK.replace('jars.', '${n++}')}`, `${SAMPLE}.*not deterministic`],
  ['loops as it loads', `for (;;);\n${STOCK}`, 'Cannot load .*mine.js": The module did not finish'],
  ['is no JavaScript', 'export default [', 'Cannot load .*mine.js": Unexpected end'],
  ['exports nothing', 'export const tasks = [];', 'Cannot load .*mine.js": It exports no task'],
])('names a module that %s, and asks no model', async (name, source, message) => {
  const { tasks, url, out, calls } = await withModule(source);
  const args = ['run', ...tasks, '--model', 'm', '--endpoint', url, '--out', out];
  const patience = { LONGTRACK_TASK_SECONDS: name.startsWith('loops') ? '3' : '60' };
  expectRefusal(await startLongtrack(args, '', patience).ended, new RegExp(message));
  expect(calls).toEqual([]);
});

it('says what could be guessed, and exits 1', async () => {
  const { at } = await withModule();
  const { status, stdout } = await longtrack('check-task', at('mine.js'), '--tokens', '256', '--count', '40');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/first value +100\.0% +guesses the answer/)]);
});
