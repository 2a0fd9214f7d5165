import { expect, test } from 'vitest';
import { reads, reasoning } from '../../../tests/support/read-cases.ts';
import { parseReplyLine } from '../../formats/reply-line.ts';
import { TASKS } from '../tasks/registry.ts';
import { generateProblem } from '../tasks/sample.ts';
import { gradeReply } from './grade.ts';
import type { AnswerKey } from './score.ts';

const ROOMS = ['garden', 'office', 'kitchen'];
const PEOPLE = ['Mary', 'Fred', 'Bill'];
const asking = (question: string, choices: string[]): AnswerKey => ({
  kind: 'label',
  target: choices[0]!,
  choices,
  question,
});

for (const mode of [{}, reasoning]) {
  reads(
    'a place that the question names',
    asking('Where was the milk before the office?', ROOMS),
    [
      ['The milk was in the garden before the office.', 'garden'],
      ['Before the office the milk was in the garden.', 'garden'],
      ['Before the office, the garden.', 'garden'],
      ['Answer: Before it was in the office, the milk was in the kitchen.', 'kitchen'],
      ['The milk was in the garden before being taken to the office.', 'garden'],
      ['Mary took the milk to the office from the garden.', 'garden'],
      ['Mary took the milk from the garden to the office.', 'garden'],
      ['The milk was in the garden, and then it moved to the office.', 'garden'],
      ['The milk was taken to the office. Before that it was in the garden.', 'garden'],
      ['Before the office the milk was in the office.', 'office'],
      ['[Answer]\nThe milk was in the\n\ngarden', 'garden'],
      ['office', 'office'],
      ['The garden or the office.', null],
      ['I do not know where the milk was before the office.', null],
    ],
    mode,
  );
}
reads('a place as the subject', asking('What is the office west of?', ROOMS), [
  ['Response: The office is west of the garden.', 'garden'],
  ['The garden is east of the office.', 'garden'],
  ['The answer to "What is the office west of?" is: garden.', 'garden'],
]);
reads('a person that the question names', asking('Who did Fred give the apple to?', PEOPLE), [
  ['Fred gave the apple to Mary.', 'Mary'],
  ['Bill got it from Fred.', 'Bill'],
]);
reads('the giver', asking('Who gave the apple?', PEOPLE), [
  ['Mary gave the apple to Fred.', 'Mary'],
  ['The apple was given to Fred by Mary.', 'Mary'],
]);
reads('the taker', asking('Who received the apple?', PEOPLE), [
  ['Mary gave the apple to Fred.', 'Fred'],
  ['Mary received the apple from Fred.', 'Mary'],
]);
reads('values that the question offers', asking('Is the milk in the garden or the office?', ROOMS), [
  ['The garden, next to the kitchen.', 'garden'],
  ['Mary took it to the office, past the kitchen.', null],
]);
reads(
  'a value that is given and is the answer',
  asking('Mary was in the garden at noon. Where is she now?', ROOMS),
  [['She is still in the garden, next to the kitchen.', 'garden']],
);
reads(
  'numbers that the question names',
  { kind: 'number', target: '4', question: 'How many vans did depot 12 have after 3 years?' },
  [
    ['Depot 12 had 4 vans after 3 years.', '4'],
    ['After 3 years, depot 12 had 3 vans.', '3'],
    ['It had 9 lorries and 4 vans.', '4'],
    ['Two branches shared 4 vans.', '4'],
    ['3 or 4', null],
  ],
);
reads(
  'a text that the question names',
  { kind: 'text', target: 'office', question: 'Where was it before the office?' },
  [['It is not known where it was before the office.', null]],
);

reads(
  'a variable that the question names',
  { kind: 'number', target: '7', question: 'What is the value of b?' },
  [['a is 3 and b is 7', '7']],
);

test('a reply line may carry its question', () => {
  const line = { kind: 'label', target: 'garden', choices: ROOMS, question: 'Where? ', reply: 'garden' };
  expect(parseReplyLine(JSON.stringify(line))).toMatchObject({ key: { question: 'Where?' } });
});

test.each(TASKS)('$id: a sentence that repeats the question is read by its answer', ({ id, version }) => {
  for (let index = 0; index < 4; index++) {
    const problem = generateProblem(`${id}@${version}:seed=0:index=${index}`);
    const { question, answerPrefix, target } = problem;
    const asked = question
      .split('\n')[0]!
      .split('. ')
      .at(-1)!
      .replace(/(?:, or .*)?\?$/, '');
    for (const text of [
      `${answerPrefix} ${target}.`,
      `As to ${asked.replace(/^\w/, (c) => c.toLowerCase())}, it is ${target}.`,
    ])
      expect(gradeReply(problem, { text, mode: 'direct', finish: 'stop' }).outcome, text).toBe('correct');
  }
});
