import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { range } from '../../src/core/lists.ts';
import { likelihoodPrompt } from '../../src/core/tasks/prompts.ts';
import { findTask, TASKS } from '../../src/core/tasks/registry.ts';
import { resolveSettings } from '../../src/core/tasks/settings.ts';
import type { Task } from '../../src/core/tasks/task.ts';
import { CONTRACT, cover as coverWith } from '../../src/own-tasks/checks/contract.ts';
import { draw, drawFitting, minimumIn } from '../../src/own-tasks/checks/samples.ts';
import { fingerprint } from './fingerprint.ts';
import { kitFor } from './kit.ts';
import { shortcutScores } from './shortcuts.ts';
import { realLength, realTokenizers } from './tokenizers.ts';

const cover = (task: Task, count: number) => coverWith(task, kitFor(task), count);

// A test's name starts with its task's id, so that `-t recall/config` runs one task's.
for (const task of TASKS) {
  describe(`${task.id}@${task.version}`, () => {
    it('has a kit that covers every option', () => {
      const covered = [{}, ...kitFor(task).variants].map((variant) => resolveSettings(task, variant));
      for (const [name, { options = [] }] of Object.entries(task.settings)) {
        expect(covered.map((settings) => settings[name])).toEqual(expect.arrayContaining([...options]));
      }
    });

    it.each(CONTRACT.map((rule) => [rule.name, rule] as const))('%s', (_, { faults }) => {
      expect([...faults(task, kitFor(task))]).toEqual([]);
    });

    // An older version's text cannot change, so what it lets through is published instead.
    it.runIf(task === findTask(task.id))('has no shortcut', () => {
      const kit = kitFor(task);
      for (const settings of kit.shortcutVariants ?? [{}]) {
        const { chance, scores } = shortcutScores(task, 1000, (index) => draw(task, { settings, index }));
        for (const [shortcut, score] of Object.entries(scores)) {
          expect.soft(score, `${shortcut} at ${JSON.stringify(settings)}`).toBeLessThanOrEqual(chance + 0.1);
        }
      }
    });

    it('starts easy, and fits 512 tokens', () => {
      expect(task.settings[task.difficulty]?.range?.[0]).toBe(1);
      for (const index of range(20)) {
        const { id, prompt, target } = draw(task, { settings: { [task.difficulty]: 1 }, tokens: 512, index });
        expect(kitFor(task).solve(prompt), id).toBe(target);
      }
    });

    it('refuses a length that is too small, and names one that works', () => {
      for (const settings of [{}, ...kitFor(task).variants]) {
        let refusal: unknown;
        try {
          draw(task, { settings, tokens: 8 });
        } catch (error) {
          refusal = error;
        }
        expect(refusal).toBeInstanceOf(InputError);
        const tokens = minimumIn(refusal);
        expect(tokens, String(refusal)).toBeDefined();
        expect(draw(task, { settings, tokens }).target).not.toBe('');
      }
    });

    it('fills 80-97% of its nominal length, by real tokenizers', async () => {
      const plain = range(6).map((index) => drawFitting(task, { tokens: 1024, seed: 99, index }));
      for (const { id, prompt, tokens } of [...plain, ...cover(task, 2), draw(task, { tokens: 16_384 })]) {
        const share = (await realLength(prompt)) / tokens!;
        expect.soft(share >= 0.8 && share <= 0.97, `${id} fills ${share.toFixed(3)}`).toBe(true);
      }
    });

    it('offers likelihood mode only where the candidates differ in their first token', async () => {
      for (const sample of cover(task, 2)) {
        const { id, completion, context } = sample;
        if (completion === undefined) continue;
        const { choices } = likelihoodPrompt(sample);
        expect(completion.startsWith(context) && !/\s$/.test(completion), id).toBe(true);
        for (const encode of await realTokenizers()) {
          const [space] = encode(' ');
          const firsts = choices.map((choice) => encode(` ${choice}`).find((token) => token !== space));
          expect(new Set(firsts).size, id).toBe(choices.length);
        }
      }
    });
  });
}

// `vitest run tests/tasks/contract -t <family> -u` rewrites one family's file. A released version's hashes never change.
for (const family of new Set(TASKS.map((task) => task.family))) {
  it(`${family} keeps its golden hashes`, async () => {
    const tasks = TASKS.filter((task) => task.family === family);
    const ids = tasks
      .flatMap((task) => [draw(task), draw(task, { tokens: 32_768 }), ...cover(task, 1)])
      .map(({ id }) => id);
    const hashes = Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await fingerprint(id)])));
    await expect(`${JSON.stringify(hashes, null, 2)}\n`).toMatchFileSnapshot(
      `golden/${family.replaceAll('/', '-')}.json`,
    );
  });
}
