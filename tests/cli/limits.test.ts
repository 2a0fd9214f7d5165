import { expect, test } from 'vitest';
import { estimateTokens } from '../../src/core/tasks/length.ts';
import { solveLadder } from '../tasks/kits/ladder-solver.ts';
import { expectRefusal, linesOf, longtrack, startLongtrack } from './longtrack.ts';
import { bench } from './served.ts';

const LADDER = ['--task', 'ladder/aperiodic', '--set', 'steps=2', '--to', '2k'];

async function served() {
  const rig = await bench(({ prompt, say }) =>
    say({
      text:
        prompt.endsWith('number only.') && prompt.includes('```') && estimateTokens(prompt) < 1100
          ? solveLadder(prompt)
          : '77',
    }),
  );
  const limits = (...more: string[]) =>
    startLongtrack(['limits', '--model', 'm', '--endpoint', rig.url, '--out', rig.out, ...more]).ended;
  return { ...rig, limits };
}

test('limits keeps a run file, goes on with it, and report opens with the same card', async () => {
  const { limits, out, record, run } = await served();
  const first = await limits(...LADDER, '--minutes', '0.03', '--json');
  expect(first.status).toBe(0);
  const before = (await record()).trials;
  expect(JSON.parse(first.stdout).limits).toMatchObject([
    { name: 'ladder/aperiodic', scored: before.length },
  ]);

  const second = await limits(...LADDER, '--minutes', '0.03');
  const after = (await record()).trials;
  expect(after.length).toBeGreaterThan(before.length);
  expect(after.slice(0, before.length)).toEqual(before);
  expect(longtrack(['report', out]).stdout.startsWith(second.stdout.trimEnd())).toBe(true);
  const [{ low, high }] = linesOf(['report', out, '--json'])[0].limits;
  expect([low <= 1100, high >= 1100]).toEqual([true, true]);

  expectRefusal(await limits('--minutes', '0.01'), /holds a run whose search is/);
  expectRefusal(await run(['--suite', 'quick']), /command is limits, not run/);
}, 60_000);

test('with no task there is a limit for each capability, and bad flags are refused', async () => {
  const { limits } = await served();
  expectRefusal(await limits('--minutes', '0'), /--minutes cannot be/);
  expectRefusal(await limits('--set', 'steps=2'), /Give --task too/);
  expectRefusal(await limits('--task', 'recall/nothing'), /There is no task/);
  const { stdout } = await limits('--minutes', '0.02', '--json');
  expect(JSON.parse(stdout).limits.map(({ name }) => name)).toEqual([
    'recall',
    'tracking',
    'pattern',
    'documents',
  ]);
}, 60_000);
