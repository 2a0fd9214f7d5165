import { randomFrom } from '../src/core/tasks/random.ts';
import {
  MAX_LOSS,
  simulateChoice,
  simulateEqualSplit,
  usualSetups,
} from '../tests/support/simulated-choice.ts';

const RUNS = Number(process.argv[2] ?? 500);
const M = 1e6;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function row(
  name: string,
  simulate: typeof simulateChoice,
  budget: number,
  questions: number,
  setupsOf = usualSetups,
) {
  const outcomes = Array.from({ length: RUNS }, (_, run) =>
    simulate(
      setupsOf(randomFrom(`set-ups ${run}`)),
      budget,
      questions,
      randomFrom(`${name} ${budget} ${run}`),
    ),
  );
  const mean = (of: keyof (typeof outcomes)[number]): number =>
    outcomes.reduce((sum, one) => sum + Number(one[of]), 0) / RUNS;
  return {
    name,
    'tokens allowed': `${budget / M}M`,
    'tokens used': `${(mean('tokens') / M).toFixed(2)}M`,
    'right picks': percent(mean('isRight')),
    'past the margin': percent(mean('isBad')),
    'wrongly dropped': percent(mean('isUnfair')),
    loads: mean('loads').toFixed(1),
  };
}

console.log('Six set-ups at 4K tokens.');
console.table([
  ...[1.5, 2, 3, 4].map((budget) => row('choose', simulateChoice, budget * M, 8)),
  ...[4.5, 6, 9, 12, 24].map((budget) => row('equal split', simulateEqualSplit, budget * M, 1)),
  ...[2, 3, 4.5, 6].map((budget) => row('equal split, 8 questions', simulateEqualSplit, budget * M, 8)),
]);

console.log(
  'Five set-ups that all lose half a point more than the margin, and one that loses just the margin.',
);
console.table(
  [0, 0.5, 1].flatMap((inContexts) =>
    [0, 0.1].flatMap((noise) => {
      const name = `${percent(inContexts)} in whole contexts, ${percent(noise)} noise`;
      const past = [0.9, 0.8, 0.7, 0.6, 0.5].map((time) => ({
        loss: MAX_LOSS + 0.005,
        noise,
        inContexts,
        time,
      }));
      const at = [{ loss: MAX_LOSS, noise, inContexts, time: 0.5 }];
      return [
        row(`past: ${name}`, simulateChoice, 8 * M, 8, () => past),
        row(`at: ${name}`, simulateChoice, 3 * M, 8, () => at),
      ];
    }),
  ),
);
