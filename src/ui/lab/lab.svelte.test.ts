import { expect, test } from 'vitest';
import { openTab, until } from '../../../tests/support/fake-browser.ts';
import { controlledHost, messagesOf } from '../../../tests/support/page-models.ts';
import { makeTraining } from '../../../tests/support/trainings.ts';
import { makeRun } from '../../../tests/support/trials.ts';
import { writeTrainingFile } from '../../lab/training-file.ts';

const training = makeTraining();
const retest = (bits) => ({ kind: 'retest', training, reach: 64, bits });

async function open() {
  const tab = await openTab(controlledHost().host);
  const { lab } = await import('./lab.svelte.ts');
  await lab.open(tab.store);
  return { ...tab, lab };
}

test('training warns before a reload, bars a run here and training elsewhere, and stops while paused', async () => {
  const { lab, active, warnsOfUnload } = await open();
  lab.train([training.recipe], 'cpu');
  await until(() => lab.tasks.length);
  lab.togglePause();
  expect(warnsOfUnload()).toBe(true);
  await expect(active.start([makeRun()])).rejects.toThrow('Training is going on');
  const other = await open();
  await other.lab.runTasks([retest(2)]);
  expect(messagesOf(other.lab)).toEqual([expect.stringContaining('Another tab')]);
  lab.stop();
  await until(() => !lab.busy);
  expect([lab.status, lab.failures, lab.trainings, warnsOfUnload()]).toEqual(['stopped', [], [], false]);
});

test('a file is imported once, and two tests of one training both add to it', async () => {
  const { lab, store } = await open();
  const file = new File([writeTrainingFile([training])], 'lab');
  expect([await lab.importFile(file), await lab.importFile(file)]).toEqual([
    'imported 1 training.',
    'imported 0 trainings, and left out 1 already here.',
  ]);
  await lab.runTasks([retest(2), retest(3)]);
  expect(await store.trainings.list()).toMatchObject([{ rounded: [{ bits: 3 }, { bits: 2 }] }]);
  const inForm = (lab.shown = { ...training.recipe, updates: 77 });
  await lab.open(store);
  expect(lab.shown).toBe(inForm);
  await lab.delete([training.id]);
  expect(lab.trainings).toEqual([]);
});
