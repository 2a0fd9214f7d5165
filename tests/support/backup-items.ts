import { sourceHasher } from '../../src/formats/datasets/source-id.ts';
import type { Item } from '../../src/store/backup/backup.ts';
import { makeDataset } from './dataset.ts';
import { makeSpeed } from './speeds.ts';
import { makeCellTrials, makeRun } from './trials.ts';

export const ABOUT = { release: '0.1.0', createdAt: '2026-01-02T03:04:05.000Z' };
const { createdAt } = ABOUT;

/** One of each kind that the database holds, in the order in which it gives them. */
export async function databaseItems(): Promise<Item[]> {
  const { questions } = [
    ...makeDataset({}, { question: 'Wer zahlt die Miete für 東京? 🏠' }).sources.values(),
  ][0]!;
  const [ofDataset, ofText] = [await sourceHasher(), await sourceHasher()];
  questions.forEach(ofDataset.addQuestion);
  const text = 'Ein Märchen.\r\nZweite Zeile\u2028.';
  ofText.addText(text);
  const sources = [
    { id: ofDataset.id(), name: 'Leases', kind: 'dataset' as const, questions },
    { id: ofText.id(), name: '<b>Tales</b>', kind: 'text' as const, text },
  ].sort((a, b) => a.id.localeCompare(b.id));
  const run = makeRun();
  return [
    ...sources.map((value) => ({ kind: 'source' as const, value, addedAt: createdAt })),
    { kind: 'run', value: { run, trials: makeCellTrials('ladder/soluble@1:steps=4', 'cwe') } },
    { kind: 'model', value: run.model },
    { kind: 'speed', value: makeSpeed([1]) },
    {
      kind: 'talk',
      value: {
        format: 'longtrack-talk',
        version: 1,
        id: 'talk',
        title: 'Keynote',
        items: [],
        recordings: [],
      },
    },
    {
      kind: 'training',
      value: {
        version: 1,
        id: 'parity:deltanet:16:16:10:0',
        createdAt,
        recipe: { problem: 'parity', arch: 'deltanet', width: 16, trainLength: 16, updates: 10, seed: 0 },
        backend: 'wasm',
        seconds: 1,
        losses: [],
        scores: [{ length: 16, accuracy: 0.5, sequences: 8 }],
        rounded: [],
        eigenvalues: [],
        weights: [0.25],
      },
    },
  ];
}
