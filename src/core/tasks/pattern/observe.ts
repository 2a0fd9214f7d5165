import type { Random } from '../random.ts';
import { sum, type Rates } from './rates.ts';
import { Tally, type Observation } from './tally.ts';

/** The endless observations of one period. A prompt holds the opening, and as many more as fit. */
export interface Observations {
  /** In a chain, the state that the first observation leaves. */
  start: number;
  opening: readonly Observation[];
  next(): Observation;
}

const MIN_CASES = 3;
const MIN_LEAD = 2;
/** The lead also grows, by one in this many cases. */
const CASES_PER_LEAD = 5;
/** The opening has at least this many cases for each situation, on average. */
const OPENING_CASES = 5;
/** Some chains have no clear opening of the shortest length, so the search moves on to longer ones. */
const TRIES_PER_LENGTH = 10_000;

/**
 * Where the rates have favourites, the counts show each one clearly at the end of the opening and at every
 * point after it. Otherwise the draws are left alone, since steering would bias an estimate of the rates.
 */
export function observe({ rows, favourites }: Rates, chained: boolean, random: Random): Observations {
  const size = rows.length;
  // Some situations come more often, so that the overall commonest outcome is a real lure.
  const drawSituation = weighted(
    rows.map(() => random.int(2, 4)),
    random,
  );
  const drawOutcome = rows.map((row) => weighted(row, random));
  // A clear opening is rich in favourites. Drawn apart from it, a situation's first case gives nothing away.
  const firstCases = favourites?.map(() => random.int(0, size - 1));
  const tally = new Tally(size);
  let state = 0;

  function isClear(situation: number): boolean {
    if (!favourites) return true;
    const cases = tally.ofSituation(situation);
    const lead = tally.lead(situation, favourites[situation] as number);
    return cases >= MIN_CASES && lead >= MIN_LEAD && lead * CASES_PER_LEAD >= cases;
  }

  function draw(): Observation {
    const situation = chained ? state : drawSituation();
    const first = firstCases && tally.ofSituation(situation) === 0 ? firstCases[situation] : undefined;
    state = first ?? (drawOutcome[situation] as () => number)();
    const observation = { situation, outcome: state };
    tally.add(observation);
    return observation;
  }

  function next(): Observation {
    const observation = draw();
    if (isClear(observation.situation)) return observation;
    tally.add(observation, -1);
    state = observation.outcome = favourites?.[observation.situation] as number;
    tally.add(observation);
    return observation;
  }

  // More situations need more cases each, or all of them would seldom be clear at once.
  const shortest = size * Math.max(size, OPENING_CASES);
  for (let tries = 0; ; tries++) {
    tally.clear();
    const start = (state = random.int(0, size - 1));
    const opening: Observation[] = [];
    while (opening.length < shortest + Math.floor(tries / TRIES_PER_LENGTH)) opening.push(draw());
    if (rows.every((_, situation) => isClear(situation))) return { start, opening, next };
  }
}

/** Draws positions in proportion to their weights. */
export function weighted(weights: readonly number[], random: Random): () => number {
  const total = sum(weights);
  return () => {
    let rest = Math.floor(random.fraction() * total);
    let position = 0;
    while ((rest -= weights[position] as number) >= 0) position++;
    return position;
  };
}
