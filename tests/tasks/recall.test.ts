import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { gradeReply, luckOf } from '../../src/core/scoring/grade.ts';
import { KINDS } from '../../src/core/tasks/recall/conversation-words.ts';
import { EVENTS, PLACES } from '../../src/core/tasks/recall/newswire-words.ts';
import { RECALL_TASKS } from '../../src/core/tasks/recall/tasks.ts';
import { findTask } from '../../src/core/tasks/registry.ts';
import type { Mode, Task } from '../../src/core/tasks/task.ts';
import { draw, type Drawn } from '../../src/own-tasks/checks/samples.ts';
import { kitFor } from './kit.ts';
import { realTokenizers } from './tokenizers.ts';

const CONFIG_TASK = findTask('recall/config');
const versionsOf = (wanted: string) => RECALL_TASKS.filter(({ id }) => id === wanted);

const marked = ({ context, evidence }: Drawn) => evidence.map((span) => context.slice(...span));
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z_\d]+/g) ?? [];
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const drawn = new Map<Task, Drawn[]>();

/** Short samples: with little padding, shortcuts work best. */
function shortSamples(task: Task): Drawn[] {
  if (!drawn.has(task))
    drawn.set(
      task,
      range(1000).map((index) => draw(task, { tokens: 512, index })),
    );
  return drawn.get(task)!;
}

function gainOverChance(task: Task, guess: (sample: Drawn) => string | undefined): number {
  return mean(shortSamples(task).map((sample) => Number(guess(sample) === sample.target) - sample.chance));
}

/** Of the lines that offer a value, that of the first to share the most words with the question. */
function byOverlap({ context, question }: Drawn, valueIn: (line: string) => string | undefined) {
  const asked = new Set(wordsOf(question));
  const shared = (line: string) => new Set(wordsOf(line).filter((word) => asked.has(word))).size;
  const lines = context.split('\n').filter(valueIn);
  return valueIn(lines.reduce((best, line) => (shared(line) > shared(best) ? line : best)));
}

describe.each(RECALL_TASKS)('$id@$version', (task) => {
  it('fits 512 tokens at its default settings', () => {
    const wrong = shortSamples(task).filter(({ prompt, target }) => kitFor(task).solve(prompt) !== target);
    expect(wrong.map(({ id }) => id)).toEqual([]);
  });

  it('asks the same thing of the same evidence at every length and position', () => {
    const content = (sample: Drawn) => [sample.question, sample.target, sample.chance, marked(sample)];
    for (const [index, short] of shortSamples(task).slice(0, 20).entries()) {
      const long = draw(task, { tokens: 8192, index, settings: { position: 'middle' } });
      expect(content(long)).toEqual(content(short));
    }
  });

  it('marks evidence that holds the answer', () => {
    for (const sample of shortSamples(task)) {
      if (sample.target === 'not mentioned') expect(sample.evidence).toEqual([]);
      else expect(marked(sample).at(-1)).toContain(sample.target);
    }
  });

  it.each([
    ['start', 0],
    ['middle', 0.5],
    ['end', 1],
  ])('puts the evidence at the %s', (position, share) => {
    const samples = range(5).map((index) => draw(task, { tokens: 16_384, index, settings: { position } }));
    const places = samples.flatMap(({ context, evidence }) =>
      evidence.map(([start]) => start / context.length),
    );
    expect(places).not.toEqual([]);
    for (const place of places) expect(Math.abs(place - share)).toBeLessThan(0.04);
  });

  it('knows the share of each diagnosis that luck gives', () => {
    for (const sample of shortSamples(task).slice(0, 20)) {
      const shares = Object.values(luckOf(sample));
      expect(shares.length).toBeGreaterThan(1);
      expect(mean(shares) * shares.length).toBeCloseTo(1);
    }
  });

  it('credits a right answer however it is put', () => {
    for (const sample of shortSamples(task).slice(0, 40)) {
      const { target, answerPrefix } = sample;
      const replies: [Mode, string][] = [
        ['direct', ` ${target}.`],
        ['direct', `${answerPrefix} **${target}**.`],
        ['direct', `${answerPrefix!.toLowerCase()} ${target}`],
        ['reasoning', `The text says:\n${marked(sample).join('\n')}\n\nAnswer: ${target}`],
      ];
      for (const [mode, text] of replies) {
        expect(gradeReply(sample, { text, mode, finish: 'stop' }).outcome, text).toBe('correct');
      }
    }
  });
});

describe('recall/config', () => {
  const valueIn = (line: string) => /\d+$/.exec(line)?.[0];

  it('is not given away by the line most like the question, or by the file alone', () => {
    expect(gainOverChance(CONFIG_TASK, (sample) => byOverlap(sample, valueIn))).toBeLessThan(0.05);
    const firstInFile = ({ context, evidence }: Drawn) => /\d+$/m.exec(context.slice(evidence[0]![1]))?.[0];
    expect(gainOverChance(CONFIG_TASK, firstInFile)).toBeLessThan(0.05);
  });

  it('tells the right key in the wrong file from the wrong key', () => {
    const { context, facts, target, diagnose } = draw(CONFIG_TASK);
    const lines = context.split('\n').filter((line) => valueIn(line) && valueIn(line) !== target);
    const lost = lines.filter((line) => diagnose(valueIn(line)!).kind === 'lost_state');
    const named = lost.map((line) => context.slice(...diagnose(valueIn(line)!).span!));
    expect(new Set(named)).toEqual(new Set(lines.filter((line) => line.startsWith(facts!.asked![0]!))));
    expect(new Set(named).size).toBe(3);
  });

  it('never repeats a path', () => {
    const paths = draw(CONFIG_TASK, { tokens: 512 * 1024 }).context.match(/\S+\/\S+/g)!;
    expect(new Set(paths).size).toBe(paths.length);
  });
});

describe.each(versionsOf('recall/experiments'))('$id@$version', (task) => {
  it('leaves as many runs as its chance says when any one condition is dropped, at any length', () => {
    for (const index of range(20)) {
      const { context, question, target, chance, diagnose } = draw(task, { tokens: 8192, index });
      const conditions = /with (.+?)(?: reach)?\?/.exec(question)![1]!.split(/, | and /);
      const lines = context.replace(/[,;]/g, '').split('\n');
      for (const dropped of conditions) {
        const results = lines
          .filter((line) => conditions.every((kept) => kept === dropped || line.includes(` ${kept} `)))
          .map((line) => /[\d.]+$/.exec(line)![0]);
        const kinds = results.map((result) => (result === target ? 'right' : diagnose(result).kind));
        expect(kinds.sort()).toEqual([...Array(task.version === 1 ? 3 : 2).fill('lost_state'), 'right']);
        expect(chance).toBe(1 / kinds.length);
      }
    }
  });
});

describe.each(versionsOf('recall/conversation'))('$id@$version', (task) => {
  const ofItsKind = ({ context, choices }: Drawn) =>
    context.match(new RegExp(`\\b(?:${choices!.join('|')})\\b`, 'g'))!;

  it('is not given away by counting every suggestion of the kind', () => {
    const nth = (sample: Drawn) => ofItsKind(sample)[sample.evidence.length - 1];
    expect(gainOverChance(task, nth)).toBeLessThan(0.05);
  });

  it('never has the answer as the only one of its kind', () => {
    expect(ofItsKind(draw(task, { settings: { repeats: 1 } }))).toHaveLength(3);
  });

  it('says which time a wrong answer was given', () => {
    const sample = shortSamples(task).find(({ evidence }) => evidence.length === 4)!;
    const diagnoses = ofItsKind(sample)
      .filter((value) => value !== sample.target)
      .map(sample.diagnose);
    const lost = diagnoses.filter(({ kind }) => kind === 'lost_state');
    expect(lost.map(({ step, span }) => [step, span])).toEqual(
      range(3).map((i) => [i + 1, sample.evidence[i]]),
    );
    expect(diagnoses.filter(({ kind }) => kind === 'not_found')).toHaveLength(5);
  });

  it('has candidates that differ in their first token, for every kind', async () => {
    for (const encode of await realTokenizers()) {
      for (const { noun, values } of KINDS) {
        expect(new Set(values.map((value) => encode(` ${value}`)[0])).size, noun).toBe(values.length);
      }
    }
  });
});

describe.each(versionsOf('recall/newswire'))('$id@$version', (task) => {
  it('asks in other words than it tells', () => {
    const small = new Set(wordsOf('a the its to with on of by from'));
    for (const { asked, told } of [...PLACES, ...EVENTS]) {
      const shared = wordsOf(told.join(' ')).filter((word) => wordsOf(asked).includes(word));
      expect(shared.filter((word) => !small.has(word))).toEqual([]);
    }
  });

  it('is not given away by word overlap, or by always saying "not mentioned"', () => {
    const overlap = (sample: Drawn) =>
      byOverlap(sample, (line) => sample.choices!.find((town) => line.includes(town)));
    expect(gainOverChance(task, overlap)).toBeLessThan(0);
    expect(Math.abs(gainOverChance(task, () => 'not mentioned'))).toBeLessThan(0.04);
  });

  it('tells a missed fact from an item that fits half the question', () => {
    const { choices, target, diagnose, evidence } = shortSamples(task).find(
      (sample) => sample.evidence.length > 0,
    )!;
    expect(diagnose('not mentioned')).toMatchObject({ kind: 'not_found', span: evidence[0] });
    const kinds = choices!.filter((town) => town !== target).map((town) => diagnose(town).kind);
    expect(kinds.filter((kind) => kind === 'wrong_transformation')).toHaveLength(6);
  });
});

it.each([
  ['recall/newswire', 'rarest item', {}, 8192],
  ['recall/experiments', 'central run', {}, 512],
  ['recall/experiments', 'central run', { conditions: 4 }, 1024],
  ['recall/conversation', 'odd suggestion', { repeats: 1 }, 4096],
])('%s falls to its %s in version 1 alone, at %j', (id, name, settings, tokens) => {
  const [old, current] = [findTask(id, 1), findTask(id)].map((task) => {
    const read = kitFor(task).readers![id]![name]!;
    const samples = range(100).map((index) => draw(task, { settings, tokens, index }));
    return mean(samples.map(({ prompt, target, chance }) => Number(read(prompt) === target) - chance));
  });
  expect(old).toBeGreaterThan(0.2);
  expect(current).toBeLessThan(0.1);
});
