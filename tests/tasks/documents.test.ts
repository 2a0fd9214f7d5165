import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { gradeReply, luckOf } from '../../src/core/scoring/grade.ts';
import { COUNTRIES, GOODS } from '../../src/core/tasks/documents/common-knowledge.ts';
import { likelihoodPrompt } from '../../src/core/tasks/prompts.ts';
import { findTask } from '../../src/core/tasks/registry.ts';
import { draw } from '../../src/own-tasks/checks/samples.ts';
import { kitFor } from './kit.ts';
import { withoutRestatements } from './kits/documents-readers.ts';
import { solve } from './kits/documents-solver.ts';

const DOCUMENTS_TASKS = ['retrieval', 'integration', 'reasoning'].map((name) =>
  findTask(`documents/${name}`),
);
const [retrieval, integration, reasoning] = DOCUMENTS_TASKS;
const KINDS = ['reports', 'contract', 'manual'];
const levelsOf = (task) => range(task.settings[task.difficulty].range[1]).map((i) => i + 1);
const samples = (task, settings, count, tokens = 2048) =>
  range(count).map((index) => draw(task, { settings, index, tokens }));
const without = (text, [start, end]) => text.slice(0, start) + text.slice(end + 1);
/** A restatement only loses its figure: with no restatement at all, a misprint could give the same answer by luck. */
const unread = (text, [start, end]) =>
  /restated as|puts its|miscounted/.test(text.slice(start, end))
    ? `${text.slice(0, end - 4)}?${text.slice(end - 1)}`
    : without(text, [start, end]);
const answerOf = ({ choices, target }) => choices['ABCDEF'.indexOf(target)];
const grade = (sample, text, mode = 'direct') => gradeReply(sample, { mode, text, finish: 'stop' });

/** Ways to rate an option without doing the task. A guesser takes the highest, or the lowest. */
const RATINGS = {
  letter: (choice, { choices }) => choices.indexOf(choice),
  'inner letter': (choice, { choices }) => Math.abs(choices.indexOf(choice) - 1.4),
  length: (choice) => choice.length,
  value: (choice, { choices }) => rankOf(choice, choices),
  'middle value': (choice, { choices }) => Math.abs(rankOf(choice, choices) - (choices.length - 1) / 2),
  'odd one out': (choice, { choices }) => choices.reduce((sum, other) => sum + distance(choice, other), 0),
  mentions: (choice, { context }) => placesOf(choice, context).length,
  'first mention': (choice, { context }) => placesOf(choice, context)[0] ?? Infinity,
  'last mention': (choice, { context }) => placesOf(choice, context).at(-1) ?? -1,
};
const rankOf = (choice, choices) => choices.filter((other) => (+other || other) < (+choice || choice)).length;
const distance = (a, b) => (+a ? Math.abs(a - b) : [...a].filter((letter) => !b.includes(letter)).length);
const placesOf = (choice, text) =>
  [...text.matchAll(new RegExp(`\\b${choice}\\b`, 'g'))].map(({ index }) => index);

for (const task of DOCUMENTS_TASKS) {
  describe.each(KINDS)(`${task.id}, %s`, (dossier) => {
    it('needs every passage of its evidence, at every difficulty', () => {
      for (const level of levelsOf(task)) {
        const settings = { dossier, answer: 'free', [task.difficulty]: level };
        for (const { id, prompt, target, evidence } of samples(task, settings, 12)) {
          expect(solve(prompt), id).toBe(target);
          expect(evidence.length, id).toBeGreaterThan(0);
          for (const span of evidence) {
            expect(solve(unread(prompt, span)), `${id} without ${prompt.slice(...span)}`).not.toBe(target);
          }
        }
      }
    });

    it('gives nothing away in its options', () => {
      const drawn = samples(task, { dossier }, 500, 1024);
      const chance = drawn.reduce((sum, sample) => sum + sample.chance, 0) / drawn.length;
      for (const [name, rate] of Object.entries(RATINGS)) {
        const hits = { highest: 0, lowest: 0 };
        for (const sample of drawn) {
          const ratings = sample.choices.map((choice) => rate(choice, sample));
          const own = ratings[sample.choices.indexOf(answerOf(sample))];
          const share = 1 / ratings.filter((rating) => rating === own).length / drawn.length;
          if (own === Math.max(...ratings)) hits.highest += share;
          if (own === Math.min(...ratings)) hits.lowest += share;
        }
        expect.soft(Math.max(hits.highest, hits.lowest), name).toBeLessThan(chance + 0.07);
      }
    });

    it('fits 512 tokens at its easiest, and 1,024 at its default', () => {
      expect(() => samples(task, { dossier, [task.difficulty]: 1 }, 100, 512)).not.toThrow();
      expect(() => samples(task, { dossier }, 50, 1024)).not.toThrow();
    });

    it('diagnoses each wrong option as it does the same answer in free form', () => {
      for (const index of range(6)) {
        const choice = draw(task, { settings: { dossier }, index });
        const free = draw(task, { settings: { dossier, answer: 'free' }, index });
        expect(answerOf(choice)).toBe(free.target);
        const kinds = choice.guesses().map((letter) => {
          const { outcome, diagnosis } = grade(choice, letter);
          expect(outcome).toBe('wrong');
          expect(grade(free, answerOf({ ...choice, target: letter })).diagnosis.detail).toBe(
            diagnosis.detail,
          );
          return diagnosis.kind;
        });
        expect(kinds.filter((kind) => kind === 'unexplained').length).toBeLessThan(2);
        expect(Object.values(luckOf(free)).reduce((a, b) => a + b)).toBeCloseTo(1);
      }
    });
  });

  it(`${task.id} keeps its question and evidence at every length and position`, () => {
    for (const index of range(6)) {
      const told = ({ question, context, evidence }) => [
        question,
        evidence.map((span) => context.slice(...span)),
      ];
      for (const [position, share] of Object.entries({ start: 0, middle: 0.5, end: 1 })) {
        const sample = draw(task, { settings: { position }, tokens: 16_384, index });
        expect(told(sample)).toEqual(told(draw(task, { index })));
        for (const [start] of sample.evidence) {
          expect(Math.abs(start / sample.context.length - share), sample.id).toBeLessThan(0.1);
        }
      }
    }
  });
}

it('combines two to six documents', () => {
  for (const joins of levelsOf(integration)) {
    for (const { id, context, evidence } of samples(integration, { joins }, 12)) {
      const documents = new Set(evidence.map(([start]) => context.lastIndexOf('\n# ', start)));
      expect(documents.size, id).toBe(joins + 1);
    }
  }
});

it('calls the answer of a reader who misses a restatement or a withdrawal lost_state', () => {
  for (const dossier of ['reports', 'contract']) {
    for (const sample of samples(integration, { dossier, answer: 'free' }, 12)) {
      const correction = sample.evidence.find((span) => !/^\||days/.test(sample.context.slice(...span)));
      const { prompt, target } = sample;
      const answer = solve(dossier === 'reports' ? withoutRestatements(prompt) : without(prompt, correction));
      // The reports rank the companies at random, and so now and then rightly.
      if (answer === target) expect(sample.question).toMatch(/^Of /);
      else expect(sample.diagnose(answer).kind, sample.id).toBe('lost_state');
    }
  }
});

it.each([
  ['retrieval', { dossier: 'contract' }, 'the same, with its title', 0.9],
  ['reasoning', { dossier: 'reports' }, 'ignores restatements', 0.42],
  ['integration', { dossier: 'reports' }, 'the runner-up as printed', 0.35],
])('closes to documents/%s at %j a shortcut of version 1: %s', (name, settings, reader, before) => {
  const id = `documents/${name}`;
  const [first, second] = [1, 2].map((version) => {
    const task = findTask(id, version);
    const read = kitFor(task).readers[id][reader];
    return (
      samples(task, settings, 300, 1024).filter(({ prompt, target }) => read(prompt) === target).length / 300
    );
  });
  expect(first).toBeGreaterThan(before);
  expect(second).toBeLessThan(0.33);
});

it.each([
  [3, /^.*\d{4}.*\n(?=\n|# )(?<=notice of restatement\n(?:.+\n)+)/gm],
  [4, /^# .*final notice.*\n(?:.+\n)+/gm],
])('needs the further restatements of %i steps of reasoning on reports', (steps, further) => {
  const drawn = samples(reasoning, { dossier: 'reports', steps }, 100, 1024);
  const right = drawn.filter(({ prompt, target }) => solve(prompt.replace(further, '')) === target);
  expect(right.length).toBeLessThan(25);
});

describe('retrieval by meaning', () => {
  const wordsIn = (text) => text.toLowerCase().match(/[a-z]+/g);
  const PLAIN = wordsIn('a for in is of that the');
  /** "Flower" and "flowers" would be a match too. */
  const stemsIn = (text) => wordsIn(text).flatMap((word) => (PLAIN.includes(word) ? [] : word.slice(0, 5)));

  it.each(KINDS)(
    'shares no telling word between the question and the document of its evidence: %s',
    (dossier) => {
      for (const { id, context, question, evidence } of samples(
        retrieval,
        { dossier, match: 'meaning', answer: 'free' },
        300,
        1024,
      )) {
        const [[start, end]] = evidence;
        const title = context.slice(context.lastIndexOf('\n# ', start)).split('\n')[1];
        const told = stemsIn(
          `${title.replace(/[A-Z]\w+(?= Ltd| supply| packing)/, '')} ${context.slice(start, end)}`,
        );
        expect(
          stemsIn(question).filter((stem) => told.includes(stem)),
          id,
        ).toEqual([]);
      }
    },
  );

  it('never spells the goods or the country of a question anywhere in the dossier', () => {
    const { context } = draw(retrieval, { settings: { match: 'meaning' }, tokens: 32_768 });
    const named = [...GOODS, ...COUNTRIES].filter(({ name }) => context.includes(name));
    expect(named).toEqual([]);
  });

  it('is decided by one line however long the dossier, though either half of the question fits many', () => {
    for (const { id, prompt, target, evidence } of samples(
      retrieval,
      { match: 'meaning', answer: 'free' },
      6,
      32_768,
    )) {
      expect([solve(prompt), solve(without(prompt, evidence[0]))], id).toEqual([target, undefined]);
    }
  });

  it('fits 512 tokens at its easiest, and reads plain replies', () => {
    for (const sample of samples(retrieval, { match: 'meaning', answer: 'free', lookalikes: 1 }, 60, 512)) {
      const text = `${sample.answerPrefix} ${sample.target}, for the order in question.`;
      expect(grade(sample, text, 'reasoning').outcome, sample.id).toBe('correct');
    }
  });
});

it('never gives one title to two documents, however long the dossier', () => {
  const { context } = draw(integration, { settings: { dossier: 'reports' }, tokens: 128 * 1024 });
  const titles = context.match(/^# (?!Notes).*/gm);
  expect(titles.length).toBeGreaterThan(640);
  expect(new Set(titles).size).toBe(titles.length);
});

it('compares letters in likelihood mode, and says why the free form has none', () => {
  expect(likelihoodPrompt(draw(retrieval)).choices).toEqual(['A', 'B', 'C', 'D']);
  expect(() => likelihoodPrompt(draw(retrieval, { settings: { answer: 'free' } }))).toThrow(/answer=choice/);
});

describe('natural replies', () => {
  const company = ({ question }) => /(?<!^)\b[A-Z][a-z]+/.exec(question)[0];
  const inQuestion = (pattern, { question }) => pattern.exec(question)?.[0];
  const year = (sample) => inQuestion(/\d{4}/, sample);
  const PHRASINGS = [
    [
      retrieval,
      'reports',
      (x, s) => [
        `${x} in ${year(s)}.`,
        `${company(s)} had ${x} of them in ${year(s)}.`,
        `In ${year(s)}, ${company(s)} had ${x}.`,
        `The ${year(s)} annual report shows ${x}.`,
        `For ${year(s)} it is ${x} employees.`,
        `According to its report for ${year(s)}, ${company(s)} had ${x} stores.`,
      ],
    ],
    [retrieval, 'contract', (x) => [`${x} 2014`, `It was on 3 ${x} 2014.`, `${x} 3, 2014`, `In ${x}.`]],
    [retrieval, 'manual', (x, s) => [`${x} attended.`, `Code ${inQuestion(/E\d+/, s)} was cleared by ${x}.`]],
    [
      integration,
      'reports',
      (x, s) =>
        +x
          ? [
              (+x).toLocaleString('en-US'),
              `412 + 388 + 301 = ${x}`,
              `They had ${x} between them in ${year(s)}.`,
              `In ${year(s)} the total was ${x}.`,
            ]
          : [`${x} Ltd`, `${x} had the most in ${year(s)}.`, `${x}, with 512.`],
    ],
    [
      integration,
      'contract',
      (x, s) => [
        `${x} days`,
        `On ${inQuestion(/\d+ \w+ \d{4}/, s)}, the period was ${x} days.`,
        `It was ${x} days, under amendment 2.`,
        `Under amendment 2, clause 6 allows ${x} days.`,
        `The period on ${inQuestion(/\d+ \w+ \d{4}/, s)} was ${x} days.`,
      ],
    ],
    [
      integration,
      'manual',
      (x) => [`${x} minutes`, `It has lost ${x} minutes in all.`, `A total of ${x} minutes.`],
    ],
    [
      reasoning,
      'reports',
      (x) => [
        `The ${x}.`,
        `The figures support the ${x} explanation.`,
        `The cause was the ${x}.`,
        `The ${x} is to blame.`,
      ],
    ],
    [reasoning, 'contract', (x) => [`A ${x}.`, `The buyer is entitled to a ${x} for this order.`]],
    [
      reasoning,
      'manual',
      (x) => [`The faulty ${x}.`, `The root cause was a fault in the ${x}, which stopped the sensor.`],
    ],
  ];

  it.each(PHRASINGS.map(([task, dossier, phrase]) => [task.id, dossier, task, phrase]))(
    'are read in free form: %s, %s',
    (_, dossier, task, phrase) => {
      for (const sample of samples(task, { dossier, answer: 'free' }, 4)) {
        const wrong = (sample.guesses?.() ?? sample.choices).find((guess) => guess !== sample.target);
        for (const mode of ['direct', 'reasoning']) {
          for (const text of phrase(sample.target, sample)) {
            expect.soft(grade(sample, text, mode).outcome, `${mode}: ${text}`).toBe('correct');
          }
          for (const text of phrase(wrong, sample))
            expect(grade(sample, text, mode).outcome).not.toBe('correct');
        }
      }
    },
  );

  it('are read in multiple choice', () => {
    for (const sample of DOCUMENTS_TASKS.flatMap((task) => samples(task, {}, 10))) {
      const [letter, value] = [sample.target, answerOf(sample)];
      for (const text of [
        ` ${letter}. ${value}`,
        `(${letter})`,
        ` option ${letter}.`,
        ` ${value}.`,
        ` ${letter}, ${value}.`,
        ` ${letter}: ${value}`,
        ` ${letter} because the document says so.`,
      ]) {
        expect.soft(grade(sample, text).outcome, text).toBe('correct');
      }
    }
  });
});
