import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { gradeReply, luckOf } from '../../src/core/scoring/grade.ts';
import { PROBABILITY_TOLERANCE } from '../../src/core/scoring/score.ts';
import { PATTERN_TASKS } from '../../src/core/tasks/pattern/tasks.ts';
import type { Task } from '../../src/core/tasks/task.ts';
import { draw, type Draw, type Drawn, minimumIn } from '../../src/own-tasks/checks/samples.ts';
import { readPart } from '../../src/own-tasks/checks/shortcuts.ts';
import { kitFor } from './kit.ts';
import { outcomesIn, ranked, readPattern } from './kits/pattern-solver.ts';
import { realTokenizers } from './tokenizers.ts';

const mean = <T>(items: T[], value: (item: T) => number | boolean) =>
  items.reduce((sum, item) => sum + Number(value(item)), 0) / items.length;

function skill(samples: Drawn[], reply: (sample: Drawn) => number) {
  const error = (guess: (sample: Drawn) => number) =>
    mean(samples, (sample) => (guess(sample) - Number(sample.target)) ** 2);
  return 1 - error(reply) / error(({ facts }) => facts!.prior!);
}

const read = (sample: Drawn, text: string) => gradeReply(sample, { text, mode: 'direct', finish: 'stop' });

const drawer = (task: Task) => (count: number, options: Draw) =>
  range(count).map((index) => draw(task, { ...options, index }));

describe.each(PATTERN_TASKS)('$id@$version', (task) => {
  const many = drawer(task);

  it('gives the true prior and chance of a probability', () => {
    const samples = many(1000, { settings: { ask: 'probability' }, tokens: 512 });
    expect(mean(samples, ({ target }) => Number(target))).toBeCloseTo(samples[0]!.facts!.prior!, 1);
    const hits = range(101).map((guess) =>
      mean(samples, ({ target }) => Math.abs(guess / 100 - Number(target)) < PROBABILITY_TOLERANCE + 1e-9),
    );
    expect(Math.abs(Math.max(...hits) - samples[0]!.chance)).toBeLessThan(0.04);
  });

  it('marks the cases of the asked situation, and no others', () => {
    for (const { prompt, context, evidence } of many(10, { settings: { change: 'announced' } })) {
      const { cases, situation } = readPattern(prompt);
      const [note, ...marked] = evidence.map((span) => context.slice(...span));
      expect(note).toMatch(/^Note: .*\.$/);
      const around = (text: string) => [prompt.split('\n')[0], text, prompt.split('\n').at(-1)].join('\n');
      expect(marked.flatMap((text) => readPattern(around(text)).cases)).toEqual(
        cases.filter(([one]) => one === situation),
      );
    }
  });

  it('keeps both patterns clear at the least length that it names', () => {
    for (const index of range(20)) {
      const settings = { change: 'announced', rivals: 1 + (index % 7) };
      let tokens;
      try {
        draw(task, { settings, index, tokens: 8 });
      } catch (error) {
        tokens = minimumIn(error);
      }
      const { prompt, target, diagnose } = draw(task, { settings, index, tokens });
      const { options, cases, oldCases, situation } = readPattern(prompt);
      const [current, old] = [cases, oldCases].map(
        (part) => ranked(options, outcomesIn(part, situation))[0]![0],
      );
      expect(current).toBe(target);
      expect(old).not.toBe(target);
      expect(diagnose(old!).kind).toBe('lost_state');
    }
  });

  it('says what a wrong outcome matches', () => {
    const kinds = new Set<string>();
    for (const sample of many(40, { tokens: 512 })) {
      const { options, cases, situation } = readPattern(sample.prompt);
      const seen = outcomesIn(cases, situation);
      const totals = ranked(
        options,
        cases.map(([, outcome]) => outcome),
      );
      for (const [answer, total] of totals.filter(([option]) => option !== sample.target)) {
        const miscounted = total === totals[0]![1] || answer === seen.at(-1);
        const misplaced = answer === cases.at(-1)![1] || !seen.includes(answer);
        const { kind } = sample.diagnose(answer);
        expect(kind).toBe(miscounted ? 'wrong_transformation' : misplaced ? 'not_found' : 'unexplained');
        kinds.add(kind);
      }
    }
    expect(kinds.size).toBe(3);
  });

  it('never draws two outcomes that share a first token', async () => {
    for (const { choices = [] } of many(40, { settings: { rivals: 7 } })) {
      for (const encode of await realTokenizers()) {
        expect(new Set(choices.map((choice) => encode(` ${choice}`)[0])).size, String(choices)).toBe(8);
      }
    }
  });

  it('is read rightly whether or not a reply repeats its opening', () => {
    for (const ask of ['likeliest', 'probability']) {
      for (const sample of many(15, { settings: { ask }, tokens: 512 })) {
        const { answerPrefix, target, choices = [target] } = sample;
        for (const answer of choices) {
          for (const text of [answer, ` ${answer}.`, `${answerPrefix} ${answer}.`]) {
            expect(read(sample, text).answer, `${sample.id} ${text}`).toBe(answer);
          }
        }
      }
    }
  });
});

describe.each(PATTERN_TASKS.filter(({ version }) => version === 1))('$id at steady rates', (task) => {
  const many = drawer(task);

  it('has an ideal observer whose score rises with length', () => {
    for (const change of ['none', 'announced']) {
      const [short, middle, long] = [1024, 4096, 16_384].map((tokens) =>
        skill(many(60, { settings: { ask: 'probability', change }, tokens }), ({ facts }) =>
          Number(facts!.ideal),
        ),
      );
      expect(short).toBeGreaterThan(0.2);
      expect(middle).toBeGreaterThan(short!);
      expect(long).toBeGreaterThan(Math.max(middle!, 0.9));
    }
  });

  it.each([1, 3])('with %i rivals has clear counts, which the overall counts do not betray', (rivals) => {
    const places = many(600, { settings: { rivals }, tokens: 512 }).map(({ prompt, target, facts }) => {
      const { options, cases, situation } = readPattern(prompt);
      const seen = outcomesIn(cases, situation);
      const [first, second] = ranked(options, seen);
      expect([first![0], facts!.ideal]).toEqual([target, target]);
      expect(first![1] - second![1]).toBeGreaterThanOrEqual(Math.max(2, seen.length / 5));
      const all = cases.map(([, outcome]) => outcome);
      const overall = ranked(options, all).findIndex(([option]) => option === target);
      return { overall, listed: options.indexOf(target), firstCase: seen[0] === target };
    });
    for (const place of range(rivals + 1)) {
      expect(mean(places, ({ overall }) => overall === place)).toBeLessThan(1 / (rivals + 1) + 0.07);
      expect(mean(places, ({ listed }) => listed === place)).toBeLessThan(1 / (rivals + 1) + 0.07);
    }
    expect(mean(places, ({ firstCase }) => firstCase)).toBeLessThan(1 / (rivals + 1) + 0.07);
  });

  it('adds evidence of the same pattern as it grows', () => {
    for (const ask of ['likeliest', 'probability']) {
      const [short, long] = [512, 8192].map((tokens) => draw(task, { settings: { ask }, tokens }));
      expect(long!.context.startsWith(short!.context)).toBe(true);
      expect([long!.question, long!.target]).toEqual([short!.question, short!.target]);
    }
  });

  it('says what a wrong probability matches', () => {
    for (const sample of many(10, {
      settings: { ask: 'probability', change: 'announced' },
      tokens: 32_768,
    })) {
      const { cases, oldCases, situation, outcome } = readPattern(sample.prompt);
      const old = mean(outcomesIn(oldCases, situation), (one) => one === outcome);
      const overall = mean(cases, ([, one]) => one === outcome);
      expect(sample.diagnose(String(old)).kind).toBe('lost_state');
      expect(sample.diagnose(String(overall)).kind).toBe('wrong_transformation');
      expect(sample.diagnose('0.25').kind).toBe('not_found');
      expect(luckOf(sample).unexplained).toBeGreaterThan(0.4);
      for (const guess of sample.guesses!()) expect(read(sample, guess).outcome).toBe('wrong');
    }
  });
});

describe.each(PATTERN_TASKS.filter(({ version }) => version > 1))('$id in bouts', (task) => {
  const many = drawer(task);
  const seenIn = ({ prompt }: Drawn) => {
    const { cases, situation } = readPattern(prompt);
    return outcomesIn(cases, situation);
  };
  const part = (sample: Drawn, from: number, to: number) =>
    readPart(sample, kitFor(task), sample.context.length * from, sample.context.length * to);

  it('asks the same at every length, of more cases in the same proportions', () => {
    for (const index of range(5)) {
      const samples = [512, 2048, 32_768].map((tokens) => draw(task, { tokens, index }));
      expect(new Set(samples.map(({ question, target }) => question + target)).size).toBe(1);
      const counts = samples.map((sample) => ranked([...sample.choices!], seenIn(sample)));
      expect(counts.map((own) => own.map(([, count]) => count))).toEqual([
        [2, 1, 1, 1],
        [4, 2, 2, 2],
        [12, 6, 6, 6],
      ]);
    }
  });

  it('gives as its chance what copying one case earns, and has no exceptions at one rival', () => {
    for (const rivals of [1, 2, 3, 7]) {
      const sample = draw(task, { settings: { rivals } });
      const share = mean(seenIn(sample), (outcome) => outcome === sample.target);
      expect([share, sample.chance]).toEqual(rivals === 1 ? [1, 0.5] : [2 / (rivals + 2), share]);
    }
  });

  it.each(['none', 'announced'])('needs the whole log, with change=%s', (change) => {
    const samples = many(200, { settings: { change }, tokens: 1024 });
    const accuracy = (from: number, to: number) =>
      mean(samples, (sample) => part(sample, from, to) === sample.target);
    expect(accuracy(0, 1)).toBe(1);
    expect(mean(range(10), (tenth) => accuracy(tenth / 10, (tenth + 1) / 10))).toBeLessThan(0.35);
    expect(Math.max(accuracy(0, 0.5), accuracy(0.5, 1))).toBeLessThan(0.75);

    const shares = many(200, { settings: { change, ask: 'probability' }, tokens: 1024 });
    const [whole, half, tenth] = [0, 0.5, 0.9].map((from) =>
      skill(shares, (sample) => Number(part(sample, from, 1))),
    );
    expect(whole).toBe(1);
    expect(half).toBeLessThan(0.75);
    expect(tenth).toBeLessThan(0.1);
  });

  it('tells a share that ignores the change from one of another situation', () => {
    const kinds = new Set<string>();
    for (const sample of many(20, { settings: { ask: 'probability', change: 'announced' } })) {
      const { oldCases, situation, outcome } = readPattern(sample.prompt);
      const old = mean(outcomesIn(oldCases, situation), (one) => one === outcome);
      expect(sample.diagnose(String(old)).kind).toMatch(/lost_state|not_found/);
      for (const guess of sample.guesses!()) {
        expect(read(sample, guess).outcome).toBe('wrong');
        kinds.add(sample.diagnose(guess).kind);
      }
    }
    expect([...kinds].sort()).toEqual(['lost_state', 'not_found', 'unexplained', 'wrong_transformation']);
  });
});
