import { expect, it } from 'vitest';
import { makeDataset } from '../../../tests/support/dataset.ts';
import { scriptedRun } from '../../../tests/support/scripted-run.ts';
import { makeTrial } from '../../../tests/support/trials.ts';
import { formatId } from '../../core/tasks/sample-id.ts';
import { NO_SOURCES } from '../../core/tasks/source.ts';
import { checkRun } from './check-run.ts';

const honest = await scriptedRun([{ tasks: ['ladder/soluble'] }], 4, ({ index }) => index > 1);

it('finds nothing in an honest run', () => {
  expect(checkRun(honest, NO_SOURCES)).toEqual({
    record: honest,
    checked: 4,
    disagreements: [],
    unverified: 0,
  });
});

it('shows and corrects a changed outcome or target', () => {
  const [first, second, ...rest] = honest.trials;
  const trials = [
    { ...first!, outcome: 'correct' as const, score: 1 },
    { ...second!, sample: { ...second!.sample!, target: '77' } },
    ...rest,
  ];
  const { record, disagreements } = checkRun({ run: honest.run, trials }, NO_SOURCES);
  expect(record).toEqual(honest);
  expect(disagreements).toMatchObject([
    { id: first!.id, inFile: expect.stringMatching(/^correct/), here: expect.stringMatching(/^wrong/) },
    { id: second!.id, inFile: 'wrong, target 77' },
  ]);
});

it('takes no verdict of a judge on an answer that a rule settles', () => {
  const judgements = [{ by: 'judge' as const, at: honest.run.createdAt, verdict: 'correct' as const }];
  const trials = [{ ...honest.trials[0]!, outcome: 'correct' as const, score: 1, judgements }];
  const { record, disagreements } = checkRun({ run: honest.run, trials }, NO_SOURCES);
  expect([record.trials, disagreements.length]).toEqual([[honest.trials[0]], 1]);
});

it('calls a trial unverified, not wrong, when its dataset is not here', () => {
  const { cell, sources } = makeDataset({ kind: 'number', targets: ['7'] });
  const record = { run: honest.run, trials: [makeTrial({ id: formatId({ cell, seed: 0, index: 0 }) })] };
  expect(checkRun(record, NO_SOURCES)).toMatchObject({
    record,
    unverified: 1,
    whyUnverified: expect.stringMatching(/needs the dataset/),
  });
  expect(checkRun(record, sources)).toMatchObject({ checked: 1, unverified: 0, disagreements: [] });
});
