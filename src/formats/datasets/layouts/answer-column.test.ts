import { expect, test } from 'vitest';
import { filesOf, jsonLines } from '../../../../tests/support/datasets.ts';
import { type AnswerReading, UnclearAnswers } from '../answer-reading.ts';
import { readDataset } from '../read-dataset.ts';

const read = (table: string, answers?: AnswerReading) => readDataset(filesOf({ table }), { answers });
const keysIn = async (table: string, answers?: AnswerReading) =>
  (await read(table, answers)).source.questions.map(({ kind, targets }) => `${kind} ${targets}`).join('; ');
const tableOf = (...rows: string[]) => ['question,answer', ...rows].join('\n');
const column = (...answers: string[]) => tableOf(...answers.map((answer) => `And this one?,${answer}`));

test.each([
  [column('4.1', '4.10', '7'), 'text 4.1; text 4.10; text 7'],
  [column('4.10', '4.2.1'), 'text 4.10; text 4.2.1'],
  [column('007', '120'), 'text 007; text 120'],
  [column('1e5', '215'), 'text 1e5; text 215'],
  [column('12345678901234567890', '42'), 'text 12345678901234567890; text 42'],
  [tableOf('Which clause?,4.10', 'Which clause?,4.2', 'How many?,3'), 'text 4.10; text 4.2; number 3'],
  [tableOf('What is the Python version?,3.0', 'Who?,Ada'), 'text 3.0; text Ada'],
  [tableOf('What is the account number?,555 123 456'), 'text 555 123 456'],
  ['question;answer\nWhich section?;4.100\nHow much?;1,5', 'text 4.100; number 1.5'],
  [jsonLines({ input: 'A lease.\n\nWhich clause?', target: '4.10' }), 'text 4.10'],
  [jsonLines({ input: 'A lease.', question: 'Which clause?', target: '4.10' }), 'text 4.10'],
  [column('SE', 'NO', 'DK'), 'text SE; text NO; text DK'],
  [column('Fe', 'No'), 'text Fe; text No'],
  [tableOf('Which country?,NO'), 'text NO'],
  [
    tableOf('What is the country code?,NO', 'Is it signed?,NO', 'Is it paid?,YES'),
    'text NO; label no; label yes',
  ],
  [column('YES', 'NO'), 'label yes; label no'],
  [column('No', 'Ada'), 'label no; text Ada'],
  [tableOf('What is the price?,4.10', 'What is the fee in section 2?,4.20'), 'number 4.1; number 4.2'],
  [column('4.10', '3.05', '12'), 'number 4.1; number 3.05; number 12'],
  [column('4.10', '-2'), 'number 4.1; number -2'],
  ['frage;antwort\nPreis?;4,10', 'number 4.1'],
  [column('14.03.2024', '1.2.2024', '12'), 'text 2024-03-14; text 2024-02-01; number 12'],
])('%j has the keys %s', async (table, keys) => expect(await keysIn(table)).toBe(keys));

const withOptions = (...rows: string[]) =>
  ['question,A,B,C,answer', ...rows.map((row) => `Which?,${row}`)].join('\n');

test.each([
  [withOptions('10,20,30,20'), 'option B'],
  [withOptions('1,2,3,2'), 'option B'],
  [withOptions('3,1,2,1', '10,20,30,20'), 'option B; option B'],
  [withOptions('3,1,2,1', '10,20,30,0'), 'option B; option A'],
  [withOptions('x,y,z,1', 'x,y,z,3'), 'option A; option C'],
])('%j has the keys %s', async (table, keys) => expect(await keysIn(table)).toBe(keys));

test.each([
  [
    column('4.10', '4.2'),
    /Row 2: The answer "4.10" could be a code, or the number 4.1/,
    { text: 'text 4.10; text 4.2', values: 'number 4.1; number 4.2' },
  ],
  [
    column('NO', 'Ada'),
    /"NO" could be a code, or the word "no"/,
    { text: 'text NO; text Ada', values: 'label no; text Ada' },
  ],
  [
    withOptions('2,3,1,1', '4,5,2,2'),
    /could be an option's text, or its place/,
    {
      text: 'option C; option C',
      'index-from-0': 'option B; option C',
      'index-from-1': 'option A; option B',
    },
  ],
  [
    jsonLines({ input: 'Which?', choices: [2, 0, 1], target: 0 }),
    /text, or its place/,
    { text: 'option B', 'index-from-0': 'option A' },
  ],
  [
    withOptions('x,y,z,1'),
    /counted from 0 or from 1/,
    { 'index-from-0': 'option B', 'index-from-1': 'option A' },
  ],
])('%j is asked about', async (table, cause, keys) => {
  const thrown = await read(table).catch((error) => error);
  expect(thrown).toBeInstanceOf(UnclearAnswers);
  expect(thrown).toMatchObject({ message: expect.stringMatching(cause), readings: Object.keys(keys) });
  for (const reading of thrown.readings) expect(await keysIn(table, reading)).toBe(keys[reading]);
});

test('a place that no option has is refused', async () => {
  await expect(read(withOptions('x,y,z,3'), 'index-from-0')).rejects.toThrow(
    'Row 2: The answer "3" is no option\'s place. Give 0 to 2.',
  );
});

test('a table keeps the id that 0.1.0 gave it, and one that was misread has it as "values"', async () => {
  const sound = tableOf(
    'What is the price?,12.50',
    'Is it paid?,NO',
    'Who?,Ada',
    'Which clause?,4.2',
    'When?,14.03.2024',
  );
  expect((await read(sound)).source.id).toBe('sha-2b55c9402c64883fd4ff0aef');
  expect((await read(tableOf('Which clause?,4.10', 'Which country?,NO'), 'values')).source.id).toBe(
    'sha-d77b0189d0fd87b35062d0a6',
  );
});
