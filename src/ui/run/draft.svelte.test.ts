import { beforeEach, expect, test } from 'vitest';
import { openTab } from '../../../tests/support/fake-browser.ts';
import { testDevice } from '../../../tests/support/devices.ts';
import { findModel } from '../../engines/catalogue/catalogue.ts';
import { sizeCell } from '../../experiments/suite/sized-cell.ts';

let draft, draftSuite, planDraft, runsFor;

const [qwen, smol] = [findModel('qwen3-0.6b-q8_0')!, findModel('smollm2-135m-q0f16')!];

function runsOf(...models) {
  const device = testDevice();
  const cells = draftSuite().cells.map((cell) => sizeCell(cell));
  return runsFor(planDraft(models, cells, device), { device, sources: { list: [] } });
}

beforeEach(async () => {
  ({ draft } = await import('./draft.svelte.ts'));
  ({ draftSuite, planDraft, runsFor } = await import('./draft-plan.ts'));
});

test('a queued model gets the system prompt and the sampling, and not the label or the cache', () => {
  draft.setup = { label: ' Mine ', system: 'Be brief.', temperature: 0.5, topK: null, kvCache: 'q8_0' };
  const shared = { system: 'Be brief.', sampling: { temperature: 0.5 } };
  // As IndexedDB would, which takes no reactive proxy.
  expect(structuredClone(runsOf(qwen, smol))).toMatchObject([
    { ...shared, label: 'Mine', kvCache: 'q8_0' },
    { ...shared, label: undefined, kvCache: undefined },
  ]);
});

test('a box that is hidden for this engine does not count, and a wrong one is named before the start', () => {
  draft.setup = { kvCache: 'q4_0', extraBody: 'not JSON' };
  expect(runsOf(smol)).toMatchObject([{ kvCache: undefined, extraBody: undefined }]);
  draft.setup = { topP: 0.9 };
  expect(() => runsOf(smol)).toThrow(/Give a temperature/);
});

test('each model reasons with its own sampling and budget, unless a budget is given', () => {
  draft.modes = 'thinking';
  expect(runsOf(qwen, smol)).toMatchObject([
    { budget: 8192, thinkingSampling: { temperature: 0.6 } },
    { budget: 1024, thinkingSampling: undefined },
  ]);
  draft.budget = '1.5k';
  expect(runsOf(qwen, smol).map(({ budget }) => budget)).toEqual([1536, 1536]);
});

test('a reload keeps the form, but for the fields that may hold a key', async () => {
  const tab = await openTab(undefined);
  const typed = { queued: [qwen], ownCells: draftSuite().cells, count: 3, setup: { system: 'Be brief.' } };
  const { draft: before } = await import('./draft.svelte.ts');
  Object.assign(before, typed, { setup: { ...typed.setup, extraBody: '{"key": "secret"}' } });
  tab.close();
  expect(JSON.stringify(tab.sessionStorage)).not.toContain('secret');
  await openTab(undefined, tab.sessionStorage);
  const { queued, ownCells, count, setup } = (await import('./draft.svelte.ts')).draft;
  expect({ queued, ownCells, count, setup }).toEqual(typed);
});
