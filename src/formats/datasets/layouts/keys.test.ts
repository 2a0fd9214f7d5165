import { expect, test } from 'vitest';
import { jsonLines, read } from '../../../../tests/support/datasets.ts';
import { gradeReply } from '../../../core/scoring/grade.ts';
import { datasetCell, importedProblem } from '../../../core/tasks/imported.ts';

const paragraphs = {
  dataset: 'passage_retrieval_zh',
  input: '摘要',
  context: '段落2：甲\n段落27：乙',
  answers: ['段落27'],
};
const percentage = {
  document_set_id: 'x',
  data_source_filenames: 'a.txt',
  question: 'What percentage?',
  answer: '0.0153',
};
const babi = (target: string) => ({ input: 'Mary left.', question: 'What?', target });

test.each([
  [paragraphs, ['答案是段落27。', '第27段', '27'], ['段落2', '段落2或段落27']],
  [percentage, ['It is 1.53%.', '1.53', '0.0153'], ['15.3%', 'More than 1.53%']],
  [
    { input: 'Find them.', outputs: ['HFUPI', 'LRNUY', 'TRHRQ'] },
    ['TRHRQ, HFUPI, LRNUY', 'VAR HFUPI, VAR LRNUY and VAR TRHRQ.'],
    ['HFUPI, LRNUY'],
  ],
  [{ input: 'Which?', outputs: ['1ee34dc4-3b04-4a8b'] }, [': 1ee34dc4-3b04-4a8b.'], ['1ee34dc4-3b04-4a8c']],
  [{ input: 'Which?', outputs: ['1234567', '7654321'] }, ['7654321 and 1234567.'], ['1234567']],
  [babi('garden'), ['Mary is in the garden.'], ['The office.']],
  [babi('two'), ['2', 'Two.'], ['three']],
  [babi('apple,milk'), ['The milk and the apple.'], ['apple', 'apple, football, milk']],
  [{ question: 'Who?', A: 'Ada', B: 'Bo', answer: 'Bo' }, ['B', 'It was Bo.'], ['A']],
  [{ question: 'How much?', answer: '12.50%' }, ['12.5%', '12.5'], ['125']],
])('the scorer takes a key as its file means it: %#', async (row, right, notRight) => {
  const { id, source } = await read(jsonLines(row), 'document_set_id' in row ? { 'a.txt': 'A.' } : {});
  const problem = importedProblem({ cell: datasetCell(id), seed: 0, index: 0 }, new Map([[id, source]]));
  const isCorrect = (text: string) =>
    gradeReply(problem, { text, mode: 'direct', finish: 'stop' }).outcome === 'correct';
  expect([...right, ...notRight].filter(isCorrect)).toEqual(right);
});
