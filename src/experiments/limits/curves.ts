import { KEPT_SHARE } from '../../core/analysis/statistics/length-bootstrap.ts';
import { remember } from '../../core/lists.ts';

/*
 * The curves that a search chooses among. A curve gives the model's lead: the share of the room between chance
 * and 100% that it takes. The lead starts at a height, and falls as a logistic in log(x) towards a floor.
 */

type Weighted = readonly (readonly [value: number, weight: number])[];

/** They are closer near the top, where a few lapses tell them apart. None is 1, so that one slip is no proof. */
const HEIGHTS: Weighted = [
  [0.2, 1],
  [0.28, 1],
  [0.36, 1],
  [0.44, 1],
  [0.52, 1],
  [0.6, 1],
  [0.67, 1],
  [0.74, 1],
  [0.8, 1],
  [0.86, 1.2],
  [0.91, 1.4],
  [0.955, 1.8],
  [0.993, 3.6],
];
/** A model with no more of a lead than these never works. */
const USELESS_HEIGHTS = [0, 0.05, 0.1];
/** From a fade over ten doublings to a cliff. */
const SLOPES = [0.6, 1.1, 1.9, 3.2, 7, 80];
/** The share of its lead that the model never loses. */
const FLOORS: Weighted = [
  [0, 3],
  [0.3, 1],
  [0.6, 1],
];

const BINS = 40;
/** Where a model that holds over the whole range may break, as multiples of its end. */
const BEYOND = [1.15, 1.6, 3, 1000];
const PRIOR = { neverWorks: 0.15, neverBreaks: 0.2, breaks: 0.65 };

/** Curves come in groups: those that never work, then a group for each bin of breaking points, then the rest. */
export interface Curves {
  /** The bins' edges, in log2. */
  edges: number[];
  /** Group g holds the curves from `starts[g]` to before `starts[g + 1]`. */
  starts: number[];
  prior: Float64Array;
  /** For each level, every curve's lead there. */
  leads: Float64Array[];
}

const MOST_KEPT = 12;
const made = new Map<string, Curves>();

/** They take far longer to make than a trial takes to weigh, and a search is fitted again each time that it is shown. */
export function curvesOver(levels: readonly number[]): Curves {
  const key = levels.join();
  return remember(made, key, made.get(key) ?? makeCurves(levels), MOST_KEPT);
}

function makeCurves(levels: readonly number[]): Curves {
  const first = levels[0] as number;
  const last = levels.at(-1) as number;
  const width = Math.log2(last / first) / BINS;
  const edges = Array.from({ length: BINS + 1 }, (_, place) => Math.log2(first) + place * width);
  const starts = [0];
  const prior: number[] = [];
  const leads = levels.map((): number[] => []);

  function add(weight: number, height: number, kept: readonly number[]): void {
    prior.push(weight);
    kept.forEach((share, level) => leads[level]?.push(height * share));
  }

  function addGroup(mass: number, points: readonly number[]): void {
    const each = mass / (points.length * SLOPES.length * weightOf(FLOORS) * weightOf(HEIGHTS));
    for (const point of points) {
      for (const slope of SLOPES) {
        for (const [floor, floorWeight] of FLOORS) {
          const kept = levels.map((x) => keptAt(x / first, point / first, slope, floor));
          for (const [height, weight] of HEIGHTS) add(each * floorWeight * weight, height, kept);
        }
      }
    }
    starts.push(prior.length);
  }

  for (const height of USELESS_HEIGHTS) {
    for (const kept of [levels.map(() => 1), levels.map((x) => first / x)]) {
      add(PRIOR.neverWorks / USELESS_HEIGHTS.length / 2, height, kept);
    }
  }
  starts.push(prior.length);
  for (const edge of edges.slice(0, -1)) addGroup(PRIOR.breaks / BINS, [2 ** (edge + width / 2)]);
  addGroup(
    PRIOR.neverBreaks,
    BEYOND.map((factor) => factor * last),
  );
  return {
    edges,
    starts,
    prior: Float64Array.from(prior),
    leads: leads.map((own) => Float64Array.from(own)),
  };
}

const weightOf = (values: Weighted): number => values.reduce((sum, [, weight]) => sum + weight, 0);

/** With `x` and `point` as multiples of the easiest level: 1 there, and `KEPT_SHARE` at the point. */
function keptAt(x: number, point: number, slope: number, floor: number): number {
  const growth = ((x / point) ** slope - point ** -slope) / (1 - point ** -slope);
  const odds = (growth * (1 - KEPT_SHARE)) / (KEPT_SHARE - floor);
  return floor + (1 - floor) / (1 + odds);
}
