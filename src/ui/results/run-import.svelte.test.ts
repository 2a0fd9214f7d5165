import { expect, test } from 'vitest';
import { openTab } from '../../../tests/support/fake-browser.ts';
import { scriptedRun } from '../../../tests/support/scripted-run.ts';
import { makeTrial } from '../../../tests/support/trials.ts';
import { writeRunFile } from '../../formats/run-file.ts';

test('each file gets a report, a bad one stops no other, and a reply takes the place of too_long', async () => {
  const { store } = await openTab(undefined);
  const record = await scriptedRun([{ tasks: ['ladder/soluble'] }], 2, () => true);
  await store.runs.save({ ...record, trials: [makeTrial({ id: record.trials[0].id, outcome: 'too_long' })] });
  const runImport = new (await import('./run-import.svelte.ts')).RunImport();
  const good = new File([...writeRunFile(record)], 'good');
  await runImport.take([new File(['{}'], 'bad'), good, good]);
  expect(runImport).toMatchObject({
    busy: false,
    reports: [{ file: 'bad', error: expect.any(String) }, { file: 'good', added: 2 }, { added: 0 }],
  });
});
