import { expect, test } from 'vitest';
import { jsonLines, questionsIn, read, targetsIn } from '../../../../tests/support/datasets.ts';
import { datasetCell, importedProblem } from '../../../core/tasks/imported.ts';
import { reasoningPrompt } from '../../../core/tasks/prompts.ts';

test('the answer decides the kind, and whether a judge may be needed', async () => {
  const questions = await questionsIn(
    'question,answer,context\nA?,12,One.\nB?,Yes,Two.\nC?,the old mill,One.\nD?,007,Two.',
  );
  expect(questions).toMatchObject([
    { kind: 'number', freeForm: false, context: 0, input: 'One.\n\nA? Answer with the number only.' },
    { kind: 'label', freeForm: false, context: 1, targets: ['yes'], choices: ['yes', 'no'] },
    { kind: 'text', freeForm: true, context: 0 },
    { kind: 'text', freeForm: true, context: 1 },
  ]);
});

test('an option is named by its letter or its text, and listed once', async () => {
  const answers = ['b', '(B)', 'Option B', 'Green', 'B. green'];
  const table = `Question,Option A,Option B,Option C,Answer\n${answers.map((answer) => `Which?,A) red,B) green,,${answer}`).join('\n')}`;
  for (const question of await questionsIn(table)) {
    expect(question).toMatchObject({
      input: 'Which?\nA. red\nB. green\nAnswer with the letter only.',
      kind: 'option',
      targets: ['B'],
      choices: ['red', 'green'],
    });
  }
  const [listed] = await questionsIn('question,A,B,answer\n"Which?\nA) red\nB) green",red,green,A');
  expect(listed!.input.match(/green/g)).toHaveLength(1);
});

test('a letter that is also an option follows the rest of its column', async () => {
  const bloodType = 'question,A,B,answer\nWhich type?,O,A,A\n';
  expect(await targetsIn(`${bloodType}Who?,Ada,Bo,B`)).toEqual(['A', 'B']);
  await expect(read(`${bloodType}Who?,Ada,Bo,Bo`)).rejects.toThrow(
    'Row 2: The answer "A" could be option A or B',
  );
});

test.each([
  ['question,A,B,answer\nWho?,Ada,Bo,7', 'is none of the options. Give each answer as a letter, A to B'],
  ['question,A,B,C,answer\nWho?,Ada,,Cy,C', 'Option B is empty'],
  ['question,options,answer\nWho?,"Ada, Bo",Bo', 'cannot be told apart'],
])('refuses unclear options: %#', async (table, message) => {
  await expect(read(table)).rejects.toThrow(message);
});

test('documents come in the order named, and a question without them is left out', async () => {
  const { questions, leftOut } = await read(
    'question,answer,files\nA?,1,b; A.TXT\nB?,2,a.txt;c.txt\nC?,3,\nD?,4,"b.md, a"\nE?,5,"x, y.txt"',
    { 'docs/a.txt': 'Alpha.', 'docs/b.md': 'Beta.', 'x, y.txt': 'Comma.' },
  );
  expect(questions.map(({ input, context }) => [input.replace(/\n\n.\?.*/, ''), context])).toEqual([
    ['Document 1:\nBeta.\n\nDocument 2:\nAlpha.', 0],
    ['Document 1:\nBeta.\n\nDocument 2:\nAlpha.', 0],
    ['Comma.', 2],
  ]);
  expect(leftOut).toEqual([
    { place: 'Row 3', question: 'B?', missing: ['c.txt'] },
    { place: 'Row 4', question: 'C?', missing: [] },
  ]);
});

test('a name that fits two different documents is refused', async () => {
  const documents = { '2023/report.txt': 'Old.', '2024/report.txt': 'New.' };
  await expect(read('question,answer,file\nA?,1,report.txt', documents)).rejects.toThrow(
    /Row 2: .* could be "2023/,
  );
  expect((await questionsIn('question,answer,file\nA?,1,2024\\report.txt', documents))[0]!.input).toMatch(
    /^New/,
  );
});

test('only a whole path from another machine may lose its folders', async () => {
  const table = 'question,answer,file\nA?,1,C:\\Work\\a.txt\nB?,2,2023/a.txt';
  const { questions, leftOut } = await read(table, { 'a.txt': 'Alpha.' });
  expect([questions.length, leftOut[0]!.missing]).toEqual([1, ['2023/a.txt']]);
});

test('a column holds names or text, whatever its heading', async () => {
  const { questions, leftOut } = await read(
    'question,answer,context\nA?,1,a.txt\nB?,2,gone.pdf\nC?,3,Three.',
    {
      'a.txt': 'Alpha.',
    },
  );
  expect([questions[0]!.input.slice(0, 6), leftOut.length]).toEqual(['Alpha.', 1]);
  expect((await questionsIn('question,answer,document\nA?,1,It is one.'))[0]!.input).toMatch(/^It is one/);
});

test('with no such column, every question gets every document', async () => {
  const table = 'question,answer\nA?,1';
  const image = Buffer.from('\x89PNG', 'latin1');
  const [question] = await questionsIn(table, { 'p10.txt': 'Ten.', 'p2.txt': 'Two.', 'logo.png': image });
  expect(question!.input).toMatch(/^Document 1:\nTwo\.\n\nDocument 2:\nTen\.\n\nA\?/);
  await expect(read(table, { 'a.txt': 'A.', 'b.rtf': '{\\rtf1 B.}' })).rejects.toThrow(
    '"b.rtf": It is an old Excel or Word',
  );
});

test('LongBench v2 is such a table', async () => {
  const row = {
    _id: 'x1',
    sub_domain: 'Law',
    question: 'Who?',
    choice_A: 'Ada',
    choice_B: 'Bo',
    choice_C: 'Cy',
    choice_D: 'Di',
  };
  const { format, questions } = await read(jsonLines({ ...row, answer: 'C', context: 'Cy did.' }));
  expect(format).toBe('LongBench v2');
  expect(questions).toMatchObject([
    { name: 'x1', kind: 'option', targets: ['C'], choices: ['Ada', 'Bo', 'Cy', 'Di'] },
  ]);
});

test('reasoning mode does not also ask for the answer alone', async () => {
  const { source, id } = await read('question,answer\nHow many?,3');
  const problem = importedProblem({ cell: datasetCell(id), seed: 0, index: 0 }, new Map([[id, source]]));
  expect(reasoningPrompt(problem)).toMatch(/^How many\?\n\nThink step by step\./);
});
