import { tango } from '../../src/core/analysis/statistics/difference.ts';
import { Z } from '../../src/core/analysis/statistics/distributions.ts';
import type { Random } from '../../src/core/tasks/random.ts';
import { lossInterval, statusOf, TAIL, tailFor } from '../../src/experiments/choose/loss.ts';
import { LOOK_AGAIN, nextTurn, pickOf, roundsEnough } from '../../src/experiments/choose/schedule.ts';

export const MAX_LOSS = 0.05;
/** The normal quantile of 1%. */
const Z_FOR_FIVE = 2.326;
/** In tokens. A later question on a context costs only itself. */
const [CONTEXT, QUESTION] = [4096, 48];

export interface SimulatedSetup {
  loss: number;
  /** The share of answers that change though the accuracy does not, as rounding makes them. */
  noise: number;
  /** The share of its loss that comes as whole contexts, and not as single answers. */
  inContexts: number;
  /** Its time for a token. The reference's is 1. */
  time: number;
}

/** Five smaller builds, of which the quicker tend to lose more. None is within a point and a half of the margin. */
export function usualSetups(random: Random): SimulatedSetup[] {
  const sound = random.int(1, 4);
  return [0.9, 0.8, 0.7, 0.6, 0.5].map((time, place) => ({
    loss: place < sound ? 0.015 * random.fraction() : 0.08 + 0.25 * random.fraction(),
    noise: 0.02 + 0.03 * place * random.fraction(),
    inContexts: 0.3 * random.fraction(),
    time: time + 0.15 * random.fraction(),
  }));
}

function drawContext({ loss, noise, inContexts }: SimulatedSetup, size: number, { fraction }: Random) {
  if (fraction() < loss * inContexts) return { size, sum: size, squares: size };
  const lost = noise / 2 + (loss * (1 - inContexts)) / (1 - loss * inContexts);
  const leads = Array.from({ length: size }, () => fraction()).map((luck) =>
    luck < lost ? 1 : luck < lost + noise / 2 ? -1 : 0,
  );
  return { size, sum: leads.reduce((a, b) => a + b, 0), squares: leads.filter(Boolean).length };
}

const tokensOf = (questions: number): number => CONTEXT + questions * QUESTION;

function outcomeOf(setups: SimulatedSetup[], statuses, tokens: number, loads: number) {
  const times = [1, ...setups.map(({ time }) => time)];
  const pickBy = (all) =>
    pickOf(['reference', ...all].map((status, place) => ({ status, secondsPerAnswer: times[place] })));
  const pick = pickBy(statuses);
  const best = pickBy(setups.map(({ loss }) => (loss <= MAX_LOSS ? 'as_good' : 'worse')));
  const isUnfair = statuses.some((status, place) => status === 'worse' && setups[place].loss <= MAX_LOSS);
  return { isUnfair, isRight: pick === best, isBad: (setups[pick - 1]?.loss ?? 0) > MAX_LOSS, tokens, loads };
}

/** The product's schedule and test, with `budget` tokens. A round is one context. */
export function simulateChoice(setups: SimulatedSetup[], budget: number, questions: number, random: Random) {
  const tails = { low: TAIL, high: tailFor(setups.length) };
  const states = [{ time: 1 }, ...setups].map(({ time }, place) => ({
    status: place === 0 ? 'reference' : 'undecided',
    isOut: false,
    rounds: 0,
    loss: null,
    secondsPerAnswer: null,
    secondsPerRound: tokensOf(questions),
    time,
    clusters: [],
  }));
  let [spent, loads, loaded] = [0, 0, -1];
  for (;;) {
    const limits = {
      mostRounds: Infinity,
      enoughRounds: roundsEnough(MAX_LOSS, setups.length, 1),
      maxLoss: MAX_LOSS,
    };
    const turn = nextTurn(states, { ...limits, secondsLeft: budget - spent, spent: spent / budget });
    if (!turn || budget - spent < tokensOf(questions)) break;
    const own = states[turn.place];
    const most = Math.min(turn.rounds, own.rounds + Math.floor(turn.seconds / tokensOf(questions)));
    own.isOut = most <= own.rounds;
    loads += Number(loaded !== turn.place);
    loaded = turn.place;
    while (own.rounds < most && ['reference', 'undecided'].includes(own.status)) {
      const rounds = Math.min(most, Math.ceil(LOOK_AGAIN * own.rounds) || 1);
      spent += (rounds - own.rounds) * tokensOf(questions);
      Object.assign(own, { rounds, secondsPerAnswer: own.time });
      if (turn.place === 0) continue;
      while (own.clusters.length < rounds)
        own.clusters.push(drawContext(setups[turn.place - 1], questions, random));
      own.status = statusOf(lossInterval(own.clusters, own.clusters, tails), MAX_LOSS);
      own.loss = own.clusters.reduce((sum, one) => sum + one.sum, 0) / (rounds * questions);
    }
  }
  return outcomeOf(
    setups,
    states.slice(1).map(({ status }) => status),
    spent,
    loads,
  );
}

/** Every set-up gets the same share, and is judged once at the end. Independent pairs get the test that suits one look. */
export function simulateEqualSplit(
  setups: SimulatedSetup[],
  budget: number,
  questions: number,
  random: Random,
) {
  const rounds = Math.floor(budget / (setups.length + 1) / tokensOf(questions));
  const statuses = setups.map((setup) => {
    const clusters = Array.from({ length: rounds }, () => drawContext(setup, questions, random));
    if (questions > 1)
      return statusOf(
        lossInterval(clusters, clusters, { low: TAIL, high: tailFor(setups.length) }),
        MAX_LOSS,
      );
    const [lead, flips] = ['sum', 'squares'].map(
      (name) => clusters.reduce((sum, one) => sum + one[name], 0) / (rounds * questions),
    );
    // Tango's interval at a count so scaled has the error rate that five set-ups share.
    const { high } = tango((flips + lead) / 2, (flips - lead) / 2, rounds * (Z / Z_FOR_FIVE) ** 2);
    return high <= MAX_LOSS ? 'as_good' : 'undecided';
  });
  return outcomeOf(setups, statuses, rounds * (setups.length + 1) * tokensOf(questions), setups.length + 1);
}
