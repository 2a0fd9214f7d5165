import { KEPT_SHARE } from '../../src/core/analysis/statistics/length-bootstrap.ts';
import type { Random } from '../../src/core/tasks/random.ts';
import { type BreakingPoint, CurveFit } from '../../src/experiments/limits/curve-fit.ts';
import { rungs } from '../../src/experiments/limits/search.ts';

export interface Axis {
  levels: number[];
  /** The prompt's tokens at a level. */
  cost(x: number): number;
}

/** The Run page's default ranges, at about the sizes of the ladder's prompts. */
export const AXES = {
  steps: { levels: rungs(1, 256), cost: (steps) => 90 + 10 * steps },
  length: { levels: rungs(256, 32_768), cost: (tokens) => tokens },
} satisfies Record<string, Axis>;

/** The share of its lead that a model has at `x`, for a scale at which it fails. `x` is 1 at the first level. */
type Shape = (random: Random) => (x: number, scale: number) => number;

const between = (random: Random, low: number, high: number) => low + (high - low) * random.fraction();

/** Only the first has the form that the search assumes, and even its slopes lie between the search's. */
export const SHAPES = {
  logistic: (random) => {
    const slope = between(random, 1, 5);
    return (x, scale) => 1 / (1 + (x / scale) ** slope);
  },
  'a slip at each step': () => (x, scale) => Math.exp(-x / scale),
  cliff: () => (x, scale) => Number(x < scale),
  'straight in log': () => (x, scale) => Math.min(Math.max(1 - Math.log2(x / scale) / 4, 0), 1),
  'falls to a plateau': () => (x, scale) => 0.45 + 0.55 * Math.exp(-((x / scale) ** 3)),
  'two drops': () => (x, scale) => 0.35 / (1 + (x / scale) ** 5) + 0.65 / (1 + (x / scale / 8) ** 5),
  'falls below chance': () => (x, scale) => 1.15 / (1 + (x / scale) ** 3) - 0.15,
} satisfies Record<string, Shape>;

export interface SimulatedModel {
  chance: number;
  /** `x` is 1 at the first level. */
  lead(x: number): number;
  /** In the same measure. */
  point: number;
}

export const flat = (lead: number): SimulatedModel => ({ chance: 0.2, lead: () => lead, point: Infinity });

/** Its point is anywhere in the range but the half doubling at each end, and its lead starts at 50% to 100%. */
export function simulateModel(shape: Shape, { levels }: Axis, random: Random): SimulatedModel {
  const kept = shape(random);
  const point = 2 ** between(random, 0.5, Math.log2(levels.at(-1)! / levels[0]!) - 0.5);
  const height = between(random, 0.5, 1);
  let [low, high] = [1, 1e6];
  while (high / low > 1 + 1e-9) {
    const scale = Math.sqrt(low * high);
    if (kept(point, scale) < KEPT_SHARE * kept(1, scale)) low = scale;
    else high = scale;
  }
  const lead = (x: number) => (height * kept(x, high)) / kept(1, high);
  return { chance: random.pick([0.1, 0.2, 0.25]), lead, point };
}

export interface Outcome extends BreakingPoint {
  /** In doublings. */
  error: number;
  covers: boolean;
}

function fitOf(model: SimulatedModel, { levels }: Axis, random: Random) {
  const fit = new CurveFit(levels);
  const { chance } = model;
  return {
    fit,
    probe(level: number) {
      const accuracy = chance + (1 - chance) * model.lead(levels[level]! / levels[0]!);
      fit.observe(level, chance, random.fraction() < accuracy);
    },
    outcome(): Outcome {
      const found = fit.estimate();
      const truth = model.point * levels[0]!;
      const covers = found.status !== 'none' && found.low <= truth && truth <= found.high;
      return { ...found, error: Math.abs(Math.log2(found.point / truth)), covers };
    },
  };
}

export const gridTokens = ({ levels, cost }: Axis, samples: number) =>
  samples * levels.reduce((sum, x) => sum + cost(x), 0);

export function simulateGrid(model: SimulatedModel, axis: Axis, samples: number, random: Random): Outcome {
  const { probe, outcome } = fitOf(model, axis, random);
  for (let round = 0; round < samples; round++) axis.levels.forEach((_, level) => probe(level));
  return outcome();
}

export function simulateSearch(model: SimulatedModel, axis: Axis, tokens: number, random: Random): Outcome {
  const { fit, probe, outcome } = fitOf(model, axis, random);
  const offers = axis.levels.map((x, level) => ({ level, cost: axis.cost(x), chance: model.chance }));
  for (let left = tokens; !fit.isSettled();) {
    const next = fit.choose(offers.filter(({ cost }) => cost <= left));
    if (!next) break;
    probe(next.level);
    left -= next.cost;
  }
  return outcome();
}
