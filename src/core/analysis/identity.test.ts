import { expect, it } from 'vitest';
import { TASKS } from '../tasks/registry.ts';
import { accuracyOf } from './accuracy.ts';
import { comparePaired } from './compare/paired.ts';
import { groupOf } from './identity.ts';
import { clusterOf } from './statistics/clusters.ts';
import { wilson } from './statistics/interval.ts';

// The analysis reads both from the id alone. A task that breaks either rule needs a change in clusters.ts or identity.ts.
it('clusters tasks just when they draw the same random streams', () => {
  const cluster = (task) => clusterOf({ id: `${task.id}@${task.version}:seed=0:index=0` });
  for (const task of TASKS) {
    const ids = (tasks) => tasks.map(({ id }) => id);
    expect(ids(TASKS.filter((other) => cluster(other) === cluster(task)))).toEqual(
      ids(TASKS.filter(({ family }) => family === task.family)),
    );
  }
});

it("finds a workload's capability in its id", () => {
  const others = TASKS.filter(({ id, capability }) => !['ladder', capability].includes(groupOf(id)));
  expect(others).toEqual([]);
});

it('clusters the questions on a context, with every sample that has the same streams', () => {
  const cluster = (cell, index) =>
    clusterOf({ id: `recall/config@1${cell}:seed=3:index=${index}`, sample: { context: cell || undefined } });
  const second = cluster(':questions=8:tokens=4096', 8);
  expect(cluster(':questions=8:tokens=4096', 15)).toBe(second);
  expect(cluster(':questions=8:tokens=8192', 9)).toBe(second);
  expect(cluster('', 1)).toBe(second);
  expect(cluster(':questions=8:tokens=4096', 7)).not.toBe(second);
  expect(cluster(':questions=8:tokens=4096', 16)).not.toBe(second);
});

it('makes a context, not a question, the unit of an interval and of a comparison', () => {
  const trials = (outcome) =>
    Array.from({ length: 32 }, (_, index) => ({
      id: `recall/config@1:questions=8:tokens=4096:seed=0:index=${index}`,
      outcome,
      sample: { kind: 'number', chance: 0.25 },
    }));
  const [right, wrong] = [trials('correct'), trials('wrong')];
  expect(accuracyOf(right).low).toBeCloseTo(wilson(1, 4).low);
  const halfWrong = right.map((trial, i) => [trial, i < 16 ? wrong[i] : trial]);
  expect(comparePaired(halfWrong)).toMatchObject({ p: 0.5, verdict: 'undecided', cause: 'few_clusters' });
});
