import { expect, type Page } from '@playwright/test';
import { OPENING } from '../../src/demo/opening.ts';
import { emptyTalk, sceneItem } from '../../src/demo/talk/talk.ts';
import { type Item, writeBackup } from '../../src/store/backup/backup.ts';
import { press, section, test, visit } from '../support/app.ts';
import { ABOUT, databaseItems } from '../support/backup-items.ts';
import { scriptedRun } from '../support/scripted-run.ts';
import { makeSpeed } from '../support/speeds.ts';
import { makeTraining } from '../support/trainings.ts';
import { makeRun } from '../support/trials.ts';
import { expectUsable } from '../support/usable.ts';

/** With no slash, so that a file can be named by it. In an SVG too, a `b` would start HTML. */
const MARKUP = `"'><b data-markup>&amp;`;
/** It also has no place to break, as the names of model files often have none. */
const marked = (what: string) => `${what}${MARKUP}${'Long_'.repeat(12)}`;

test.use({ colorScheme: 'dark', viewport: { width: 375, height: 800 } });

async function expectText(page: Page, ...whats: string[]): Promise<void> {
  for (const what of whats) await expect(page.getByRole('main')).toContainText(marked(what));
  await expect(page.locator('[data-markup]')).toHaveCount(0);
}

async function expectShown(page: Page, ...whats: string[]): Promise<void> {
  await expectText(page, ...whats);
  await expectUsable(page);
}

const give = (page: Page, label: string, text: string) =>
  page.getByLabel(label).setInputFiles({ name: marked('file'), mimeType: '', buffer: Buffer.from(text) });

async function restore(page: Page, items: Item[]): Promise<void> {
  await page.goto('./#/storage');
  await give(page, 'Restore a backup', await (await writeBackup(items, ABOUT)).text());
  await expect(section(page, 'Backup')).toContainText('Restored');
  await page.reload();
}

const modelOf = (what: string) => ({ ...makeRun().model, id: marked(what), name: marked(what) });

async function runOf(what: string, isRight: boolean): Promise<Item> {
  const grid = { tasks: ['ladder/soluble'], settings: { steps: [1, 4] } };
  const { run, trials } = await scriptedRun([grid], 4, () => isRight, {
    id: marked(what),
    model: modelOf(what),
  });
  const said = trials.map((trial) => ({
    ...trial,
    reply: `${marked('reply')}\n${trial.reply}`,
    device: marked('device'),
  }));
  return {
    kind: 'run',
    value: { run: { ...run, suite: { ...run.suite, name: marked('suite') } }, trials: said },
  };
}

test('markup in runs stays text in Results and the Demo, which stay usable on a phone', async ({ page }) => {
  await restore(page, [await runOf('one', false), await runOf('other', true)]);
  await visit(page, 'Results');
  await section(page, /^Leaderboard/).waitFor();
  await expectShown(page, 'one', 'other', 'suite');
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await press(page, 'Compare the ticked runs');
  await section(page, 'Paired comparison').waitFor();
  await expectShown(page, 'one', 'other');
  await press(page, 'Read the 8 samples that flipped');
  await section(page, 'Prompt').nth(1).waitFor();
  await expectShown(page, 'reply');
  await press(page, 'Close');

  await visit(page, marked('one'));
  await section(page, 'Cells').waitFor();
  await expectShown(page, 'one', 'suite', 'device');
  await press(page, 'Read the trials');
  await visit(page, 'Open in the demo');
  await section(page, 'Stored trial').waitFor();
  await expectShown(page, 'one', 'reply');
});

test('markup in names and files stays text on the other pages, which stay usable on a phone', async ({
  page,
}) => {
  const speedOf = (what: string, speed: number): Item => ({
    kind: 'speed',
    value: makeSpeed([speed, speed, speed, speed, speed], {
      id: what,
      model: modelOf('model'),
      machine: { name: marked(what), powerMode: marked('power') },
      answers: [{ id: marked('id'), reply: marked(what), answer: what }],
    }),
  });
  const sources = (await databaseItems()).filter((item) => item.kind === 'source');
  const scene = { ...sceneItem(OPENING), seen: [{ model: marked('model'), outcome: 'wrong' as const }] };
  await restore(page, [
    { kind: 'model', value: modelOf('model') },
    ...sources.map((item) => ({ ...item, value: { ...item.value, name: marked(item.value.kind) } })),
    speedOf('slow', 1),
    speedOf('fast', 2),
    { kind: 'talk', value: { ...emptyTalk('talk'), title: marked('talk'), items: [scene] } },
    { kind: 'training', value: makeTraining(marked('move')) },
  ]);
  await expectShown(page, 'model', 'dataset', 'text', 'slow', 'talk');

  await visit(page, 'Datasets');
  await give(page, 'Choose files', `question,answer\nWho?,Ada\n`);
  await expectShown(page, 'dataset', 'text', 'file');
  await visit(page, 'Hardware');
  await give(page, 'Import results', MARKUP);
  await expectText(page, 'file');
  await visit(page, marked('slow'));
  await page.getByText(/not the same as the baseline/).click();
  await expectShown(page, 'model', 'slow', 'fast', 'id');
  await page.goto('./#/lab?problems=parity&archs=deltanet&width=16&trainLength=16&updates=10&seeds=1');
  await give(page, 'Import a lab file', MARKUP);
  await page.getByText('Eigenvalues as a table').click();
  await expectShown(page, 'file', 'move');
  await page.goto('./#/demo/talk');
  await section(page, 'Rehearse').waitFor();
  await expectShown(page, 'model');
  await visit(page, 'Models');
  await section(page, 'Rehearse').waitFor({ state: 'detached' });
  await expectShown(page, 'model');
});
