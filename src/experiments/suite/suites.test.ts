import { expect, it } from 'vitest';
import { currentTasks, findTask } from '../../core/tasks/registry.ts';
import { cellKey } from '../../core/tasks/sample-id.ts';
import { cellsOf } from './cell-grid.ts';
import { sizeCell } from './sized-cell.ts';
import { findSuite, SUITES } from './suites.ts';

it.each([
  ['quick', 40_000],
  ['standard', 500_000],
])('%s has at most %i prompt tokens', (name, limit) => {
  const { cells, count } = findSuite(name);
  expect(count * cells.reduce((sum, cell) => sum + sizeCell(cell).tokens, 0)).toBeLessThanOrEqual(limit);
});

it('standard covers every family of task', () => {
  const families = findSuite('standard').cells.map(({ task }) => findTask(task).family);
  expect(new Set(families)).toEqual(new Set(currentTasks().map(({ family }) => family)));
});

it.each(SUITES.map(({ name }) => name))('every cell of %s has samples', (name) => {
  const { cells } = findSuite(name);
  expect(cells.length).toBeGreaterThan(0);
  expect(cells.map((cell) => sizeCell(cell)).filter(({ refusal }) => refusal)).toEqual([]);
});

const EVERY_VERSION = SUITES.flatMap(({ name, versions }) =>
  versions.map((_, place) => `${name}@${place + 1}`),
);

it.each(EVERY_VERSION)('%s never changes', async (wanted) => {
  const { name, version, count, cells } = findSuite(wanted);
  const listing = [`${count} samples of each`, ...cells.map(cellKey), ''].join('\n');
  await expect(listing).toMatchFileSnapshot(`../../../tests/fixtures/suites/${name}-${version}.txt`);
});

it.each(SUITES.map(({ name }) => name))('%s has the newest version of its tasks', (name) => {
  expect(findSuite(name).cells.filter(({ task, version }) => version < findTask(task).version)).toEqual([]);
});

it('names the suites when one is unknown', () => {
  expect(() => findSuite('fast')).toThrow(/no suite "fast". The suites are quick, standard/);
});

it('makes each cell of a grid once, however its settings are spelt', () => {
  const cells = cellsOf({ tasks: ['ladder/soluble'], settings: { steps: [16, '16', '1k'], format: [] } });
  expect(cells.map(cellKey)).toEqual(['ladder/soluble@2', 'ladder/soluble@2:steps=1024']);
});
