import { sum } from '../../core/lists.ts';
import { type Curves, curvesOver } from './curves.ts';

const TAIL = 0.025;
/** A search looks after every trial, so it asks for more than a verdict does before it ends itself. */
const SETTLED = 0.995;
/** Late trials each move the posterior little, so the levels are weighed again when their count has grown so much. */
const STALE_AFTER = 1.03;
/** Keeps weights from becoming subnormal numbers, which are slow. */
const TINY = 1e-200;
const ROUNDING = 1e-9;

/** Where the lead over chance has fallen to `KEPT_SHARE` of what it is at the easiest level. */
export interface BreakingPoint {
  /** As for an effective length, but `uncertain` also covers not knowing yet whether the model works. */
  status: 'none' | 'at_least' | 'uncertain' | 'measured';
  /** Whether the model is known to have more than a small lead at the easiest level. */
  works: boolean;
  /** The median and the 95% interval, supposing that it works. The last level means "or more". */
  point: number;
  low: number;
  high: number;
  /** The fitted lead at each level, as a share of the room between chance and 100%. */
  leads: number[];
}

/** What one trial at a level would cost, and what a guess would get there. */
export interface Offer {
  level: number;
  cost: number;
  chance: number;
}

/**
 * A grid posterior over curves, as in Kontsevich and Tyler's psi method, with Prins's change that only the
 * threshold is of interest. A level is named by its place in `levels`, which ascend and are at least two.
 */
export class CurveFit {
  readonly #levels: readonly number[];
  readonly #curves: Curves;
  /** In proportion to each curve's probability. They sum to `#total`. */
  readonly #weights: Float64Array;
  #total = 1;
  /** Each group's probability. */
  #masses: number[];
  #trials = 0;
  /** Each level's information, and the count of trials at which it is out of date. */
  #known = { until: 0, information: new Map<number, number>() };

  constructor(levels: readonly number[]) {
    this.#levels = levels;
    this.#curves = curvesOver(levels);
    this.#weights = this.#curves.prior.slice();
    this.#masses = this.#byGroup(new Float64Array(this.#weights.length).fill(1));
  }

  /** Takes a scored trial, with its own sample's chance. */
  observe(level: number, chance: number, correct: boolean): void {
    const weights = this.#weights;
    const { starts } = this.#curves;
    const leads = this.#curves.leads[level] as Float64Array;
    // Even a sample that cannot be guessed, or cannot be missed, leaves every curve some weight.
    const guess = Math.min(Math.max(chance, 1e-3), 1 - 1e-3);
    const base = (correct ? guess : 1 - guess) / this.#total;
    const gain = (correct ? 1 - guess : guess - 1) / this.#total;
    const sums = starts.slice(1).map((end, group) => {
      let total = 0;
      for (let i = starts[group] as number; i < end; i++) {
        total += weights[i] = (weights[i] as number) * (base + gain * (leads[i] as number)) + TINY;
      }
      return total;
    });
    this.#total = sum(sums);
    this.#masses = sums.map((own) => own / this.#total);
    this.#trials++;
  }

  /** The offer that is expected to tell most about the breaking point for each token. */
  choose<T extends Offer>(offers: readonly T[]): T | undefined {
    if (this.#trials >= this.#known.until) {
      this.#known = { until: Math.floor(this.#trials * STALE_AFTER) + 1, information: new Map() };
    }
    const { information } = this.#known;
    const worths = offers.map((offer) => {
      if (!information.has(offer.level)) information.set(offer.level, this.#information(offer));
      return (information.get(offer.level) as number) / offer.cost;
    });
    return offers[worths.indexOf(Math.max(...worths))];
  }

  /** Whether the model surely never works, surely never breaks, or surely breaks between two neighbouring levels. */
  isSettled(): boolean {
    const [useless = 0, beyond = 0] = [this.#masses[0], this.#masses.at(-1)];
    if (Math.max(useless, beyond) >= SETTLED) return true;
    return useless + beyond <= 1 - SETTLED && this.#interval(1 - SETTLED).isFinest;
  }

  /** The estimate, widened to hold whichever way these missing trials would have gone. */
  estimateDespite(missing: readonly Omit<Offer, 'cost'>[]): BreakingPoint {
    const seen = this.estimate();
    if (missing.length === 0) return seen;
    const assuming = (holds: boolean): BreakingPoint => {
      const fit = new CurveFit(this.#levels);
      fit.#weights.set(this.#weights);
      fit.#total = this.#total;
      // A better start is a higher bar for the other levels.
      for (const { level, chance } of missing) fit.observe(level, chance, level === 0 ? !holds : holds);
      return fit.estimate();
    };
    const all = [seen, assuming(false), assuming(true)];
    return {
      ...seen,
      status: all.every(({ status }) => status === seen.status) ? seen.status : 'uncertain',
      works: all.every(({ works }) => works),
      low: Math.min(...all.map(({ low }) => low)),
      high: Math.max(...all.map(({ high }) => high)),
    };
  }

  estimate(): BreakingPoint {
    const [useless = 0, ...masses] = this.#masses;
    const beyond = masses.at(-1) as number;
    const working = sum(masses);
    const works = useless <= TAIL;
    let status: BreakingPoint['status'] = 'uncertain';
    if (working <= TAIL) status = 'none';
    else if (works && beyond >= (1 - TAIL) * working) status = 'at_least';
    else if (works && beyond <= TAIL * working) status = 'measured';
    const leads = this.#curves.leads.map((own) => sum(this.#byGroup(own)));
    const { low, high } = this.#interval(TAIL);
    return { status, works, point: this.#quantile(0.5), low, high, leads };
  }

  /** Of the breaking point, supposing that the model works. */
  #quantile(share: number): number {
    const masses = this.#masses.slice(1);
    return 2 ** quantileOf(this.#curves.edges, masses, share * sum(masses));
  }

  /** The bins blur each end by half of one. A cliff may lie anywhere between two levels, so those are the least interval. */
  #interval(tail: number): { low: number; high: number; isFinest: boolean } {
    const levels = this.#levels;
    const [first = 0, second = 0] = this.#curves.edges;
    const blur = 2 ** ((second - first) / 2);
    const [low = 0, point = 0, high = 0] = [tail, 0.5, 1 - tail].map((share) => this.#quantile(share));
    const below = (x: number): number => levels.findLast((level) => level <= x * (1 + ROUNDING)) ?? x;
    const above = (x: number): number => levels.find((level) => level >= x * (1 - ROUNDING)) ?? x;
    if (low * blur >= below(point) && high / blur <= above(point))
      return { low: below(point), high: above(point), isFinest: true };
    return {
      low: Math.max(low / blur, below(low)),
      high: Math.min(high * blur, above(high)),
      isFinest: false,
    };
  }

  /** The mutual information of a trial's outcome and the curve's group. */
  #information({ level, chance }: Offer): number {
    const masses = this.#masses;
    const leads = this.#byGroup(this.#curves.leads[level] as Float64Array);
    const doubt = (lead: number): number => entropy(chance + (1 - chance) * lead);
    return (
      doubt(sum(leads)) - sum(masses.map((mass, group) => mass * doubt((leads[group] as number) / mass)))
    );
  }

  /** Each group's sum of `values`, weighted by probability. */
  #byGroup(values: Float64Array): number[] {
    const weights = this.#weights;
    const { starts } = this.#curves;
    return starts.slice(1).map((end, group) => {
      let total = 0;
      for (let i = starts[group] as number; i < end; i++)
        total += (weights[i] as number) * (values[i] as number);
      return total / this.#total;
    });
  }
}

function entropy(p: number): number {
  return p <= 0 || p >= 1 ? 0 : -p * Math.log(p) - (1 - p) * Math.log(1 - p);
}

/** A bin's mass is spread evenly over it. The mass after the last bin lies at the last edge. */
function quantileOf(edges: readonly number[], masses: readonly number[], wanted: number): number {
  let left = wanted;
  for (let bin = 0; bin + 1 < edges.length; bin++) {
    const [mass, from, to] = [masses[bin], edges[bin], edges[bin + 1]] as [number, number, number];
    if (left <= mass) return from + ((to - from) * left) / mass;
    left -= mass;
  }
  return edges.at(-1) as number;
}
