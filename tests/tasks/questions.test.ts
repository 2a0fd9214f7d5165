import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { gradeReply } from '../../src/core/scoring/grade.ts';
import { reasoningPrompt } from '../../src/core/tasks/prompts.ts';
import { findTask, TASKS } from '../../src/core/tasks/registry.ts';
import { draw, drawFitting, minimumIn } from '../../src/own-tasks/checks/samples.ts';
import { fingerprint } from './fingerprint.ts';
import { kitFor } from './kit.ts';
import { shortcutScores } from './shortcuts.ts';
import { realLength } from './tokenizers.ts';

/** The samples of one context, at the first length from `least` up that holds it. */
function sharing(task, settings, context, least = 4096) {
  const first = context * settings.questions;
  const { tokens } = drawFitting(task, { settings, tokens: least, index: first });
  return range(settings.questions).map((turn) => draw(task, { settings, tokens, index: first + turn }));
}

for (const task of TASKS) {
  const kit = kitFor(task);

  describe(`${task.id} with several questions`, () => {
    it('puts different questions to one context, and the prompt alone decides each', () => {
      for (const settings of kit.shared) {
        const contexts = range(3).map((context) => sharing(task, settings, context));
        expect(new Set(contexts.map(([{ context }]) => context)).size).toBe(contexts.length);
        for (const samples of contexts) {
          const [{ context, id: firstId }] = samples;
          expect(new Set(samples.map(({ question }) => question)).size, firstId).toBe(samples.length);
          for (const sample of samples) {
            const { id, prompt, completion, kind, target, facts } = sample;
            expect(sample.context === context, id).toBe(true);
            for (const text of [prompt, reasoningPrompt(sample), completion ?? prompt]) {
              expect(text.startsWith(context) && text.length < context.length + 700, id).toBe(true);
            }
            expect(facts?.context).toBe(firstId);
            const solved = kit.solve(prompt);
            if (kind !== 'probability') expect(solved, id).toBe(target);
            else expect(Math.abs(Number(solved) - Number(facts?.ideal)), id).toBeLessThan(0.011);
            const reply = { mode: 'direct', text: target, finish: 'stop' } as const;
            expect(gradeReply(sample, reply).outcome, id).toBe('correct');
          }
        }
      }
    });

    it('gives each question its own evidence and diagnoses', () => {
      for (const settings of kit.shared) {
        const samples = sharing(task, settings, 0);
        const marked = samples.filter(({ kind, evidence }) => kind !== 'probability' && evidence.length > 0);
        // One step of the ladder can decide two variables.
        const different = new Set(marked.map(({ evidence }) => evidence.join())).size;
        expect(different * (task.family === 'ladder' ? 2 : 1)).toBeGreaterThanOrEqual(marked.length);
        for (const { id, context, evidence, choices, target, guesses, diagnose } of samples) {
          const wrong = guesses?.() ?? choices.filter((choice) => choice !== target);
          expect(wrong, id).not.toContain(target);
          const spans = [
            ...evidence,
            ...wrong.slice(0, 4).flatMap((guess) => [diagnose(guess).span ?? [0, 1]]),
          ];
          expect(
            spans.every(([start, end]) => start >= 0 && start < end && end <= context.length),
            id,
          ).toBe(true);
        }
      }
    });

    // Between releases the golden hashes hold the text still.
    it.runIf(task === findTask(task.id))('has no shortcut @release', () => {
      const [settings] = kit.shared;
      const contexts = range(Math.ceil(1000 / Number(settings.questions)));
      const samples = contexts.flatMap((context) => sharing(task, settings, context, 1024));
      const { chance, scores } = shortcutScores(task, samples.length, (index) => samples[index]);
      for (const [shortcut, score] of Object.entries(scores)) {
        expect.soft(score, shortcut).toBeLessThanOrEqual(chance + 0.1);
      }
    });

    it('fills 80-97% of its nominal length, by real tokenizers', async () => {
      for (const settings of kit.shared) {
        const { id, prompt, tokens } = sharing(task, settings, 1).at(-1);
        const share = (await realLength(prompt)) / tokens;
        expect.soft(share >= 0.8 && share <= 0.97, `${id} fills ${share.toFixed(3)}`).toBe(true);
      }
    });

    it('refuses a length that is too small, and names one that holds every question', () => {
      const [settings] = kit.shared;
      let refusal;
      try {
        draw(task, { settings, tokens: 8, index: 1 });
      } catch (error) {
        refusal = error;
      }
      expect(String(refusal)).toContain('fewer questions');
      const tokens = minimumIn(refusal);
      expect(sharing(task, settings, 0, tokens)[0].tokens).toBe(tokens);
    });
  });
}

it.each([
  ['recall/conversation', { questions: 7, repeats: 1 }, 'holds 6 different questions, not 7'],
  ['recall/newswire@1', { questions: 15 }, 'holds 14 different questions, not 15'],
  ['recall/experiments@1', { questions: 9 }, 'holds 8 different questions, not 9'],
  ['recall/experiments', { questions: 10 }, 'holds 9 different questions, not 10'],
  ['recall/experiments', { questions: 5, conditions: 1 }, 'holds 4 different questions, not 5'],
  ['pattern/market', { questions: 5 }, 'holds 4 different questions, not 5'],
  ['ladder/soluble', { questions: 8 }, 'set variables to at least 8'],
  ['ladder/soluble', { questions: 2, steps: 5 }, 'at least 6 steps, not 5'],
  ['ladder/soluble', { questions: 2, ask: 'state' }, 'Set ask=one'],
  ['ladder/soluble', { questions: 2, entities: 'dynamic' }, 'Set entities=fixed'],
])('%s refuses %j', (name, settings, message) => {
  const task = TASKS.find(({ id, version }) => `${id}@${version}` === name) ?? findTask(name);
  expect(() => draw(task, { settings, tokens: 16_384 })).toThrow(message);
});

it.each([1, 2])(
  'gives every asked run its near misses for each condition, and no more, in version %i',
  (version) => {
    const task = findTask('recall/experiments', version);
    for (const settings of kitFor(task).shared.filter(({ conditions }) => conditions !== 1)) {
      for (const { id, context, question } of sharing(task, settings, 0, 8192)) {
        const conditions = /run with (.+?)(?: reach)?\?/.exec(question)[1].split(/, | and /);
        const failures = context
          .replace(/[,;]/g, '')
          .split('\n')
          .map((line) => conditions.filter((condition) => !line.includes(` ${condition} `)).join());
        for (const condition of conditions) {
          expect(failures.filter((failed) => failed === condition).length, id).toBe(
            version > 1 && conditions.length > 2 ? 2 : 3,
          );
        }
      }
    }
  },
);

it('keeps the golden hashes of shared contexts', async () => {
  const ids = TASKS.flatMap((task) =>
    kitFor(task).shared.map((settings) => sharing(task, settings, 1).at(-1).id),
  );
  const hashes = Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await fingerprint(id)])));
  await expect(`${JSON.stringify(hashes, null, 2)}\n`).toMatchFileSnapshot('golden/questions.json');
});
