import { expect, test, vi } from 'vitest';
import { openTab } from '../../../tests/support/fake-browser.ts';
import { ABOUT, databaseItems } from '../../../tests/support/backup-items.ts';
import { writeBackup } from '../../store/backup/backup.ts';
import { download } from '../results/download.ts';

vi.mock('../results/download.ts', () => ({ download: vi.fn() }));

test("a restore says what it added, a bad one changes nothing, and a backup leaves out this browser's own notes", async () => {
  const tab = await openTab(undefined);
  const { backupState } = await import('./backup-state.svelte.ts');
  const text = await (await writeBackup(await databaseItems(), ABOUT)).text();
  const restore = (content) => backupState.restore([new File([content], 'backup')], tab);
  await restore(text.slice(0, -10));
  expect([backupState.action.error, await tab.store.runs.list()]).toEqual([
    expect.stringMatching(/cut short/),
    [],
  ]);
  await restore(text);
  expect(backupState.report.summary).toMatch(/^Restored 1 run, 2 datasets or texts, 1 speed/);
  expect([tab.ownModels.list.length, tab.sources.list.length]).toEqual([1, 2]);

  tab.servers.setKey('http://a.test/v1', '');
  (await import('../state/queues.ts')).noteQueue(['a', 'b']);
  await backupState.backUp();
  expect(backupState.report.summary).toContain(`Backed up to ${download.mock.lastCall[1]}`);
  const saved = await download.mock.lastCall[0].text();
  expect(saved).not.toMatch(/keylessServers|queues/);
  await restore(saved);
  expect(backupState.report.summary).toBe('Nothing was added.');
});
