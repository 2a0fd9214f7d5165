import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { expectRefusal, longtrack } from './longtrack.ts';
import { bench } from './served.ts';

const TASK = ['--task', 'ladder/aperiodic', '--count', '4'];
const reportOn = (...args: string[]) => JSON.parse(longtrack(['report', '--json', ...args]).stdout);

it('sends the whole set-up, and shows it in the file, the report and every export', async () => {
  const { run, record, calls, out, folder } = await bench();
  const setup = ['--label', 'Mine', '--system', 'Be <b>rief.', '--temperature', '0.7', '--top-p', '0.9'];
  const more = ['--extra-body', '{"min_p": 0.05}', '--quantization', 'Q4_K_M'];
  expect((await run([...TASK, ...setup, ...more])).status).toBe(0);

  const { trials } = await record();
  expect(new Set(trials.map(({ decoding }) => decoding!.seed)).size).toBe(4);
  expect(calls.map(({ body }) => body)).toMatchObject(
    trials.map(({ decoding }) => ({
      messages: [{ role: 'system', content: 'Be <b>rief.' }, { role: 'user' }],
      ...{ temperature: 0.7, top_p: 0.9, min_p: 0.05, seed: decoding!.seed },
    })),
  );
  expect(reportOn(out)).toMatchObject({
    cells: [{ model: 'Mine' }],
    setups: [
      {
        model: 'Mine',
        system: 'Be <b>rief.',
        quantization: 'Q4_K_M',
        sent: expect.stringMatching(/0.7, top-p 0.9, seeded.*min_p/),
      },
    ],
  });
  expect(longtrack(['report', out]).stdout).toMatch(/System prompt +Be <b>rief\./);

  const exported = (format: string) => longtrack(['export', out, '--format', format, '--out', '-']).stdout;
  expect(Papa.parse(exported('csv'), { header: true }).data[0]).toMatchObject({
    ...{ label: 'Mine', system: 'Be <b>rief.', temperature: '0.7', top_p: '0.9', quantization: 'Q4_K_M' },
    request_fields: expect.stringContaining('"min_p":0.05'),
  });
  expect(exported('html')).toMatch(/<h1>Mine<.*Q4_K_M, as declared.*Be &(lt|#60);b.*temperature 0.7/s);
  for (const format of ['inspect', 'eee']) {
    longtrack(['export', out, '--format', format, '--out', join(folder, format)]);
    const files = await readdir(join(folder, format), { recursive: true });
    const text = await readFile(
      join(
        folder,
        format,
        files.find((name) => name.endsWith('.json'))!,
      ),
      'utf8',
    );
    expect(text, format).toMatch(/"label": ?"Mine".*"system": ?"Be <b>rief\.".*temperature 0\.7/s);
  }

  const before = await readFile(out, 'utf8');
  expectRefusal(
    await run([...TASK, ...setup, '--system', 'Other.', ...more]),
    /system prompt is Be <b>rief\., not Other/,
  );
  expectRefusal(await run([...TASK, ...setup.slice(2), ...more]), /label is "Mine", not none/);
  expect(await readFile(out, 'utf8')).toBe(before);
});

it('keeps two runs of one name apart until they share a label, and will not resume on a changed model', async () => {
  let text = '1';
  const { run, out, folder, record } = await bench(({ say }) => say({ text }));
  const other = join(folder, 'b.jsonl');
  await run(TASK);
  text = '2';
  await run([...TASK, '--out', other]);
  expect(reportOn(out, other).cells).toMatchObject([{ scored: 4 }, { scored: 4 }]);
  expect(longtrack(['report', out, other]).stderr).toContain('2 runs of m stand apart');
  expect(reportOn(out, other, '--label', 'One').cells).toMatchObject([{ model: 'One', scored: 4 }]);

  expectRefusal(await run([...TASK, '--count', '5']), /model has changed.*4 of 4/);
  expect((await record()).trials).toHaveLength(4);
  text = '1';
  expect(await run([...TASK, '--count', '5'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('4 of 4 finished samples'),
  });
});

it('sends a server no temperature for reasoning, but resumes a version 1 run as it began', async () => {
  const { run, calls, out } = await bench();
  const both = [...TASK, '--mode', 'direct,reasoning'];
  const sent = () => calls.slice(-2).map(({ body }) => [body.temperature, Math.max(body.max_tokens, 1000)]);
  await run([...both, '--count', '1']);
  expect(sent()).toEqual([
    [0, 1000],
    [undefined, 8192],
  ]);

  const [header, ...trials] = (await readFile(out, 'utf8')).split('\n');
  const old = { ...JSON.parse(header!), version: 1, budget: 1024, thinkingSampling: undefined };
  await writeFile(out, [JSON.stringify(old), ...trials].join('\n'));
  expect((await run([...both, '--count', '2'])).status).toBe(0);
  expect(sent()).toEqual([
    [0, 1000],
    [0, 1024],
  ]);
});

it('resumes a run in the version of the task that it began with', async () => {
  const { run, out } = await bench();
  await run(['--task', 'ladder/soluble@1', '--count', '1']);
  expect((await run(['--task', 'ladder/soluble', '--count', '2'])).status).toBe(0);
  const ids = (await readFile(out, 'utf8')).match(/ladder\/soluble@\d[^"]*index=\d/g);
  expect([...new Set(ids)]).toEqual([0, 1].map((index) => `ladder/soluble@1:seed=0:index=${index}`));
});

it('refuses what a server cannot honour before it asks anything', async () => {
  const { run, calls } = await bench();
  expectRefusal(await run([...TASK, '--kv-cache', 'q4_0']), /set when it starts/);
  expectRefusal(await run([...TASK, '--temperature', 'warm']), /from 0 to 2/);
  expect(calls).toEqual([]);
});
