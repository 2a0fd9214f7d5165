// The search for limits against a full grid, on simulated models: npx tsx bench/limits.ts [models of each shape]
import { meanOf } from '../src/core/lists.ts';
import { randomFrom } from '../src/core/tasks/random.ts';
import { CAPABILITY_CELLS } from '../src/experiments/limits/plan.ts';
import { solving } from '../tests/calibration/simulate.ts';
import { plannedLimits, simulateLimits } from '../tests/calibration/simulate-limits.ts';
import {
  AXES,
  gridTokens,
  SHAPES,
  type SimulatedModel,
  simulateGrid,
  simulateModel,
} from '../tests/support/simulated-curves.ts';

const MODELS = Number(process.argv[2] ?? 40);
const SAMPLES_A_LEVEL = 40;
/** One capability's share of five minutes at 500 tokens a second. */
const FIVE_MINUTES = 37_500;
const CHANCE = 0.25;
const axis = AXES.length;
const quarter = gridTokens(axis, SAMPLES_A_LEVEL) / 4;

interface Outcome {
  /** In doublings. Null where it gave no length. */
  error: number | null;
  covers: boolean;
}

/** Through the real samples, loop and scorer. */
async function search(model: SimulatedModel, tokens: number, id: string): Promise<Outcome> {
  const truth = 256 * model.point;
  const share = (length: number): number => CHANCE + (1 - CHANCE) * model.lead(length / 256);
  const planned = await plannedLimits(tokens, { cells: [CAPABILITY_CELLS.recall] }, { id });
  const [limit] = (
    await simulateLimits(
      solving(({ cell }) => share(cell.tokens ?? 0)),
      planned,
    )
  ).limits;
  if (!limit?.tokens) return { error: null, covers: limit?.status !== 'none' };
  return {
    error: Math.abs(Math.log2(limit.tokens / truth)),
    covers: (limit.low ?? 0) <= truth && truth <= (limit.high ?? 0),
  };
}

const results: { shape: string; grid: Outcome; quarter: Outcome; short: Outcome }[] = [];
for (const [shape, make] of Object.entries(SHAPES)) {
  for (let index = 0; index < MODELS; index++) {
    const id = `${shape} ${index}`;
    const random = randomFrom(id);
    const model = { ...simulateModel(make, axis, random), chance: CHANCE };
    const grid = simulateGrid(model, axis, SAMPLES_A_LEVEL, random);
    results.push({
      shape,
      grid,
      quarter: await search(model, quarter, id),
      short: await search(model, FIVE_MINUTES, id),
    });
  }
}

console.log(
  `A grid of ${4 * quarter} tokens; searches of ${quarter} and of ${FIVE_MINUTES}. Errors are in doublings.`,
);
console.table(
  [...Object.keys(SHAPES), 'all'].map((shape) => {
    const own = results.filter((result) => shape === 'all' || result.shape === shape);
    const figures = (['grid', 'quarter', 'short'] as const).map((way) => {
      const errors = own.flatMap((result) => result[way].error ?? []);
      const covers = meanOf(own, (result) => Number(result[way].covers)) ?? 0;
      return [
        way,
        `${meanOf(errors, Number)?.toFixed(2)} (of ${errors.length}), covers ${(100 * covers).toFixed(1)}%`,
      ];
    });
    return { shape, ...Object.fromEntries(figures) };
  }),
);
