import { expect, test } from 'vitest';
import { jsonLines, questionsIn, read } from '../../../../tests/support/datasets.ts';
import { sampleLines } from '../../../cli/dataset.ts';
import { makeCell } from '../../../core/tasks/cell.ts';
import { currentTasks } from '../../../core/tasks/registry.ts';
import { generateSample } from '../../../core/tasks/sample.ts';
import { formatId } from '../../../core/tasks/sample-id.ts';

test("every task's samples keep their prompt, kind, choices and prefix", async () => {
  const made = currentTasks().map(({ id }) =>
    generateSample(formatId({ cell: makeCell(id, {}), seed: 0, index: 0 })),
  );
  const questions = await questionsIn(jsonLines(...made));
  for (const [index, { id, input, target, metadata }] of made.entries()) {
    const { kind, choices, answerPrefix } = questions[index]!;
    expect(questions[index]).toMatchObject({ name: id, input, targets: [target], freeForm: false });
    expect([kind, choices, answerPrefix]).toEqual([metadata.kind, metadata.choices, metadata.answerPrefix]);
  }
});

test.each([
  'question,A,B,answer,context\nWho?,Ada,Bo,B,One.\nWhy?,,,For fun,Two.\nHow many?,,,3,One.',
  jsonLines({ input: 'Find them.', outputs: ['X', 'Y'], answer_prefix: ' They are: ' }),
  'question,answer,topic,length,chance,system\nWho?,Ada,a,1k,10%,Be brief.\nWhy?,So,a,2k,,\nHow?,Thus,b,2k,,',
])('the printed lines of a dataset import as the same dataset: %#', async (table) => {
  const { source } = await read(table);
  expect((await read([...sampleLines(source)].join('\n'))).source).toEqual(source);
});

test("Inspect's lists, options and chats", async () => {
  const user = (content: unknown) => ({ role: 'user', content });
  const questions = await questionsIn(
    jsonLines(
      { id: 7, input: 'A story.\n\nWho?', target: ['Ada', 'Lovelace'], metadata: { kind: 'trivia' } },
      { input: 'Who?', target: 'B', choices: ['Ada', 'Bo'] },
      { input: 'Who?\nA) Ada\nB) Bo', target: 'B', choices: ['Ada', 'Bo'] },
      { input: 'Who?\nA) Ada\nB) Bo', target: 'A' },
      {
        input: [{ role: 'system', content: 'Be brief.' }, user([{ type: 'text', text: '2+2?' }])],
        target: 4,
      },
      {
        input: [
          user('Hi'),
          { role: 'assistant', content: 'Yes?' },
          user('2+2?'),
          { role: 'assistant', content: 'It is ' },
        ],
        target: '4',
      },
    ),
  );
  expect(questions).toMatchObject([
    { name: '7', question: 'Who?', targets: ['Ada', 'Lovelace'], match: 'any', freeForm: true },
    { input: 'Who?\nA. Ada\nB. Bo\nAnswer with the letter only.', kind: 'option', targets: ['B'] },
    { input: 'Who?\nA) Ada\nB) Bo', kind: 'option', targets: ['B'] },
    { input: 'Who?\nA) Ada\nB) Bo', kind: 'option', choices: ['Ada', 'Bo'] },
    { system: 'Be brief.', input: '2+2?', kind: 'number', targets: ['4'] },
    { input: 'User: Hi\n\nAssistant: Yes?\n\nUser: 2+2?', answerPrefix: 'It is' },
  ]);
});

test.each([
  [
    { input: [{ role: 'user', content: [{ type: 'image', image: 'a.png' }] }], target: 'x' },
    'hold only text',
  ],
  [{ input: 'Read a.txt.', target: 'x', files: { 'a.txt': 'x' } }, 'needs files in a sandbox'],
  [{ input: 'How many?', target: 'blue', metadata: { kind: 'number' } }, 'does not suit the kind number'],
  [{ input: 'Who?', target: 'x', metadata: { kind: 'text', match: 'some' } }, '"metadata.match"'],
])('refuses a sample that could not be run fairly: %#', async (row, message) => {
  await expect(read(jsonLines(row))).rejects.toThrow(message);
});
