import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { scriptedRun } from '../../../tests/support/scripted-run.ts';
import { makeTrial } from '../../../tests/support/trials.ts';
import { checkRun } from '../../experiments/suite/check-run.ts';
import { writeCsv } from '../../formats/csv.ts';
import { exportRun } from '../../formats/exports/export.ts';
import { readRunFile, writeRunFile } from '../../formats/run-file.ts';
import { NO_SOURCES } from '../tasks/source.ts';
import { isOverruled, judgedBy, withJudgements } from './judgement.ts';

const { run, trials } = await scriptedRun([{ tasks: ['ladder/soluble'] }], 3, ({ index }) => index > 0);
const mark = (trial, verdict, more = {}) =>
  withJudgements(trial, [{ by: 'user', at: run.createdAt, verdict, ...more }]);
const throughFile = (trials) => readRunFile(Buffer.from([...writeRunFile({ run, trials })].join(''))).record;
const [wrong, right, untouched] = trials.toSorted((a, b) => a.id.localeCompare(b.id));
const overruled = [mark(wrong, 'correct'), mark(right, 'wrong'), untouched];

test("the user's word on a generated task outlasts a file and a new grading", () => {
  const { record, disagreements } = checkRun(throughFile(overruled), NO_SOURCES);
  expect(record.trials.map(({ outcome, score }) => [outcome, score])).toEqual([
    ['correct', 1],
    ['wrong', 0],
    ['correct', 1],
  ]);
  expect(disagreements).toEqual([]);
  expect([record.trials, trials].map((all) => all.filter(isOverruled).length)).toEqual([2, 0]);
});

test("every export marks it as the user's", async () => {
  const record = { run, trials: overruled };
  expect(Papa.parse(writeCsv(record).trim(), { header: true }).data.map((row) => row.judged_by)).toEqual([
    'user',
    'user',
    '',
  ]);
  for (const [format, words] of [
    ['inspect', 'Judged by the user.'],
    ['eee', '"judged_by":"user"'],
  ]) {
    let text = '';
    for (const { content } of (await exportRun(record, format)).files) text += [...content].join('');
    expect(text.split(words)).toHaveLength(3);
  }
});

test('a file cannot hide who gave a verdict, or grade against it', () => {
  expect(judgedBy(mark(wrong, 'correct', { name: '' }))).toBe('user');
  expect(judgedBy(mark(wrong, 'correct', { by: 'judge', name: ' ' }))).toBe('judge');
  expect(() => throughFile([{ ...right, judgements: overruled[1].judgements }])).toThrow(/judgements/);
  expect(() => throughFile([{ ...overruled[1], judgements: [] }])).toThrow(/contradicts/);
});

test('a probability keeps its score, and a trial with no reply stays missing', () => {
  const probability = makeTrial({ outcome: 'wrong', score: 0.75, sample: { kind: 'probability' } });
  expect(mark(probability, 'correct')).toMatchObject({ outcome: 'correct', score: 0.75 });
  expect(mark(makeTrial({ outcome: 'error' }), 'correct').outcome).toBe('error');
});
