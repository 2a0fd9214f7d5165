import { existsSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { jsonLines, read } from '../../../../tests/support/datasets.ts';
import { datasetCell, importedProblem } from '../../tasks/imported.ts';
import { gradeReply } from '../grade.ts';
import { scoreBareKey } from '../imported.ts';
import { judgePrompt } from '../judge.ts';
import type { Reply } from '../score.ts';

async function problemsIn(table: string) {
  const { id, source } = await read(table);
  return source.questions.map((_, index) =>
    importedProblem({ cell: datasetCell(id), seed: 0, index }, new Map([[id, source]])),
  );
}
const tableOf = (rows: { question: string; answer: string }[]) =>
  Papa.unparse(rows, { columns: ['question', 'answer'] });
const direct = (text: string, more: Partial<Reply> = {}): Reply => ({
  text,
  mode: 'direct',
  finish: 'stop',
  ...more,
});

/** Model-labelled: a question, its key, and the replies that should get each outcome. */
const CASES: [string, string, Record<string, string[]>][] = [
  [
    'What is the deposit?',
    '$5',
    {
      correct: [
        '$5',
        '$5.00',
        '5 dollars',
        'Five dollars.',
        'USD 5',
        'The deposit is **$5**.',
        'Answer: \\$5',
      ],
      unjudged: [
        '$5,000',
        '$5 000',
        '$5.50',
        '$5k',
        '$5M',
        '$5 million',
        '€5',
        '-$5',
        '$5 per day',
        'up to $5',
        '$5-$10',
        '$5+',
        'A$5',
        '5%',
        '5',
      ],
    },
  ],
  [
    'What is the penalty?',
    '$2 million',
    {
      correct: ['$2M', '$2,000,000', 'two million dollars', '$2.0 mn', '2 million USD'],
      unjudged: ['$2', '$2 billion', '$2.5 million', 'over $2 million', '£2 million', '$2 million or more'],
    },
  ],
  [
    'What is the price?',
    '€10',
    {
      correct: ['10 €', '10 euros', 'It costs EUR 10.'],
      unjudged: ['€10,500', '€10,50', '€10.500', '$10', '€10bn', '€10 plus VAT'],
    },
  ],
  [
    'Who signs cheques?',
    'president',
    {
      correct: [
        'The President.',
        'The president signs cheques.',
        'They are signed by the president.',
        '"president"',
      ],
      unjudged: [
        'The vice president',
        'vice-president',
        'The former president',
        "The president's deputy",
        'president elect',
        'The president and the treasurer',
        'Anyone but the president',
        'Not the president.',
        'Probably the president',
        'The president?',
        'The president does not sign cheques.',
        'The president. No, the treasurer.',
      ],
    },
  ],
  [
    'How many weeks do the 3 months under the lease have?',
    '13',
    { correct: ['13 weeks'], unjudged: ['13 months', 'under 13'] },
  ],
  ['To whom is it paid?', 'Ada', { correct: ['It is paid to Ada.'], unjudged: ['It is paid by Ada.'] }],
  ['How tall is it?', "6'", { correct: ["6'"], unjudged: ['6"', '6\'2"'] }],
  [
    'What is the status?',
    'approved',
    {
      correct: ['It was approved.'],
      unjudged: ['It will be approved', 'pre-approved', 'approved with conditions'],
    },
  ],
  [
    'Where is the depot?',
    'York',
    { correct: ['The depot is located in York.'], unjudged: ['New York', 'near York', 'York Street'] },
  ],
  ['What is the debt?', '1500000000', { correct: ['1.5B', 'US$1.5 billion'] }],
  ['Which country?', 'NO', { correct: ['NO'], unjudged: ['No, it is SE', 'Norway', 'False'] }],
  ['Who is above the vice president?', 'president', { unjudged: ['The vice president'] }],
  [
    'How long is the term?',
    'three months',
    {
      correct: ['3 months', 'The term is three months.'],
      unjudged: [
        'Less than three months',
        'at least three months',
        'about three months',
        'twenty-three months',
        'three months and a day',
        'two to three months',
        'three months or so',
      ],
    },
  ],
  [
    'What is the warranty?',
    '2 years',
    {
      correct: ['Two years.'],
      unjudged: [
        '2 years and 6 months',
        '1.2 years',
        '1-2 years',
        '1/2 years',
        '2 years 6 months',
        '2 years, 6 months',
      ],
    },
  ],
  [
    'Who inherits?',
    'Ada Lindqvist',
    {
      correct: [
        'Ada Lindqvist inherits.',
        'According to the document, it is Ada Lindqvist.',
        'Bo, I thought.\nFinal answer: Ada Lindqvist',
        'Ada Lindqvist\nQuestion: Who pays?\nAnswer: Bo',
      ],
      unjudged: [
        "Ada Lindqvist's brother",
        'Ada Lindqvist’s brother',
        'The brother of Ada Lindqvist',
        'Ada Lindqvist Jr.',
        'Ada Lindqvist-Berg',
        'Ada Lindqvist, if she is alive',
        'Ada Lindqvist was disinherited.',
        'I doubt the answer is Ada Lindqvist',
        'Bo\nQuestion: Who pays?\nAnswer: Ada Lindqvist',
        'Bo. Who pays? Answer: Ada Lindqvist',
      ],
    },
  ],
  [
    'Who witnessed it?',
    'Bo Chen',
    {
      unjudged: [
        'The document mentions Bo Chen but does not say who witnessed it.',
        'It may be Bo Chen',
        'Bo Chen signed it.',
      ],
    },
  ],
  [
    'Who paid Bo?',
    'Ada',
    { correct: ['Ada paid Bo.', 'Bo was paid by Ada.'], unjudged: ['Ada was paid by Bo.', 'Bo paid Ada.'] },
  ],
  ['Who is older, Ada or Bo?', 'Ada', { correct: ['Ada'], unjudged: ['Ada or Bo', 'Bo is older than Ada'] }],
  ['Which grade?', 'A', { correct: ['A.'], unjudged: ['A-', 'A+', 'A*', 'A pass', 'The'] }],
  ['Which language?', 'C', { unjudged: ['C++', 'C#', 'Objective-C'] }],
  ['What is its power?', '5 MW', { correct: ['5MW'], unjudged: ['5 mW', '5 MWh'] }],
  [
    'Which clause?',
    '2.10',
    { correct: ['2.10', 'Clause 2.10.'], unjudged: ['2.1', '2.100', '2.10.1', '2.10(a)', '12.10'] },
  ],
  [
    'Which clause?',
    '2.1',
    { correct: ['Clause 2.1'], wrong: ['3.4'], unjudged: ['2.10', '2.1.3', '2.1(b)'] },
  ],
  ['Which version?', 'v1.2', { correct: ['V1.2'], unjudged: ['v1.20', 'v1.2.1', 'v1.2-beta'] }],
  ['Which room?', '007', { correct: ['007'], unjudged: ['7', '0007'] }],
  ['Which batch?', '1e5', { correct: ['1E5'], unjudged: ['100000', '1'] }],
  [
    'Which parcel?',
    '12345678901234567890',
    { correct: ['12345678901234567890'], unjudged: ['12345678901234567891'] },
  ],
  [
    'Which phone number?',
    '555 123 456',
    { correct: ['555 123 456', '555123456'], unjudged: ['555 123 4567', '555', '+1 555 123 456'] },
  ],
  [
    'When does it end?',
    '14.03.2024',
    {
      correct: [
        '2024-03-14',
        'On 14 March 2024.',
        'March 14th, 2024',
        '14/3/2024',
        '3/14/2024',
        '14-Mar-2024',
      ],
      unjudged: [
        'Before 14 March 2024',
        'by 14 March 2024',
        '14 March 2025',
        'March 2024',
        '14 March 2024 to 1 May 2024',
      ],
    },
  ],
  ['When does it start?', '2024-02-01', { correct: ['1 February 2024'], unjudged: ['1/2/2024', '2/1/2024'] }],
  [
    'When was it built?',
    'March 2024',
    { correct: ['In March 2024'], unjudged: ['After March 2024', '3 March 2024'] },
  ],
  [
    'What was revenue, in millions of dollars?',
    '383',
    {
      correct: ['383', '$383 million', '$383M', 'Revenue was 383 million dollars.'],
      wrong: ['412', '$412 million'],
      unjudged: ['$383 billion', '383,000,000', '€383 million', '$0.383 billion'],
    },
  ],
  [
    'What is the budget?',
    '2500000',
    {
      correct: ['$2.5M', '2.5 million', '2,500,000', '2 500 000', '25,00,000', '$2,500k', '$2500000$'],
      wrong: ['$3.5M', '250000', '2500001'],
      unjudged: ['2.5', '2.5m', '2.500.000', 'More than $2.5M', '$2.5B'],
    },
  ],
  [
    'How many wells are there?',
    '5',
    {
      correct: [
        '5',
        'Five.',
        'There are 5 wells.',
        '5.0',
        '5\n\nThe survey lists them on its map.',
        '\\boxed{5}',
        'The answer is 5.',
      ],
      wrong: ['7', 'There are 7 wells.', '50', '0', 'Answer: 6'],
      no_answer: ['The document does not say.', ''],
      unjudged: [
        'Fewer than 5',
        '5 or 6',
        '5-6',
        '5 dozen',
        '5M',
        '5 million',
        '5th',
        'Not 5',
        'A handful',
        '5. Actually, 6.',
        '5\nAnd 3 more are planned.',
        '4. No: 5.',
        '5,5',
        '-5',
      ],
    },
  ],
  [
    'How many years is the term?',
    '2',
    {
      correct: ['2 years'],
      wrong: ['3 years'],
      unjudged: ['2 months', '24 months', '2 years and 6 months', '2 1/2', '2.4'],
    },
  ],
  [
    'How deep is the well?',
    '3.5',
    {
      correct: ['3.50 metres', '3.5m'],
      wrong: ['35'],
      unjudged: ['350 cm', '3,5', '3.52', 'three and a half', '7/2'],
    },
  ],
  [
    'What is the fee?',
    '0',
    { correct: ['$0', 'Zero'], wrong: ['5'], unjudged: ['None', 'It does not have a fee.'] },
  ],
  [
    'What share was sold?',
    '12.5%',
    {
      correct: ['12.5 percent', '12.5', '12.50%'],
      wrong: ['25%'],
      unjudged: ['0.125', '$12.5', '12.5 percentage points', 'nearly 12.5%'],
    },
  ],
  ['What share was sold?', '0.85', { correct: ['85%', '.85'], wrong: ['0.6'], unjudged: ['0.85%', '85'] }],
  [
    'Are pets allowed?',
    'No',
    {
      correct: ['No', 'no.', 'False', 'No, pets are not allowed.', 'Answer: No'],
      wrong: ['Yes', 'Yes, pets are allowed.', 'TRUE'],
      unjudged: [
        'Pets are not allowed.',
        'No idea',
        'No information is given.',
        'No, the document does not say.',
        'No, except cats.',
        'Yes and no',
        'No, pets are allowed.',
        'Yes, they are not allowed.',
        'No. Actually, yes.',
        'Probably no',
      ],
    },
  ],
  [
    'Is it furnished?',
    'TRUE',
    {
      correct: ['Yes', 'true', 'That is true.'],
      wrong: ['No', 'False.'],
      unjudged: ['Not true', 'It is furnished.', 'Yes, but only in part.'],
    },
  ],
];

test.each(CASES)('%s %s', async (question, answer, expected) => {
  const [problem] = await problemsIn(tableOf([{ question, answer }]));
  const wanted = Object.entries(expected).flatMap(([outcome, replies]) =>
    replies.map((reply) => [reply, outcome]),
  );
  expect(wanted.map(([reply]) => [reply, gradeReply(problem!, direct(reply!)).outcome])).toEqual(wanted);
});

test('a key gets the same verdicts among all the others as alone', async () => {
  const problems = await problemsIn(tableOf(CASES.map(([question, answer]) => ({ question, answer }))));
  for (const [index, [, , expected]] of CASES.entries()) {
    for (const [outcome, replies] of Object.entries(expected)) {
      for (const reply of replies)
        expect(gradeReply(problems[index]!, direct(reply)).outcome, reply).toBe(outcome);
    }
  }
});

test.each([
  ['Ada', 'Is it Bo? No.\nAnswer: Ada', { mode: 'reasoning' }, 'correct'],
  ['Ada', 'Ada signs first. Then Bo.', { mode: 'reasoning' }, 'unjudged'],
  ['Ada', 'Ada', { finish: 'length' }, 'unjudged'],
  ['5', '2 + 3 = 5, or is it 6? No.\nSo the answer is 5.', { mode: 'reasoning' }, 'correct'],
  ['5', 'I count 5 and', { mode: 'reasoning', finish: 'length' }, 'out_of_budget'],
  ['5', '5', { finish: 'length' }, 'unjudged'],
  ['5', '5.\nThe survey lists them and', { finish: 'length' }, 'correct'],
] as const)('for %s, %j with %j is %s', async (answer, text, more, outcome) => {
  const [problem] = await problemsIn(tableOf([{ question: 'What is it?', answer }]));
  expect(gradeReply(problem!, direct(text, more)).outcome).toBe(outcome);
});

test("an option's text must be the whole answer, and the judge is told that text", async () => {
  const [problem] = await problemsIn('question,A,B,answer\nWho signs?,president,treasurer,A');
  const replies = ['A', 'a)', 'The president.', 'B. treasurer', 'The vice president'];
  expect(replies.map((reply) => gradeReply(problem!, direct(reply)).outcome)).toEqual([
    'correct',
    'correct',
    'correct',
    'wrong',
    'unjudged',
  ]);
  expect(judgePrompt(problem!, 'The vice president')).toContain('Right answer: "A. president"');
});

test('a list of keys needs each, and nothing else', async () => {
  const [problem] = await problemsIn(
    jsonLines({ input: 'Who signs?', target: ['president', 'clerk'], metadata: { match: 'all' } }),
  );
  const replies = ['The clerk and the president.', 'The clerk and the vice president', 'The clerk'];
  expect(replies.map((reply) => gradeReply(problem!, direct(reply)).outcome)).toEqual([
    'correct',
    'unjudged',
    'unjudged',
  ]);
});

test.each([
  [
    {
      input: 'Answer the question based on the given documents.\nWhere?',
      outputs: ['France'],
      answer_prefix: 'Answer:',
    },
    'Normandy is a region in France.',
    'correct',
  ],
  [{ input: 'Which number?', outputs: ['1234567'], answer_prefix: 'It is' }, ' 7654321, I believe.', 'wrong'],
  [
    { input: 'Mary left.', question: 'Is Mary here?', target: 'no' },
    'No, she left, but she may return.',
    'correct',
  ],
  [
    { dataset: 'passage_count', input: '', context: 'Text.', answers: ['7'] },
    'I count 7 of them.',
    'correct',
  ],
])("a benchmark's key is not held to these rules: %#", async (row, reply, outcome) => {
  const [problem] = await problemsIn(jsonLines(row));
  expect(gradeReply(problem!, direct(reply)).outcome).toBe(outcome);
});

test.each([
  ['Port Elm', 'The depot is in Port Elm.', 'correct'],
  ['St. Ives', 'St. Ives, because of the tide.', 'correct'],
  ['Port Elm', 'Oakham', 'wrong'],
  ['president', 'The vice president', 'unjudged'],
  ['$5', '$5,000', 'unjudged'],
  ['2 years', '2 years and 6 months', 'unjudged'],
  ['Ada Lindqvist', "Ada Lindqvist's brother", 'unjudged'],
])('with no question, the text %j and the reply %j are %s', (target, reply, outcome) => {
  expect(scoreBareKey({ kind: 'text', target }, undefined, direct(reply)).outcome).toBe(outcome);
});

const MISREAD = new URL('../../../../../shared/data/answers-misread.csv', import.meta.url);

describe.skipIf(!existsSync(MISREAD))('answers that were misread (skipped without ../shared/data)', () => {
  const ALLOWED = {
    correct: ['correct'],
    'not correct': ['wrong', 'unjudged'],
    'correct or judged': ['correct', 'unjudged'],
  };

  test('each gets its outcome, alone and in its file', async () => {
    const file = readFileSync(MISREAD, 'utf8');
    const together = await problemsIn(file);
    for (const [index, row] of Papa.parse(file.trim(), { header: true }).data.entries()) {
      for (const problem of [together[index], ...(await problemsIn(tableOf([row])))])
        expect(ALLOWED[row.expect], row.reply).toContain(gradeReply(problem, direct(row.reply)).outcome);
    }
  });
});
