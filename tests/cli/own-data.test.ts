import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { jsonLines, read } from '../support/datasets.ts';
import { expectRefusal, longtrack, startLongtrack } from './longtrack.ts';
import { bench } from './served.ts';

const LENGTHS = [1024, 2048, 4096, 8192];
const chat = (content: string) => [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content },
];

it('reports 80 samples at four lengths by name, id, group and length', async () => {
  // The server always says 7, which is wrong from 4K on.
  const samples = Array.from({ length: 80 }, (_, index) => ({
    id: `jar-${index}`,
    input: chat(`Shelf ${index}. How many jars?`),
    target: index < 40 ? 7 : 8,
    metadata: {
      tokens: LENGTHS[Math.floor(index / 20)],
      chance: 0.1,
      room: index % 2 ? 'attic' : '<cellar>',
    },
  }));
  const { run, out, folder, calls, lines } = await bench();
  const file = join(folder, 'stock.jsonl');
  await writeFile(file, jsonLines(...samples));
  expect((await run(['--dataset', file, '--system', 'Count.'])).status).toBe(0);
  expect(calls[0]!.body.messages).toEqual([
    { role: 'system', content: 'Count.\n\nBe brief.' },
    { role: 'user', content: 'Shelf 0. How many jars?' },
  ]);

  const { cells, groups, effectiveLengths } = JSON.parse(longtrack(['report', out, '--json']).stdout);
  expect(cells).toMatchObject([{ task: 'dataset', dataset: 'stock', scored: 80, correct: 40 }]);
  expect(groups).toMatchObject([
    ...LENGTHS.map((tokens) => ({
      tokens,
      scored: 20,
      accuracy: Number(tokens < 4096),
      chance: expect.closeTo(0.1),
    })),
    ...['<cellar>', 'attic'].map((value) => ({ column: 'room', value, scored: 40, accuracy: 0.5 })),
  ]);
  expect(effectiveLengths[0]).toMatchObject({ dataset: 'stock', status: 'measured', tokens: 2048 });

  const exported = (format: string) => longtrack(['export', out, '--format', format, '--out', '-']).stdout;
  const html = exported('html');
  for (const part of [
    'loses the stock dataset after about 2K tokens',
    'Accuracy against length',
    'room: &#60;cellar',
    'jar-40',
    'length: 8K',
  ])
    expect(html).toContain(part);
  expect(html).not.toContain('sha-');
  expect(exported('csv')).toContain(',stock,jar-79,');

  // A stopped run's later questions are missing from their own groups.
  await writeFile(out, `${(await lines()).slice(0, 51).join('\n')}\n`);
  const { stdout } = longtrack(['report', out]);
  expect(stdout).toMatch(/stock +direct +length: 4K +0.0% to 50.0% .* 0 of 10 +10\n/);
  expect(stdout).not.toContain('sha-');
});

it('resumes a run that release 0.1 began, when a system message was joined to the prompt', async () => {
  const { run, folder, record, calls } = await bench();
  const file = join(folder, 'a.jsonl');
  const joined = jsonLines(...[1, 2].map((n) => ({ input: `Be brief.\n\nHow many, ${n}?`, target: 7 })));
  await writeFile(file, joined);
  await run(['--dataset', file, '--count', '1']);
  await writeFile(file, jsonLines(...[1, 2].map((n) => ({ input: chat(`How many, ${n}?`), target: 7 }))));
  expect((await run(['--dataset', file])).status).toBe(0);
  expect((await record()).trials[1]!.id).toContain((await read(joined)).id);
  expect(calls.at(-1)!.body.messages).toHaveLength(1);
});

it('judges a free-form dataset, keeps each verdict, and asks again only what is open', async () => {
  let isClear = false;
  const { run, out, url, folder, record, calls } = await bench(({ prompt, say }) => {
    if (!prompt.includes('Right answer')) return say({ text: 'the countess' });
    say({ text: prompt.includes('Ada') ? 'CORRECT' : isClear ? 'INCORRECT' : 'Hard to say' });
  });
  const file = join(folder, 'people.csv');
  await writeFile(file, 'question,answer\nWho wrote it?,Ada\nWho built it?,Charles\n');
  await run(['--dataset', file]);
  const judge = (...args: string[]) =>
    startLongtrack(['judge', out, '--model', 'm', '--endpoint', url, ...args]).ended;
  const outcomes = async () => (await record()).trials.map(({ outcome }) => outcome);

  const before = await readFile(out, 'utf8');
  expectRefusal(await judge(), /Give --dataset, with the file of "people"/);
  expect(await readFile(out, 'utf8')).toBe(before);
  expect(await judge('--dataset', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Hard to say'),
  });
  expect(await outcomes()).toEqual(['correct', 'unjudged']);
  isClear = true;
  calls.length = 0;
  expect((await judge('--dataset', file)).status).toBe(0);
  expect([await outcomes(), calls.length]).toEqual([['correct', 'wrong'], 1]);
  // A resumed run grades its replies again, and the verdicts stand.
  await run(['--dataset', file]);
  expect(await outcomes()).toEqual(['correct', 'wrong']);
});
