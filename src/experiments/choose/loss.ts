import { type Cluster, effectiveCount, type Interval } from '../../core/analysis/statistics/interval.ts';
import { groupBy, sumOf } from '../../core/lists.ts';

// A confidence sequence by betting (Waudby-Smith and Ramdas 2024). A gambler stakes a fixed share of their wealth, time
// after time, on the loss being under some value. If it is not, the chance of ever multiplying that wealth by 1/alpha is
// at most alpha (Ville's inequality), however often one looks. The order of the observations does not matter.

/** Shares of the most that could be staked. The boldest suits set-ups that seldom differ, and the rest noisy ones. */
const BETS = [
  { stake: 0.95, weight: 0.5 },
  { stake: 0.5, weight: 0.2 },
  { stake: 0.25, weight: 0.2 },
  { stake: 0.1, weight: 0.1 },
] as const;
/** For each end of a 95% interval. */
export const TAIL = 0.025;
/** The chance that any set-up which loses more than the margin is called as good. */
const WRONG_PICKS = 0.05;

/** The share of that chance that each of so many set-ups may spend. */
export const tailFor = (candidates: number): number => Math.min(TAIL, WRONG_PICKS / candidates);

/** About how many contexts it takes to show that a set-up which never differs is within the margin. */
export function contextsNeeded(maxLoss: number, candidates: number): number {
  const [{ stake, weight }] = BETS;
  // No count shows a loss of exactly nothing. This one is as good as endless.
  if (maxLoss === 0) return contextsNeeded(0.001, candidates);
  return Math.ceil(-Math.log(weight * tailFor(candidates)) / Math.log1p((stake * maxLoss) / (1 - maxLoss)));
}

/** So many like observations of a loss, each with this share of the largest one's pairs. */
interface Observed {
  loss: number;
  share: number;
  count: number;
}

function mostLoss(observed: readonly Observed[], tail: number): number {
  const wealth = (most: number): number =>
    sumOf(BETS, ({ stake, weight }) => {
      const growth = ({ loss, share, count }: Observed): number =>
        count * Math.log1p((stake * share * (most - loss)) / (1 - most));
      return weight * Math.exp(sumOf(observed, growth));
    });
  let [inside, outside] = [-1, 1];
  for (let halving = 0; halving < 30; halving++) {
    const most = (inside + outside) / 2;
    if (wealth(most) * tail < 1) inside = most;
    else outside = most;
  }
  return outside;
}

/**
 * In a cluster's tally, a pair is 1 where only the reference was right and -1 where only the other was. `against` gives
 * every missing trial to the reference, and `favouring` gives them all to the other.
 */
export function lossInterval(
  against: readonly Cluster[],
  favouring: readonly Cluster[],
  tails: Interval,
): Interval {
  return {
    low: 0 - mostLoss(mirroredPairs(favouring), tails.low),
    high: mostLoss(wholeContexts(against), tails.high),
  };
}

/** A set-up may fail on all of a context now and then. So to clear it, a context is one observation, however many questions it has. */
function wholeContexts(clusters: readonly Cluster[]): Observed[] {
  const largest = clusters.reduce((most, { size }) => Math.max(most, size), 0);
  return [...groupBy(clusters, ({ size, sum }) => `${size} ${sum}`).values()].map((alike) => {
    const [{ size, sum }] = alike;
    return { loss: sum / size, share: size / largest, count: alike.length };
  });
}

/** Losses that were seen show how they bunch. So to drop a set-up, clusters count as the independent pairs that they are worth. */
function mirroredPairs(clusters: readonly Cluster[]): Observed[] {
  const pairs = sumOf(clusters, ({ size }) => size);
  if (pairs === 0) return [];
  const [lead, flips] = [sumOf(clusters, ({ sum }) => sum), sumOf(clusters, ({ squares }) => squares)];
  const worth = effectiveCount(clusters) / pairs;
  return [
    { loss: -1, share: 1, count: (worth * (flips + lead)) / 2 },
    { loss: 0, share: 1, count: worth * (pairs - flips) },
    { loss: 1, share: 1, count: (worth * (flips - lead)) / 2 },
  ];
}

export type Status = 'reference' | 'as_good' | 'worse' | 'undecided';

export function statusOf({ low, high }: Interval, maxLoss: number): Exclude<Status, 'reference'> {
  return low > maxLoss ? 'worse' : high <= maxLoss ? 'as_good' : 'undecided';
}
