import type { Trial } from '../src/core/records/trial.ts';
import { randomFrom } from '../src/core/tasks/random.ts';
import { makeTrial } from '../tests/support/trials.ts';

const VARIANTS = [
  'ladder/aperiodic@1',
  'ladder/aperiodic@1:format=story',
  'ladder/soluble@1',
  'ladder/soluble@1:format=story',
  'recall/config@1',
  'recall/newswire@1',
  'tracking/ledger@1',
  'tracking/world@1',
  'pattern/events@1',
  'pattern/market@1:ask=probability',
];
export const CELLS = VARIANTS.flatMap((variant) =>
  [1, 2, 4, 8, 16].map((k) => `${variant}:tokens=${k * 1024}`),
);

/** A hundred trials for each sample: ten tasks at five lengths, in two modes. */
export function trialsOf(samples: number): Trial[] {
  const random = randomFrom('bench');
  const wrong = { outcome: 'wrong', diagnosis: { kind: 'stale', detail: '' }, luck: { stale: 1 } } as const;
  const trials = Array.from({ length: samples }, (_, index) =>
    CELLS.flatMap((cell) =>
      (['direct', 'reasoning'] as const).map((mode) => {
        const base = { id: `${cell}:seed=0:index=${index}`, mode, ...(random.fraction() < 0.4 && wrong) };
        if (!cell.includes('probability')) return makeTrial({ ...base, sample: { depth: index % 40 } });
        const sample = { kind: 'probability', target: '0.3', prior: 0.5 } as const;
        return makeTrial({ ...base, sample, answer: random.fraction().toFixed(2) });
      }),
    ),
  );
  // As they come out of storage, with flat strings.
  return structuredClone(
    trials.flat().map((trial, at) => ({ ...trial, endedAt: new Date(1000 * at).toISOString() })),
  );
}
