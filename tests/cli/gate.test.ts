import { readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solveLadder } from '../tasks/kits/ladder-solver.ts';
import { expectRefusal, longtrack } from './longtrack.ts';
import { bench } from './served.ts';

const TASK = ['--task', 'ladder/aperiodic', '--set', 'steps=2', '--count', '80'];

test('gate exits 0, 1 or 3, with a summary and JUnit', async () => {
  let isBroken = false;
  const { run, out, folder } = await bench(({ prompt, say }) =>
    say({ text: isBroken || !prompt.includes('```') ? '77' : solveLadder(prompt) }),
  );
  const [baseline, junit] = [join(folder, 'baseline.jsonl'), join(folder, 'gate.xml')];
  const gate = (...more: string[]) =>
    longtrack(['gate', out, '--baseline', baseline, '--junit', junit, ...more]);
  await run(TASK);
  await rename(out, baseline);

  await run(TASK);
  expect(gate()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^## Pass/) });
  expect(gate('--max-loss', '1')).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/^## Cannot tell/),
  });
  isBroken = true;
  expect((await run(TASK)).stderr).toContain('Nothing was asked');
  expect(gate('--max-age', '0.00001')).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('only have been resumed'),
  });

  await rename(out, join(folder, 'old.jsonl'));
  await run(TASK);
  expect(gate()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^## Fail.*\| All \| 80 \| 0 \| 80 \| 0 \|/s),
  });
  expect(await readFile(junit, 'utf8')).toContain('<failure message="It loses at least');
  expectRefusal(gate('--max-loss', 'some'), /--max-loss cannot be "some"/);
  expectRefusal(gate('--junit', baseline), /would replace an input/);
}, 60_000);
