import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/input-error.ts';
import { gradeReply } from '../../src/scoring/grade.ts';
import { estimateTokens } from '../../src/tasks/length.ts';
import { likelihoodPrompt } from '../../src/tasks/prompts.ts';
import { findTask, TASKS } from '../../src/tasks/registry.ts';
import { resolveSettings } from '../../src/tasks/settings.ts';
import type { Span, Task } from '../../src/tasks/task.ts';
import { fingerprint } from './fingerprint.ts';
import { kitFor } from './kit.ts';
import { draw, drawFitting, minimumIn, range, type Drawn } from './samples.ts';
import { shortcutScores } from './shortcuts.ts';
import { realLength, realTokenizers } from './tokenizers.ts';

/** `count` samples of the defaults and of each variant. */
function cover(task: Task, count: number, tokens = 1024): Drawn[] {
  return [{}, ...kitFor(task).variants].flatMap((settings, seed) =>
    range(count).map((index) => drawFitting(task, { settings, tokens, seed, index })),
  );
}

function isWithin([start, end]: Span, text: string): boolean {
  return Number.isInteger(start) && start >= 0 && start < end && end <= text.length;
}

// A test's name starts with its task's id, so that `-t recall/config` runs one task's.
for (const task of TASKS) {
  describe(`${task.id}@${task.version}`, () => {
    it('has a kit that covers every option', () => {
      const covered = [{}, ...kitFor(task).variants].map((variant) => resolveSettings(task, variant));
      for (const [name, { options = [] }] of Object.entries(task.settings)) {
        expect(covered.map((settings) => settings[name])).toEqual(expect.arrayContaining([...options]));
      }
    });

    it('is decided by its prompt alone', () => {
      const atDefaultLength = range(100).map((index) => draw(task, { index }));
      for (const { id, prompt, kind, target, facts } of [
        ...atDefaultLength,
        ...cover(task, 12),
        ...cover(task, 1, 8192),
      ]) {
        const solved = kitFor(task).solve(prompt);
        if (kind !== 'probability') expect(solved, id).toBe(target);
        else expect(Math.abs(Number(solved) - Number(facts?.ideal)), id).toBeLessThan(0.011);
      }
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

    it('has its target accepted by the scorer, however the reply starts', () => {
      for (const sample of cover(task, 4)) {
        const { id, target, answerPrefix = '' } = sample;
        const continued = target.startsWith(answerPrefix) ? target.slice(answerPrefix.length) : ` ${target}.`;
        const replies = [
          { mode: 'direct', text: target },
          { mode: 'direct', text: continued },
          { mode: 'direct', text: answerPrefix + continued },
          { mode: 'reasoning', text: `Let me check.\nAnswer: ${target}` },
        ] as const;
        for (const reply of replies) {
          expect(gradeReply(sample, { ...reply, finish: 'stop' }).outcome, `${id} ${reply.text}`).toBe(
            'correct',
          );
        }
      }
    });

    it('is fresh for every seed and index, and the same for one id', () => {
      const prompts = range(64).map((i) => draw(task, { seed: i >> 3, index: i & 7 }).prompt);
      expect(new Set(prompts).size).toBe(64);
      expect(draw(task).prompt).toBe(prompts[0]);
    });

    it('starts easy, and fits 512 tokens', () => {
      expect(task.settings[task.difficulty]?.range?.[0]).toBe(1);
      for (const index of range(20)) {
        const { id, prompt, target } = draw(task, { settings: { [task.difficulty]: 1 }, tokens: 512, index });
        expect(kitFor(task).solve(prompt), id).toBe(target);
      }
    });

    it('never loops its padding', () => {
      for (const { id, context } of cover(task, 1, 8192)) {
        const words = context.split(/\s+/);
        const passages = range(Math.floor(words.length / 8) - 8).map((i) =>
          words.slice(i * 8, i * 8 + 64).join(' '),
        );
        expect(new Set(passages).size / passages.length, id).toBeGreaterThan(0.95);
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

    it('scales to a long prompt', () => {
      const tokens = 256 * 1024;
      const { prompt, target } = draw(task, { tokens });
      expect(Math.abs(estimateTokens(prompt) / tokens - 0.9)).toBeLessThan(0.2);
      expect(kitFor(task).solve(prompt)).toBe(target);
    });

    it('is well formed, marks its evidence and diagnoses wrong answers', () => {
      for (const {
        id,
        context,
        target,
        choices,
        chance,
        evidence,
        answerPrefix,
        kind,
        facts,
        ...problem
      } of cover(task, 4)) {
        expect(context, id).not.toMatch(/undefined|NaN|\[object /);
        expect(chance >= 0 && chance < 1, id).toBe(true);
        expect(answerPrefix ?? '', id).not.toMatch(/\s$/);
        expect(
          evidence.every((span) => isWithin(span, context)),
          id,
        ).toBe(true);
        if (choices) expect(new Set(choices).size, id).toBe(choices.length);
        if (choices && kind !== 'option') expect(choices, id).toContain(target);
        if (kind === 'probability') expect(facts?.prior, id).toBeTypeOf('number');

        const guesses = problem.guesses?.() ?? choices?.filter((choice) => choice !== target) ?? [];
        expect(guesses, id).not.toContain(target);
        for (const guess of [...guesses.slice(0, 10), 'nonsense']) {
          const { kind, detail, span } = problem.diagnose(guess);
          expect(
            /^[a-z_]+$/.test(kind) && detail.endsWith('.') && (!span || isWithin(span, context)),
            `${id} ${guess}`,
          ).toBe(true);
        }
      }
      expect(range(20).some((index) => draw(task, { index }).evidence.length > 0)).toBe(true);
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
