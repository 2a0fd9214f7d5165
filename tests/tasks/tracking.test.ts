import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { gradeReply, luckOf } from '../../src/core/scoring/grade.ts';
import { findTask } from '../../src/core/tasks/registry.ts';
import { draw, type Drawn } from '../../src/own-tasks/checks/samples.ts';
import { readPart } from '../../src/own-tasks/checks/shortcuts.ts';
import { kitFor } from './kit.ts';
import { replayCodebase } from './kits/tracking-codebase.kit.ts';
import { replayExperiments } from './kits/tracking-experiments.kit.ts';
import { replayLedger } from './kits/tracking-ledger.kit.ts';
import { leniently, questionOf, strictly } from './kits/tracking-reader.ts';
import { replayWorld } from './kits/tracking-world.kit.ts';
import { shortcutScores } from './shortcuts.ts';

const CASES = [
  ['tracking/codebase', replayCodebase, ['rename', 'move', 'merge', 'split', 'delete', 'revert']],
  ['tracking/experiments', replayExperiments, ['launch', 'fork', 'change', 'copy']],
  ['tracking/ledger', replayLedger, ['open', 'transfer', 'merge', 'close']],
  ['tracking/world', replayWorld, ['sell', 'buy', 'merge', 'split', 'rename', 'close']],
] as const;

const evidenceOf = ({ context, evidence }: Drawn) => evidence.map((span) => context.slice(...span));

describe.each(CASES)('%s', (id, replay, kinds) => {
  const task = findTask(id);
  const samples = range(300).map((index) => draw(task, { tokens: 512, index }));
  const share = (isTrue: (sample: Drawn) => boolean) => samples.filter(isTrue).length / samples.length;
  const answerFrom = (lines: string[], { prompt }: Drawn) =>
    leniently(replay, [...lines, questionOf(prompt)].join('\n')).answer;

  it('has the same deciding events at every length', () => {
    for (const [index, short] of samples.slice(0, 10).entries()) {
      const long = draw(task, { tokens: 16_384, index });
      expect([long.question, long.target, evidenceOf(long)]).toEqual([
        short.question,
        short.target,
        evidenceOf(short),
      ]);
    }
  });

  it('marks evidence that gives the answer without any other line', () => {
    for (const sample of samples)
      expect(answerFrom(evidenceOf(sample), sample), sample.id).toBe(sample.target);
  });

  it('lets every kind of event change the answer', () => {
    const deciding = samples.slice(0, 100).flatMap((sample) => {
      const kindOf = strictly(replay, sample.prompt).kinds;
      const lines = evidenceOf(sample);
      const isNeeded = (line: string) =>
        answerFrom(
          lines.filter((other) => other !== line),
          sample,
        ) !== sample.target;
      return lines.filter(isNeeded).map((line) => kindOf.get(line));
    });
    expect([...new Set(deciding)]).toEqual(expect.arrayContaining([...kinds]));
  });

  it('is not solved by the lines that name the asked thing', () => {
    const isSolved = (sample: Drawn) => {
      const lines = sample.context.split('\n').filter((line) => line.includes(sample.facts!.asked![0]!));
      return (
        answerFrom(lines, sample) === sample.target ||
        new RegExp(`\\b${sample.target}\\b`).test(lines.at(-1)!)
      );
    };
    expect(share(isSolved)).toBeLessThanOrEqual(samples[0]!.chance + 0.03);
  });

  it('is not solved by the last change in a short history', () => {
    const { mentions = (text: string) => text.match(/(?<==)[a-z]+/g) ?? [] } = kitFor(task);
    const lastChange = ({ context }: Drawn) =>
      context
        .split('\n')
        .map(mentions)
        .findLast((values) => values.length > 1);
    expect(share((sample) => lastChange(sample)?.at(-1) === sample.target)).toBeLessThanOrEqual(
      samples[0]!.chance + 0.05,
    );
  });

  it('has no shortcut in the shortest history', () => {
    const { chance, scores } = shortcutScores(task, 600, (index) => draw(task, { tokens: 512, index }));
    for (const [name, score] of Object.entries(scores))
      expect.soft(score, name).toBeLessThanOrEqual(chance + 0.1);
  });

  it.each([{}, { events: 'fill' }])('is lost on a reader of its first or last quarter, at %j', (settings) => {
    const long = range(100).map((index) => draw(task, { settings, tokens: 4096, index }));
    for (const [from, to] of [
      [0, 0.25],
      [0.75, 1],
    ] as const) {
      const right = long.filter((sample) => {
        const { length } = sample.context;
        return readPart(sample, kitFor(task), from * length, to * length) === sample.target;
      });
      expect(right.length / long.length).toBeLessThanOrEqual(long[0]!.chance + 0.1);
    }
  });

  it('fills every part of a history with events, one more for every 512 tokens', () => {
    const usual = samples[0]!.facts!.depth!;
    for (const tokens of [512, 1024, 32_768]) {
      const { prompt, target, facts } = draw(task, { settings: { events: 'fill' }, tokens });
      expect([kitFor(task).solve(prompt), facts!.depth]).toEqual([target, usual + tokens / 512 - 1]);
    }
    const { context, evidence } = draw(task, { settings: { events: 'fill' }, tokens: 32_768 });
    expect(new Set(evidence.map(([start]) => Math.floor((16 * start) / context.length))).size).toBe(16);
  });

  it('counts the steps whose removal alone would change the answer', () => {
    for (const events of [1, 2, 3, 5, 12]) {
      for (const index of range(12)) {
        const sample = draw(task, { settings: { events }, tokens: 2048, index });
        const lines = sample.context.split('\n');
        const kindOf = strictly(replay, sample.prompt).kinds;
        const steps = evidenceOf(sample).filter(
          (line) => !['add', 'launch', 'open', 'found'].includes(kindOf.get(line)!),
        );
        const needed = steps.filter(
          (step) =>
            answerFrom(
              lines.filter((line) => line !== step),
              sample,
            ) !== sample.target,
        );
        expect(sample.facts!.sensitivity, sample.id).toBe(needed.length);
      }
    }
  });

  it('reads its own target as right, and explains wrong guesses in each of the three ways', () => {
    for (const sample of samples.slice(0, 30)) {
      const { outcome } = gradeReply(sample, { text: ` ${sample.target}.`, mode: 'direct', finish: 'stop' });
      expect(outcome, sample.id).toBe('correct');
    }
    const found = samples.slice(0, 30).flatMap((sample) => Object.keys(luckOf(sample)));
    expect(found).toEqual(expect.arrayContaining(['not_found', 'wrong_transformation', 'lost_state']));
  });
});

describe.each(['tracking/codebase', 'tracking/world'])('an answer to %s', (id) => {
  const task = findTask(id);
  const samples = range(600).map((index) => draw(task, { tokens: 512, index, settings: { events: 2 } }));
  const isGone = ({ target, choices }: Drawn) => target === choices!.at(-1);
  const sample = samples.find((candidate) => !isGone(candidate))!;
  const grade = (text: string, problem = sample) =>
    gradeReply(problem, { text, mode: 'direct', finish: 'stop' });
  const stranger = sample.guesses!().find((name) => !sample.choices!.includes(name))!;

  it('is that it no longer exists as often as chance says', () => {
    expect(Math.abs(samples.filter(isGone).length / samples.length - sample.chance)).toBeLessThan(0.04);
  });

  it('is wrong, not unreadable, when it names something from the padding', () => {
    expect(grade(` ${stranger}.`)).toMatchObject({
      outcome: 'wrong',
      answer: stranger,
      diagnosis: { kind: 'not_found' },
    });
    expect(grade(` ${stranger}, which took it from ${sample.target}.`).outcome).toBe('wrong');
    expect(grade(` ${sample.target}, which took it from ${stranger}.`).outcome).toBe('correct');
  });

  it('may be marked up, or put in other words', () => {
    const isPath = id === 'tracking/codebase';
    const others = isPath ? [` in ${sample.target.split('/')[1]}`] : [` ${sample.target} Ltd.`];
    for (const text of [` **${sample.target}**`, ` \`${sample.target}\``, ...others])
      expect(grade(text).outcome, text).toBe('correct');
    for (const text of isPath
      ? [' removed.', ' gone: it no longer exists.']
      : [' no one.', ' nobody, as the firm closed down.']) {
      expect(grade(text, samples.find(isGone)).outcome, text).toBe('correct');
    }
  });
});

it.each([512, 1024])('gives the answer to tracking/experiments no fixed place at %i tokens', (tokens) => {
  const task = findTask('tracking/experiments');
  const samples = range(1000).map((index) => {
    const { context, question, target } = draw(task, { tokens, index });
    return { target, values: context.match(new RegExp(`(?<=${question.split(' ')[1]}=)\\w+`, 'g'))! };
  });
  const shares = range(40).map(
    (place) =>
      samples.filter(({ values, target }) => values.at(place - 20) === target).length / samples.length,
  );
  expect(Math.max(...shares)).toBeLessThan(1 / 8 + 0.1);
});

it.each([
  ['tracking/codebase', 'follows the last name', 0.75],
  ['tracking/experiments', 'nearest value above its first line', 0.6],
  ['tracking/ledger', 'takes the first name for the payer', 0.4],
  ['tracking/world', 'follows any new name', 0.35],
])('shows that version 1 of %s gives way to a reader who %s', (id, name, least) => {
  const task = findTask(id, 1);
  const read = kitFor(task).readers![id]![name]!;
  const samples = range(200).map((index) => draw(task, { tokens: 512, index }));
  expect(samples.filter(({ prompt, target }) => read(prompt) === target).length / 200).toBeGreaterThan(least);
});
