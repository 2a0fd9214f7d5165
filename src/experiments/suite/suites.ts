import { InputError, quote } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import type { Suite } from '../../core/records/run.ts';
import { DATASET_TASK, datasetCell } from '../../core/tasks/imported.ts';
import { currentTasks } from '../../core/tasks/registry.ts';
import { type Cell } from '../../core/tasks/sample-id.ts';
import { type CellGrid, cellsOf } from './cell-grid.ts';

export interface SuiteDefinition {
  name: string;
  summary: string;
  count: number;
  /** The cells of each version, oldest first. Any change to the cells or the count is a new version. */
  versions: CellGrid[][];
}

const K = 1024;
const inK = (...lengths: number[]): number[] => lengths.map((n) => n * K);

/** The tasks of these folders, each in its newest version up to this one. */
function tasksIn(version: number, ...folders: string[]): string[] {
  return folders.flatMap((folder) =>
    currentTasks().flatMap((task) =>
      task.id.startsWith(`${folder}/`) ? `${task.id}@${Math.min(task.version, version)}` : [],
    ),
  );
}

const ladder = (version: number): string[] => tasksIn(version, 'ladder');
const workloads = (version: number): string[] => tasksIn(version, 'recall', 'tracking', 'pattern');
const documents = (version: number): string[] => tasksIn(version, 'documents');
const POSITIONS = { position: ['start', 'middle', 'end'] };
const GROWING = { tasks: tasksIn(2, 'tracking'), settings: { events: ['fill'] } };
const BY_MEANING = { tasks: ['documents/retrieval@2'], settings: { match: ['meaning'], answer: ['free'] } };

const workloadsAt = (lengths: number[]): CellGrid[][] => [
  [{ tasks: workloads(1), lengths }],
  [
    { tasks: workloads(2), lengths },
    { ...GROWING, lengths },
  ],
];

export const SUITES: readonly SuiteDefinition[] = [
  {
    name: 'quick',
    summary: 'Four kinds of state tracking, from one step to sixteen, and one of them in a longer input.',
    count: 10,
    versions: [1, 2].map((version) => [
      { tasks: ladder(version), settings: { steps: [1, 4, 16] } },
      { tasks: [`ladder/aperiodic@${version}`], settings: { steps: [1] }, lengths: [256, 512, K] },
    ]),
  },
  {
    name: 'standard',
    summary: 'Every family of task, at a short and a longer length.',
    count: 8,
    versions: [
      [
        { tasks: ladder(1), settings: { steps: [1, 4, 16, 32] } },
        { tasks: workloads(1), lengths: [512, 3 * K] },
        { tasks: documents(1), lengths: inK(1, 3) },
      ],
      [
        { tasks: ladder(2), settings: { steps: [1, 4, 16, 32] } },
        { tasks: workloads(2), lengths: [512, 2 * K] },
        { ...GROWING, lengths: [512, 2 * K] },
        { tasks: documents(2), lengths: inK(1, 2) },
        { ...BY_MEANING, lengths: inK(1, 2) },
      ],
    ],
  },
  {
    name: 'ladder',
    summary: 'State tracking in depth: every level in every format, by steps and by length.',
    count: 20,
    versions: [1, 2].map(ladder).map((tasks) => [
      {
        tasks,
        settings: { format: ['code', 'spreadsheet', 'story', 'needle', 'cups'], steps: [1, 2, 4, 8, 16] },
      },
      { tasks, settings: { steps: [32, 64] } },
      { tasks, settings: { steps: [2] }, lengths: inK(1, 2, 4) },
    ]),
  },
  {
    name: 'workloads',
    summary: 'Recall, state tracking and pattern learning on realistic material, from 1K to 32K tokens.',
    count: 10,
    versions: workloadsAt(inK(1, 2, 4, 8, 16, 32)),
  },
  {
    name: 'workloads-long',
    summary: 'The same workloads from 8K to 512K tokens, meant for servers.',
    count: 10,
    versions: workloadsAt(inK(8, 32, 128, 512)),
  },
  {
    name: 'documents',
    summary: 'Questions on dossiers from 2K to 32K tokens, with the evidence at the start, middle or end.',
    count: 12,
    versions: [
      [{ tasks: documents(1), settings: POSITIONS, lengths: inK(2, 4, 8, 16, 32) }],
      [
        { tasks: documents(2), settings: POSITIONS, lengths: inK(2, 4, 8, 16, 32) },
        { ...BY_MEANING, settings: { ...BY_MEANING.settings, ...POSITIONS }, lengths: inK(2, 4, 8, 16, 32) },
      ],
    ],
  },
];

/** `wanted` is a name, for its newest version, or such as `quick@1`. */
export function findSuite(wanted: string): Suite {
  const [, wantedName = wanted, named] = /^(.+)@(\d{1,6})$/.exec(wanted) ?? [];
  const definition = SUITES.find(({ name }) => name === wantedName);
  if (!definition) {
    const names = SUITES.map(({ name }) => name).join(', ');
    throw new InputError(`There is no suite ${quote(wanted)}. The suites are ${names}.`);
  }
  const { name, count, versions } = definition;
  const version = named ? Number(named) : versions.length;
  const grids = versions[version - 1];
  if (!grids) throw new InputError(`This release has no version ${version} of the ${name} suite.`);
  return { name, version, count, cells: cellsOf(...grids) };
}

export const OWN_CELLS = 'custom';
/** Ends the name of a suite that has been added to, so that its scores are not quoted as that suite's. */
export const EXTENDED = '-extended';

export function ownSuite(cells: Cell[], count = 20): Suite {
  return { name: OWN_CELLS, version: 1, cells, count };
}

/** A plan lowers the count to the dataset's size. */
export function datasetSuite(ids: readonly string[], count: number = MAXIMUMS.runTrials): Suite {
  return { name: DATASET_TASK, version: 1, cells: ids.map(datasetCell), count };
}
